/* The results as text, for a person. */
#ifndef RACE_TEXT_H
#define RACE_TEXT_H

#include "tool/compare/race.h"

void print_race(const struct race *race);
void print_sweep(const struct race *races, int count);

#endif
