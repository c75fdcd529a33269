/* Where the regex's time goes: its parts alone, and the whole job done with less care. */
#ifndef COSTS_H
#define COSTS_H

#include "compare/race.h"

/* Enters a runner for each cost, until costs_end. */
void costs_enter(struct race *race);
void costs_end(void);

/* What a cost is the time of. */
const char *describe_cost(const char *name);

/* False where PCRE2 or the system refuses JIT, and the interpreter stands in for it. */
bool costs_have_jit(void);

#endif
