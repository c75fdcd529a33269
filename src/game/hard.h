/* Where there are too many boards to list: a sample that tells right checkers from nearly right. */
#ifndef HARD_H
#define HARD_H

#include "game/made_up.h"

/* How many boards the sample has. */
uint64_t hard_total(ttt_shape shape);

/* Makes board `index`. With a `first` player, its counts fit a game, and most often all of it does.
 */
void hard_board(uint64_t *seed, ttt_shape shape, uint64_t index, int first, int *cells);

/* Adds marks that make no line, or takes some away, until the counts fit a game. */
void make_playable(uint64_t *seed, ttt_shape shape, int first, int *cells);

#endif
