/* Where there are too many boards to try: a sample that tells right checkers from nearly right. */
#ifndef HARD_SAMPLE_H
#define HARD_SAMPLE_H

#include "tool/game/random.h"

/* How many boards the sample has. */
uint64_t hard_total(ttt_shape shape);

/*
 * Makes the sample's board number `index`. Unless `first` is NOBODY, it tries to make the board one
 * that comes up in a game which that player started. Most often it succeeds.
 */
void hard_board(uint64_t *seed, ttt_shape shape, uint64_t index, int first, int *cells);

#endif
