#include "compare/chart.h"

#include "compare/results.h"
#include "text/paint.h"

#include <math.h>

enum { WIDTH = 760, TOP = 64, NAME_COLUMNS = 20 };

static void print_name(const struct runner *runner, bool is_wrong)
{
    struct span name = span_of(runner->name);
    for (int columns = 0; name.length && columns < NAME_COLUMNS;) {
        char escaped[ESCAPED_SIZE];
        take_escaped(&name, escaped);
        columns += width_of(span_of(escaped));
        if (is_one_of(*escaped, "<>&\"'"))
            printf("&#%d;", *escaped);
        else
            fputs(escaped, stdout);
    }
    printf("%s%s", name.length ? "\u2026" : "", is_wrong ? " (wrong)" : "");
}

static void begin_chart(int height, const char *title, const char *subtitle)
{
    printf("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
           "role='img' font-family='sans-serif' font-size='13' fill='#1f2328'>\n"
           "<title>%s</title>\n<rect width='100%%' height='100%%' rx='6' fill='#fff'/>\n"
           "<text x='16' y='26' font-size='16' font-weight='bold'>%s</text>\n<text x='16' "
           "y='46'>%s</text>\n",
           WIDTH, height, WIDTH, height, title, title, subtitle);
}

static void draw_grid_line(double x1, double y1, double x2, double y2)
{
    printf("<path d='M%.1f %.1fL%.1f %.1f' stroke='#d0d7de'/>\n", x1, y1, x2, y2);
}

static void draw_text(double x, double y, const char *anchor, const char *text)
{
    printf("<text x='%.1f' y='%.1f' text-anchor='%s'>%s</text>\n", x, y, anchor, text);
}

/* ---- A race, as bars ---- */

/* The 1, 2 or 5 times a power of ten that cuts an axis into five parts at most. */
static double tick_for(double most)
{
    const double power = pow(10, floor(log10(most > 5 ? most / 5 : 1)));
    return power * (most <= 5 * power ? 1 : most <= 10 * power ? 2 : most <= 25 * power ? 5 : 10);
}

void draw_race(const struct race *race)
{
    enum { LEFT = 230, LENGTH = 440, ROW_HEIGHT = 24 };
    static const char *const fills[] = {
        [ENGINE_ROLE] = "#2f6fb3", [RIVAL_ROLE] = "#f6c177", [COST_ROLE] = "#fff"};
    const int count = race->offered ? race->runner_count : 0;
    const int bottom = TOP + count * ROW_HEIGHT;
    double slowest = 1;
    for (int i = 0; i < count; i++)
        slowest = fmax(slowest, race->runners[i].ns_per_board);

    char title[96];
    char subtitle[160];
    sprintf(title, "Time to judge a %dx%d board, with k = %d", race->shape.rows,
            race->shape.columns, race->shape.k);
    sprintf(subtitle, "%s board%s: %s.%s", number(race->offered).text, plural(race->offered),
            race->description, race->disagreements ? " The engines disagree." : "");
    begin_chart(bottom + 56, title, subtitle);
    const double tick = tick_for(slowest);
    for (int i = 0; i * tick <= slowest; i++) {
        const double x = LEFT + LENGTH * i * tick / slowest;
        draw_grid_line(x, TOP - 4, x, bottom + 4);
        draw_text(x, bottom + 20, "middle", number((unsigned long long)(i * tick)).text);
    }
    draw_text(LEFT + LENGTH / 2.0, bottom + 42, "middle",
              "nanoseconds a board (shorter is faster)");

    for (int i = 0; i < count; i++) {
        const struct runner *r = &race->runners[i];
        const double length = LENGTH * r->ns_per_board / slowest;
        const int y = TOP + i * ROW_HEIGHT;
        printf("<text x='%d' y='%d' text-anchor='end'>%s", LEFT - 8, y + 16,
               r->role == COST_ROLE ? "cost: " : "");
        print_name(r, is_wrong_rival(r));
        printf("</text><rect x='%d' y='%d' width='%.1f' height='16' fill='%s' stroke='#1f2328'/>",
               LEFT, y + 3, length, fills[r->role]);
        draw_text(LEFT + length + 6, y + 16, "start", time_text(r->ns_per_board).text);
    }
    puts("</svg>");
}

/* ---- A sweep, as lines on log axes ---- */

enum {
    PLOT_LEFT = 110,
    PLOT_WIDTH = 400,
    PLOT_HEIGHT = 380,
    PLOT_BOTTOM = TOP + PLOT_HEIGHT,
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
        draw_grid_line(x_of(plot, i), TOP, x_of(plot, i), PLOT_BOTTOM + 4);
        sprintf(text, "%dx%d", shape.rows, shape.columns);
        draw_text(x_of(plot, i), PLOT_BOTTOM + 20, "middle", text);
        sprintf(text, "k=%d", shape.k);
        draw_text(x_of(plot, i), PLOT_BOTTOM + 36, "middle", text);
    }
    draw_text(PLOT_LEFT + PLOT_WIDTH / 2.0, PLOT_BOTTOM + 58, "middle",
              "board size, by number of cells (log scale)");
    printf("<text transform='translate(20 %d) rotate(-90)' text-anchor='middle'>nanoseconds a "
           "board (log scale)</text>\n",
           TOP + PLOT_HEIGHT / 2);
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

/* The same engine or rival in the race at another size, or NULL if it is not there. */
static const struct runner *at_size(const struct plot *plot, const struct runner *runner, int index)
{
    return find_runner(&plot->races[index], runner->name, runner->role);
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
    bool is_wrong = false;
    for (int i = 0; i < plot->count; i++) {
        const struct runner *r = at_size(plot, runner, i);
        if (r && is_wrong_rival(r))
            is_wrong = true;
    }
    printf("<text x='%d' y='%d'>", KEY_LEFT + 44, key_y + 4);
    print_name(runner, is_wrong);
    puts("</text>");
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
    begin_chart(PLOT_BOTTOM + 72, "Time to judge a board, by its size",
                "Positions of random games. Lower is faster.");
    draw_axes(&plot);
    for (int i = 0; i < listed; i++) {
        const int key_y = TOP + 8 + 24 * place_in_key(&plot, list, listed, i);
        draw_line(&plot, list[i], look_of(i), key_y);
        draw_markers(&plot, list[i], look_of(i), key_y);
        draw_name_in_key(&plot, list[i], key_y);
    }
    puts("</svg>");
}
