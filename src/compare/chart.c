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
        columns += write_escaped(NULL, span_of(escaped));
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
    enum { LEFT = 230, LENGTH = 440, ROW = 24 };
    static const char *const fills[] = {
        [ENGINE_ROLE] = "#2f6fb3", [RIVAL_ROLE] = "#f6c177", [COST_ROLE] = "#fff"};
    const int count = race->offered ? race->runner_count : 0;
    const int bottom = TOP + count * ROW;
    double slowest = 1;
    for (int i = 0; i < count; i++)
        slowest = fmax(slowest, race->runners[i].ns_per_board);

    char title[96];
    char subtitle[160];
    sprintf(title, "Time to judge a %dx%d board, with k = %d", race->shape.rows,
            race->shape.columns, race->shape.k);
    sprintf(subtitle, "%s board%s: %s.%s", number(race->offered).text, plural(race->offered),
            race->kind, race->disagreements ? " The engines disagree." : "");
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
        const int y = TOP + i * ROW;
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

/* Each line has its own pairing of a marker and a dash. Its key is at `key_y`. */
static void draw_line(const struct plot *plot, const struct runner *runner, int style, int key_y)
{
    static const char *const colours[] = {"#b3261e", "#8250df", "#1a7f37", "#0b5cad",
                                          "#6e5600", "#1f2328", "#a6007c"};
    static const char *const dashes[] = {"none", "7 4", "2 3", "10 3 2 3", "none"};
    static const char *const markers[] = {"m-4 0a4 4 0 1 0 8 0a4 4 0 1 0-8 0",
                                          "m-4-4h8v8h-8z",
                                          "m0-5l5 9h-10z",
                                          "m0-5l5 5l-5 5l-5-5z",
                                          "m0 5l5-9h-10z",
                                          "m-4-4l8 8m0-8l-8 8"};
    const char *colour = colours[style % 7];
    bool is_wrong = false;
    for (int pass = 0; pass < 2; pass++) { /* the line, then the markers */
        printf("<path stroke='%s' stroke-width='2' fill='%s' stroke-dasharray='%s' d='", colour,
               !pass       ? "none"
               : style < 6 ? colour
                           : "#fff",
               pass ? "none" : dashes[style % 5]);
        printf(pass ? "M%d %d%s" : "M%d %dh36", KEY_LEFT + 18 * pass, key_y, markers[style % 6]);
        for (int i = 0, joined = 0; i < plot->count; i++) {
            const struct runner *r = find_runner(&plot->races[i], runner->name, runner->role);
            if (r)
                printf("%c%.1f %.1f%s", joined && !pass ? 'L' : 'M', x_of(plot, i),
                       y_of(plot, r->ns_per_board), pass ? markers[style % 6] : "");
            joined = r != NULL;
            is_wrong = is_wrong || (r && is_wrong_rival(r));
        }
        puts("'/>");
    }
    printf("<text x='%d' y='%d'>", KEY_LEFT + 44, key_y + 4);
    print_name(runner, is_wrong);
    puts("</text>");
}

/* Its time at the largest size, or 0 if it is not there. The key is in that order. */
static double last_time(const struct plot *plot, const struct runner *runner)
{
    const struct runner *last =
        find_runner(&plot->races[plot->count - 1], runner->name, runner->role);
    return last ? last->ns_per_board : 0;
}

void draw_sweep(const struct race *races, int count)
{
    const struct runner *list[MOST_RUNNERS];
    const int listed = list_runners(races, count, list);
    struct plot plot = {races, count, 1, 2};
    for (const struct race *race = races; race < races + count; race++) {
        for (const struct runner *r = race->runners; r < race->runners + race->runner_count; r++) {
            plot.least = r->ns_per_board < 10 ? 0 : plot.least;
            plot.most = (int)fmax(plot.most, ceil(log10(r->ns_per_board)));
        }
    }
    begin_chart(PLOT_BOTTOM + 72, "Time to judge a board, by its size",
                "Positions of random games. Lower is faster.");
    draw_axes(&plot);
    for (int i = 0; i < listed; i++) {
        int rank = 0;
        for (int j = 0; j < listed; j++)
            rank += last_time(&plot, list[j]) > last_time(&plot, list[i]) ||
                    (j < i && last_time(&plot, list[j]) >= last_time(&plot, list[i]));
        draw_line(&plot, list[i], i, TOP + 8 + 24 * rank);
    }
    puts("</svg>");
}
