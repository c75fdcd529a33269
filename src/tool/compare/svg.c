#include "tool/compare/svg.h"

#include "tool/compare/results.h"

#include <limits.h>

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

void draw_text(double x, double y, const char *anchor, const char *text)
{
    begin_text(x, y, anchor);
    print_xml_text(text, INT_MAX);
    puts("</text>");
}

void draw_name(double x, double y, const char *anchor, const char *name, enum standing standing)
{
    begin_text(x, y, anchor);
    print_xml_text(name, NAME_COLUMNS);
    if (standing != SOUND)
        printf(" (%s)", standing_text(standing));
    puts("</text>");
}

void draw_grid_line(double x1, double y1, double x2, double y2)
{
    printf("<path d='M%.1f %.1fL%.1f %.1f' stroke='#d0d7de'/>\n", x1, y1, x2, y2);
}

void begin_chart(int bottom, const char *title, const char *subtitle)
{
    const int height = bottom + FOOT_HEIGHT;
    printf("<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' viewBox='0 0 %d %d' "
           "role='img' font-family='sans-serif' font-size='13' fill='#1f2328'>\n"
           "<title>%s</title>\n<rect width='100%%' height='100%%' rx='6' fill='#fff'/>\n"
           "<text x='%d' y='26' font-size='16' font-weight='bold'>%s</text>\n",
           CHART_WIDTH, height, CHART_WIDTH, height, title, CHART_MARGIN, title);
    draw_text(CHART_MARGIN, 46, "start", subtitle);
}

void end_chart(int bottom, const struct race *race)
{
    char method[160];
    sprintf(method, "One thread's CPU time, in the median round.%s", calling_text(race));
    puts("<g font-size='12' fill='#57606a'>");
    draw_text(CHART_MARGIN, bottom + LINE_HEIGHT, "start", method);
    draw_text(CHART_MARGIN, bottom + 2 * LINE_HEIGHT, "start", setting_text(race).text);
    puts("</g></svg>");
}
