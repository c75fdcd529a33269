/* What both charts are made of. They bring their own white page, and no meaning rests on colour. */
#ifndef SVG_H
#define SVG_H

#include "tool/compare/race.h"

enum { CHART_WIDTH = 760, CHART_MARGIN = 16, CHART_TOP = 64, LINE_HEIGHT = 18 };

/* `bottom` is where the drawing ends. Under it, end_chart says how the times were measured. */
void begin_chart(int bottom, const char *title, const char *subtitle);
void end_chart(int bottom, const struct race *race);

void draw_grid_line(double x1, double y1, double x2, double y2);

/* The anchor is "start", "middle" or "end". Any text is safe. */
void draw_text(double x, double y, const char *anchor, const char *text);

/* The start of a runner's name, and "(wrong)" or the like. */
void draw_name(double x, double y, const char *anchor, const char *name, enum standing standing);

#endif
