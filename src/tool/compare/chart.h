/* `compare --format svg`. A chart brings its own white page, and no meaning rests on colour. */
#ifndef CHART_H
#define CHART_H

#include "tool/compare/race.h"

/* A bar for each engine and rival, and a panel for the costs. */
void draw_race(const struct race *race);

/* A line for each engine and rival, on log axes. */
void draw_sweep(const struct race *races, int count);

#endif
