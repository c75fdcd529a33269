/* A sweep as a chart: a line for each engine and rival, on log axes. */
#ifndef SWEEP_CHART_H
#define SWEEP_CHART_H

#include "tool/compare/race.h"

void draw_sweep(const struct race *races, int count);

#endif
