/* Where there are too many boards to try: a sample that tells right checkers from nearly right. */
#ifndef SAMPLE_H
#define SAMPLE_H

#include "tool/game/random.h"

/* How many boards the sample has. */
uint64_t sample_size(ttt_shape shape);

/*
 * Makes the sample's board number `index`. Unless `first` is NOBODY, it tries to make the board one
 * that comes up in a game which that player started. Most often it succeeds.
 */
void sample_board(uint64_t *seed, ttt_shape shape, uint64_t index, int first, int *cells);

/* Adds marks that complete no line, until the counts fit a game that `first` started. */
void make_playable(uint64_t *seed, ttt_shape shape, int first, int *cells);

#endif
