#include "tool/compare/chart.h"

#include "tool/compare/race_report.h"

#include <limits.h>
#include <math.h>

/* ---- What both charts are made of ---- */

enum { CHART_WIDTH = 760, CHART_MARGIN = 16, CHART_TOP = 64, LINE_HEIGHT = 18 };
enum { NAME_COLUMNS = 20, FOOT_HEIGHT = 2 * LINE_HEIGHT + 16 };

/* Prints as much as fits in `most` columns, escaped both as for a terminal and for XML. */
static void print_xml_text(const char *text, int most)
{
    struct span rest = span_of(text);
    for (int columns = 0; rest.length && columns < most;) {
        char escaped[ESCAPED_SIZE];
        take_escaped(&rest, escaped);
        columns += width_of(span_of(escaped));
        if (is_one_of(*escaped, "<>&\"'"))
            printf("&#%d;", *escaped);
        else
            fputs(escaped, stdout);
    }
    if (rest.length)
        fputs("\u2026", stdout);
}

static void begin_text(double x, double y, const char *anchor)
{
    printf("<text x='%.1f' y='%.1f' text-anchor='%s'>", x, y, anchor);
}

/* The anchor is "start", "middle" or "end". Any text is safe. */
static void draw_text(double x, double y, const char *anchor, const char *text)
{
    begin_text(x, y, anchor);
    print_xml_text(text, INT_MAX);
    puts("</text>");
}

/* The start of a runner's name, and "(wrong)" or the like. */
static void draw_name(double x, double y, const char *anchor, const char *name,
                      enum standing standing)
{
    begin_text(x, y, anchor);
    print_xml_text(name, NAME_COLUMNS);
    if (standing != SOUND)
        printf(" (%s)", standing_text(standing));
    puts("</text>");
}

static void draw_grid_line(double x1, double y1, double x2, double y2)
{
    printf("<path d='M%.1f %.1fL%.1f %.1f' stroke='#d0d7de'/>\n", x1, y1, x2, y2);
}

/* `bottom` is where the drawing ends. Under it, end_chart says how the times were measured. */
static void begin_chart(int bottom, const char *title, const char *subtitle)
{
    const int height = bottom + FOOT_HEIGHT;
    printf("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
           "role='img' font-family='sans-serif' font-size='13' fill='#1f2328'>\n"
           "<title>%s</title>\n<rect width='100%%' height='100%%' rx='6' fill='#fff'/>\n"
           "<text x='%d' y='26' font-size='16' font-weight='bold'>%s</text>\n",
           CHART_WIDTH, height, CHART_WIDTH, height, title, CHART_MARGIN, title);
    draw_text(CHART_MARGIN, 46, "start", subtitle);
}

static void end_chart(int bottom, const struct race *race)
{
    const struct phrase method =
        phrase("One thread's CPU time, in the median round. %s", calling_text(race));
    puts("<g font-size='12' fill='#57606a'>");
    draw_text(CHART_MARGIN, bottom + LINE_HEIGHT, "start", method.text);
    draw_text(CHART_MARGIN, bottom + 2 * LINE_HEIGHT, "start", setting_text(race).text);
    puts("</g></svg>");
}

/* ---- One race ---- */

