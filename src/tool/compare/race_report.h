/* What `compare` prints as text and as JSON. A sweep is several races, smallest size first. */
#ifndef RACE_REPORT_H
#define RACE_REPORT_H

#include "tool/compare/race.h"

void print_race(const struct race *race);
void print_sweep(const struct race *races, int count);
void print_race_json(const struct race *race);

/* ---- What the charts say too ---- */

/* Every runner that is in any of the races, once. Returns how many. */
int list_runners(const struct race *races, int count, const struct runner *list[MOST_RUNNERS]);

/* "14.6" or "3,744" */
struct phrase time_text(double ns);

/* How many of the boards had VERDICT_NAMES[index]: "96%". Only none is 0%, and only all is 100%. */
struct phrase share_text(const struct race *race, int index);

/* "X wins 11%, O wins 6%, draws <1%, unfinished 83%" */
struct phrase mix_text(const struct race *race);

/* "AMD EPYC, gcc 12.2.0, PCRE2 10.42, seed 1" */
struct phrase setting_text(const struct race *race);

/* A sentence on how the runners were called. */
const char *calling_text(const struct race *race);

/* "wrong", "failed" or "sits out". It is "" for a runner that is sound. */
const char *standing_text(enum standing standing);

#endif
