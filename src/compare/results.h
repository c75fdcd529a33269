/* A race's results, as text and as JSON. A sweep is several races, from the smallest size up. */
#ifndef RESULTS_H
#define RESULTS_H

#include "compare/race.h"

void print_race(const struct race *race);
void print_sweep(const struct race *races, int count);
void print_race_json(const struct race *race);

/* Whether the engines disagree, or a rival is wrong. */
bool has_finding(const struct race *race);

/* Every runner that is in any of the races, once. Returns how many. */
int list_runners(const struct race *races, int count, const struct runner *list[MOST_RUNNERS]);

/* "14.6" or "3,744" */
struct time_text {
    char text[32];
};
struct time_text time_text(double ns);

#endif
