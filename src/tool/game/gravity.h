/* Games like Connect Four, in which a mark is a disc that falls to the lowest empty cell. */
#ifndef GRAVITY_H
#define GRAVITY_H

#include "tool/game/random.h"

/* Whether some disc has an empty cell under it. The last row is the bottom. */
bool has_floating_disc(ttt_shape shape, const int *cells);

/*
 * Whether the board comes up in some game with gravity that `first` starts. The search for such a
 * game is too slow for large boards, so the shape may have at most MOST_CELLS_SEARCHED cells.
 */
enum { MOST_CELLS_SEARCHED = 16 };
bool is_reachable_with_gravity(ttt_shape shape, const int *cells, int first);

/*
 * Plays a game with gravity that `first` starts, in which both players try to put the marks of
 * `wanted` in their places. Leaves in `cells` the position at which those places are all filled, or
 * at which someone has won. `wanted` may be any board, even one whose marks float.
 */
void play_towards(uint64_t *seed, ttt_shape shape, int first, const int *wanted, int *cells);

#endif