static const double LEFT = 250, LENGTH = 430;
enum { ROW_HEIGHT = 24, AXIS_HEIGHT = 52, HEADING_HEIGHT = 40 };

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
    draw_text(LEFT + LENGTH / 2, bottom_of(panel) + 42, "middle", title);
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
        printf("<rect x='%g' y='%d' width='%.1f' height='16' fill='%s' stroke='#1f2328'/>", LEFT,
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
        draw_tick(panel, LEFT + LENGTH * power / powers, pow(10, power));
    draw_axis_title(panel, "nanoseconds a board (log scale)");

    for (int i = 0; i < panel.count; i++) {
        const struct runner *r = &panel.runners[i];
        const double x = LEFT + LENGTH * log10(fmax(r->ns_per_board, 1)) / powers;
        const int y = panel.top + i * ROW_HEIGHT;
        draw_text(LEFT - 8, y + 16, "end", r->description);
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

    const struct phrase title =
        phrase("Time to judge a %dx%d board, with k = %d", race->game.shape.rows,
               race->game.shape.columns, race->game.shape.k);
    const struct phrase subtitle =
        phrase("%s board%s: %s.%s", number(race->offered).text, plural(race->offered),
               race->description, race->disagreements ? " The engines disagree." : "");
    begin_chart(bottom, title.text, subtitle.text);
    draw_text(CHART_MARGIN, CHART_TOP, "start", mix_text(race).text);
    draw_bars(bars);
    if (cost_count)
        draw_costs(costs);
    end_chart(bottom, race);
}

/* ---- A sweep ---- */

enum {
    PLOT_LEFT = 110,
    PLOT_RIGHT = 510,
    PLOT_HEIGHT = 380,
    PLOT_BOTTOM = CHART_TOP + PLOT_HEIGHT,
    VERDICTS_TOP = PLOT_BOTTOM + 82,
    BOTTOM = VERDICTS_TOP + (VERDICTS - 1) * LINE_HEIGHT + 10,
    KEY_LEFT = PLOT_RIGHT + 20
};

struct plot {
    const struct race *races;
    int count;
    int least, most; /* powers of ten, on the time axis */
};

/* The point that is this fraction of the way from one pixel to another. */
static double part_way(int from, int to, double fraction)
{
    return from + (to - from) * fraction;
}

static double x_of(const struct plot *plot, int index)
{
    const double least = log(cell_count(plot->races[0].game.shape));
    const double most = log(cell_count(plot->races[plot->count - 1].game.shape));
    const double here = log(cell_count(plot->races[index].game.shape));
    return part_way(PLOT_LEFT, PLOT_RIGHT, (here - least) / (most - least));
}

static double y_of(const struct plot *plot, double ns)
{
    const double here = log10(fmax(ns, 1));
    return part_way(PLOT_BOTTOM, CHART_TOP, (here - plot->least) / (plot->most - plot->least));
}

static void draw_axes(const struct plot *plot)
{
    for (int power = plot->least; power <= plot->most; power++) {
        const double y = y_of(plot, pow(10, power));
        draw_grid_line(PLOT_LEFT - 4, y, PLOT_RIGHT, y);
        draw_text(PLOT_LEFT - 10, y + 4, "end",
                  number((unsigned long long)llround(pow(10, power))).text);
    }
    for (int i = 0; i < plot->count; i++) {
        const ttt_shape shape = plot->races[i].game.shape;
        draw_grid_line(x_of(plot, i), CHART_TOP, x_of(plot, i), PLOT_BOTTOM + 4);
        draw_text(x_of(plot, i), PLOT_BOTTOM + 20, "middle",
                  phrase("%dx%d", shape.rows, shape.columns).text);
        draw_text(x_of(plot, i), PLOT_BOTTOM + 36, "middle", phrase("k=%d", shape.k).text);
    }
    draw_text(part_way(PLOT_LEFT, PLOT_RIGHT, 0.5), PLOT_BOTTOM + 58, "middle",
              "board size, by number of cells (log scale)");
    printf("<text transform='translate(20 %d) rotate(-90)' text-anchor='middle'>nanoseconds a "
           "board (log scale)</text>\n",
           CHART_TOP + PLOT_HEIGHT / 2);
}

/* A row of percentages for each verdict, under the sizes. */
static void draw_verdicts(const struct plot *plot)
{
    puts("<g font-size='11'>");
    for (int row = 0; row < VERDICTS; row++) {
        const int y = VERDICTS_TOP + row * LINE_HEIGHT;
        draw_text(CHART_MARGIN, y, "start", VERDICT_NAMES[row].words);
        for (int i = 0; i < plot->count; i++)
            draw_text(x_of(plot, i), y, "middle", share_text(&plot->races[i], row).text);
    }
    puts("</g>");
}

/* Each runner has its own pairing of a marker and a dash, so that colour is not needed. */
struct look {
    const char *colour, *dashes, *marker, *marker_fill;
};

static struct look look_of(int index)
{
    enum { COLOURS = 7, DASH_STYLES = 5, MARKERS = 6 };
    static const char *const colours[COLOURS] = {"#b3261e", "#8250df", "#1a7f37", "#0b5cad",
                                                 "#6e5600", "#1f2328", "#a6007c"};
    static const char *const dashes[DASH_STYLES] = {"none", "7 4", "2 3", "10 3 2 3", "none"};
    static const char *const markers[MARKERS] = {"m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0", /* circle */
                                                 "m-4-4h8v8h-8z",                     /* square */
                                                 "m0-5l5 9h-10z",                     /* triangle */
                                                 "m0-5l5 5l-5 5l-5-5z",               /* diamond */
                                                 "m0 5l5-9h-10z",       /* triangle, point down */
                                                 "m-4-4l8 8m0-8l-8 8"}; /* cross */
    const char *colour = colours[index % COLOURS];
    return (struct look){colour, dashes[index % DASH_STYLES], markers[index % MARKERS],
                         index < MARKERS ? colour : "#fff"};
}

/* An engine looks the same in every chart, whichever others are in it. The rivals come after. */
static struct look look_for(const struct race *first, const struct runner *runner)
{
    /* A sweep's first race is at 3x3, which every engine can judge. */
    if (runner->rival)
        return look_of(first->engine_count + (int)(runner->rival - first->rivals));
    return look_of((int)((const struct engine *)runner->state - first->engines));
}

/* The same engine or rival in the race at another size, or NULL if it was not timed there. */
static const struct runner *at_size(const struct plot *plot, const struct runner *runner, int index)
{
    const struct runner *same = find_runner(&plot->races[index], runner->name, runner->role);
    return same && was_timed(same) ? same : NULL;
}

/* Its sample in the key, and its line. The line breaks at a size that the runner does not take. */
static void draw_line(const struct plot *plot, const struct runner *runner, struct look look,
                      int key_y)
{
    printf("<path stroke='%s' stroke-width='2' fill='none' stroke-dasharray='%s' d='M%d %dh36",
           look.colour, look.dashes, KEY_LEFT, key_y);
    bool is_pen_down = false;
    for (int i = 0; i < plot->count; i++) {
        const struct runner *r = at_size(plot, runner, i);
        if (r)
            printf("%c%.1f %.1f", is_pen_down ? 'L' : 'M', x_of(plot, i),
                   y_of(plot, r->ns_per_board));
        is_pen_down = r != NULL;
    }
    puts("'/>");
}

static void draw_markers(const struct plot *plot, const struct runner *runner, struct look look,
                         int key_y)
{
    printf("<path stroke='%s' stroke-width='2' fill='%s' stroke-dasharray='none' d='M%d %d%s",
           look.colour, look.marker_fill, KEY_LEFT + 18, key_y, look.marker);
    for (int i = 0; i < plot->count; i++) {
        const struct runner *r = at_size(plot, runner, i);
        if (r)
            printf("M%.1f %.1f%s", x_of(plot, i), y_of(plot, r->ns_per_board), look.marker);
    }
    puts("'/>");
}

static void draw_name_in_key(const struct plot *plot, const struct runner *runner, int key_y)
{
    enum standing worst = SOUND;
    for (int i = 0; i < plot->count; i++) {
        const struct runner *r = find_runner(&plot->races[i], runner->name, runner->role);
        if (r && is_broken(r) && worst != FAILED)
            worst = standing_of(r);
    }
    draw_name(KEY_LEFT + 44, key_y + 4, "start", runner->name, worst);
}

/* Its time at the largest size, or 0 if it is not there. */
static double last_time(const struct plot *plot, const struct runner *runner)
{
    const struct runner *last = at_size(plot, runner, plot->count - 1);
    return last ? last->ns_per_board : 0;
}

/* The key is in the order in which the lines end, with the slowest at the top. */
static int place_in_key(const struct plot *plot, const struct runner *const *list, int listed,
                        int index)
{
    const double own = last_time(plot, list[index]);
    int place = 0;
    for (int i = 0; i < listed; i++) {
        const double other = last_time(plot, list[i]);
        if (other > own || (other == own && i < index))
            place++;
    }
    return place;
}

/* The time axis goes from 10 to 100 ns, and further if the times do. */
static struct plot plot_for(const struct race *races, int count)
{
    struct plot plot = {races, count, .least = 1, .most = 2};
    for (const struct race *race = races; race < races + count; race++) {
        for (int i = 0; i < race->runner_count; i++) {
            if (!was_timed(&race->runners[i]))
                continue;
            const double ns = race->runners[i].ns_per_board;
            if (ns < 10)
                plot.least = 0;
            plot.most = (int)fmax(plot.most, ceil(log10(ns)));
        }
    }
    return plot;
}

void draw_sweep(const struct race *races, int count)
{
    const struct runner *list[MOST_RUNNERS];
    const int listed = list_runners(races, count, list);
    const struct plot plot = plot_for(races, count);
    begin_chart(BOTTOM, "Time to judge a board, by its size",
                "Positions of random games, with their verdicts under each size. Lower is faster.");
    draw_axes(&plot);
    draw_verdicts(&plot);
    for (int i = 0; i < listed; i++) {
        const int key_y = CHART_TOP + 8 + 24 * place_in_key(&plot, list, listed, i);
        const struct look look = look_for(&races[0], list[i]);
        draw_line(&plot, list[i], look, key_y);
        draw_markers(&plot, list[i], look, key_y);
        draw_name_in_key(&plot, list[i], key_y);
    }
    end_chart(BOTTOM, &races[0]);
}
