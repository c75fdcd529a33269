#include "tool/compare/sweep_chart.h"

#include "tool/base/paint.h"
#include "tool/compare/results.h"
#include "tool/compare/svg.h"

#include <math.h>

enum {
    PLOT_LEFT = 110,
    PLOT_WIDTH = 400,
    PLOT_HEIGHT = 380,
    PLOT_BOTTOM = CHART_TOP + PLOT_HEIGHT,
    VERDICTS_TOP = PLOT_BOTTOM + 82,
    BOTTOM = VERDICTS_TOP + (VERDICTS - 1) * LINE_HEIGHT + 10,
    KEY_LEFT = PLOT_LEFT + PLOT_WIDTH + 20
};

struct plot {
    const struct race *races;
    int count;
    int least, most; /* powers of ten, on the time axis */
};

static double x_of(const struct plot *plot, int index)
{
    const double least = log(cell_count(plot->races[0].shape));
    const double most = log(cell_count(plot->races[plot->count - 1].shape));
    return PLOT_LEFT +
           PLOT_WIDTH * (log(cell_count(plot->races[index].shape)) - least) / (most - least);
}

static double y_of(const struct plot *plot, double ns)
{
    return PLOT_BOTTOM -
           PLOT_HEIGHT * (log10(fmax(ns, 1)) - plot->least) / (plot->most - plot->least);
}

static void draw_axes(const struct plot *plot)
{
    for (int power = plot->least; power <= plot->most; power++) {
        const double y = y_of(plot, pow(10, power));
        draw_grid_line(PLOT_LEFT - 4, y, PLOT_LEFT + PLOT_WIDTH, y);
        draw_text(PLOT_LEFT - 10, y + 4, "end",
                  number((unsigned long long)llround(pow(10, power))).text);
    }
    for (int i = 0; i < plot->count; i++) {
        const ttt_shape shape = plot->races[i].shape;
        char text[32];
        draw_grid_line(x_of(plot, i), CHART_TOP, x_of(plot, i), PLOT_BOTTOM + 4);
        sprintf(text, "%dx%d", shape.rows, shape.columns);
        draw_text(x_of(plot, i), PLOT_BOTTOM + 20, "middle", text);
        sprintf(text, "k=%d", shape.k);
        draw_text(x_of(plot, i), PLOT_BOTTOM + 36, "middle", text);
    }
    draw_text(PLOT_LEFT + PLOT_WIDTH / 2.0, PLOT_BOTTOM + 58, "middle",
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
        const struct verdict_name *name = &VERDICT_NAMES[row];
        const int y = VERDICTS_TOP + row * LINE_HEIGHT;
        draw_text(CHART_MARGIN, y, "start", name->words);
        for (int i = 0; i < plot->count; i++)
            draw_text(x_of(plot, i), y, "middle", share_text(&plot->races[i], name->verdict).text);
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
        draw_line(&plot, list[i], look_of(i), key_y);
        draw_markers(&plot, list[i], look_of(i), key_y);
        draw_name_in_key(&plot, list[i], key_y);
    }
    end_chart(BOTTOM, &races[0]);
}
