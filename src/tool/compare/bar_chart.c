#include "tool/compare/bar_chart.h"

#include "tool/base/paint.h"
#include "tool/compare/costs.h"
#include "tool/compare/results.h"
#include "tool/compare/svg.h"

#include <math.h>

enum { LEFT = 250, LENGTH = 430, ROW_HEIGHT = 24, AXIS_HEIGHT = 52, HEADING_HEIGHT = 40 };

/* Some runners that stand together in the race, with an axis of their own. */
struct panel {
    const struct runner *runners;
    int count;
    int top;
};

static int bottom_of(struct panel panel)
{
    return panel.top + panel.count * ROW_HEIGHT;
}

static void draw_tick(struct panel panel, double x, double ns)
{
    draw_grid_line(x, panel.top - 4, x, bottom_of(panel) + 4);
    draw_text(x, bottom_of(panel) + 20, "middle", number((unsigned long long)llround(ns)).text);
}

static void draw_axis_title(struct panel panel, const char *title)
{
    draw_text(LEFT + LENGTH / 2.0, bottom_of(panel) + 42, "middle", title);
}

static double slowest_in(struct panel panel)
{
    double slowest = 1;
    for (int i = 0; i < panel.count; i++)
        slowest = fmax(slowest, panel.runners[i].ns_per_board);
    return slowest;
}

/* The 1, 2 or 5 times a power of ten that cuts an axis into five parts at most. */
static double tick_for(double most)
{
    const double power = pow(10, floor(log10(most > 5 ? most / 5 : 1)));
    return power * (most <= 5 * power ? 1 : most <= 10 * power ? 2 : most <= 25 * power ? 5 : 10);
}

static void draw_bars(struct panel panel)
{
    const double slowest = slowest_in(panel);
    const double tick = tick_for(slowest);
    for (int i = 0; i * tick <= slowest; i++)
        draw_tick(panel, LEFT + LENGTH * i * tick / slowest, i * tick);
    draw_axis_title(panel, "nanoseconds a board (shorter is faster)");

    for (int i = 0; i < panel.count; i++) {
        const struct runner *r = &panel.runners[i];
        const double length = LENGTH * r->ns_per_board / slowest;
        const int y = panel.top + i * ROW_HEIGHT;
        draw_name(LEFT - 8, y + 16, "end", r->name, standing_of(r));
        if (!was_timed(r))
            continue;
        printf("<rect x='%d' y='%d' width='%.1f' height='16' fill='%s' stroke='#1f2328'/>", LEFT,
               y + 3, length, r->role == RIVAL_ROLE ? "#f6c177" : "#2f6fb3");
        draw_text(LEFT + length + 6, y + 16, "start", time_text(r->ns_per_board).text);
    }
}

/* One cost is hundreds of times another, so these are dots on a log scale, from 1 ns up. */
static void draw_costs(struct panel panel)
{
    printf("<text x='%d' y='%d' font-size='14' font-weight='bold'>Where the regex's time "
           "goes</text>\n",
           CHART_MARGIN, panel.top - 14);
    const int powers = (int)log10(slowest_in(panel)) + 1;
    for (int power = 0; power <= powers; power++)
        draw_tick(panel, LEFT + (double)LENGTH * power / powers, pow(10, power));
    draw_axis_title(panel, "nanoseconds a board (log scale)");

    for (int i = 0; i < panel.count; i++) {
        const struct runner *r = &panel.runners[i];
        const double x = LEFT + LENGTH * log10(fmax(r->ns_per_board, 1)) / powers;
        const int y = panel.top + i * ROW_HEIGHT;
        draw_text(LEFT - 8, y + 16, "end", describe_cost(r->name));
        printf("<circle cx='%.1f' cy='%d' r='5' fill='#2f6fb3' stroke='#1f2328'/>", x, y + 11);
        draw_text(x + 10, y + 16, "start", time_text(r->ns_per_board).text);
    }
}

/* The costs come last among the runners. */
void draw_race(const struct race *race)
{
    const int shown = race->offered ? race->runner_count : 0;
    const int cost_count = race->offered ? count_role(race, COST_ROLE) : 0;
    const struct panel bars = {race->runners, shown - cost_count, CHART_TOP + LINE_HEIGHT};
    const struct panel costs = {race->runners + bars.count, cost_count,
                                bottom_of(bars) + AXIS_HEIGHT + HEADING_HEIGHT};
    const int bottom = bottom_of(cost_count ? costs : bars) + AXIS_HEIGHT;

    char title[96];
    char subtitle[160];
    sprintf(title, "Time to judge a %dx%d board, with k = %d", race->shape.rows,
            race->shape.columns, race->shape.k);
    sprintf(subtitle, "%s board%s: %s.%s", number(race->offered).text, plural(race->offered),
            race->description, race->disagreements ? " The engines disagree." : "");
    begin_chart(bottom, title, subtitle);
    draw_text(CHART_MARGIN, CHART_TOP, "start", mix_text(race).text);
    draw_bars(bars);
    if (cost_count)
        draw_costs(costs);
    end_chart(bottom, race);
}
