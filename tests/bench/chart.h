/* Draws the benchmark's chart as SVG: a panel for each race, and a bar for each runner's time. */
#ifndef CHART_H
#define CHART_H

#include "compare/race.h"

void add_to_chart(const char *title, const struct race *race);
bool save_chart(const char *path);

#endif
