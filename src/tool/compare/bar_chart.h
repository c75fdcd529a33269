/* One race as a chart: a bar for each engine and rival, and a panel for the costs. */
#ifndef BAR_CHART_H
#define BAR_CHART_H

#include "tool/compare/race.h"

void draw_race(const struct race *race);

#endif
