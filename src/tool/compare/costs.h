/* Where the regex's time goes: its parts alone, and the whole job done with less care. */
#ifndef COSTS_H
#define COSTS_H

#include "tool/compare/race.h"

/* Enters a runner for each cost. Call costs_end once they have been timed. */
void costs_enter(struct race *race);
void costs_end(void);

#endif
