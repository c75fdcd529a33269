#include "chart.h"

#include "text/paint.h"

enum { MOST_PANELS = 8, WIDTH = 720, LEFT = 130, LONGEST_BAR = 480, ROW = 20, HEADING = 44 };

static struct panel {
    const char *title;
    struct race race;
} panels[MOST_PANELS];
static int panel_count;

void add_to_chart(const char *title, const struct race *race)
{
    if (panel_count < MOST_PANELS)
        panels[panel_count++] = (struct panel){title, *race};
}

static void draw_panel(FILE *svg, const struct panel *panel, int y)
{
    const struct race *race = &panel->race;
    fprintf(svg, "<text x='12' y='%d' font-weight='bold'>%s</text>\n", y + HEADING - 10,
            panel->title);
    for (int i = 0; i < race->runner_count; i++) {
        const struct runner *runner = &race->runners[i];
        const double length = 1 + LONGEST_BAR * runner->ns_per_board / slowest_time(race);
        const int top = y + HEADING + i * ROW;
        fprintf(svg, "<text x='%d' y='%d' text-anchor='end'>%s</text>", LEFT - 8, top + 12,
                runner->name);
        fprintf(svg, "<rect x='%d' y='%d' width='%.0f' height='15' fill='#3b7fc4'/>", LEFT, top,
                length);
        fprintf(svg, "<text x='%.0f' y='%d'>%s ns</text>\n", LEFT + length + 6, top + 12,
                number((unsigned long long)(runner->ns_per_board + 0.5)).text);
    }
}

bool save_chart(const char *path)
{
    FILE *svg = fopen(path, "w");
    if (!svg)
        return false;
    int tops[MOST_PANELS + 1] = {20};
    for (int i = 0; i < panel_count; i++)
        tops[i + 1] = tops[i] + HEADING + ROW * panels[i].race.runner_count;
    fprintf(
        svg,
        "<svg xmlns='http://www.w3.org/2000/svg' width='%d' height='%d' font-family='sans-serif' "
        "font-size='13' fill='#1f2328'>\n<rect width='100%%' height='100%%' fill='white'/>\n"
        "<text x='12' y='22'>Time for one board. Shorter is faster; each panel has its own "
        "scale.</text>\n",
        WIDTH, tops[panel_count] + 12);
    for (int i = 0; i < panel_count; i++)
        draw_panel(svg, &panels[i], tops[i]);
    fputs("</svg>\n", svg);
    return fclose(svg) == 0;
}
