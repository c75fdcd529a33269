/* Where there are too many boards to try: a sample that tells right checkers from nearly right. */
#ifndef HARD_H
#define HARD_H

#include "game/random.h"

/* How many boards the sample has. */
uint64_t hard_total(ttt_shape shape);

/*
 * Makes the sample's board number `index`. Unless `first` is NOBODY, the numbers of marks fit a
 * game which that player started, and most often such a game can reach the board.
 */
void hard_board(uint64_t *seed, ttt_shape shape, uint64_t index, int first, int *cells);

#endif
