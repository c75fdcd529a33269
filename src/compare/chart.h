/* Charts in SVG. They bring their own white page, and no meaning rests on colour alone. */
#ifndef CHART_H
#define CHART_H

#include "compare/race.h"

void draw_race(const struct race *race);
void draw_sweep(const struct race *races, int count);

#endif
