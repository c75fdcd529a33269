/* A race's results, as one line of JSON. */
#ifndef RACE_JSON_H
#define RACE_JSON_H

#include "tool/compare/race.h"

void print_race_json(const struct race *race);

#endif
