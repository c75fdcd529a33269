/* Boards with no empty cell, or just one, which a game of random moves seldom reaches. */
#ifndef FULL_BOARD_H
#define FULL_BOARD_H

#include "tool/game/random.h"

/*
 * Fills the board as a drawn game that `starter` (TTT_X or TTT_O) began. Every size has such a game
 * except where k is 1, or k is 2 and both sides are longer than 1. The board then has lines.
 */
void make_draw(uint64_t *seed, ttt_shape shape, int starter, int *cells);

/* Who makes the move that fills the board. */
static inline int last_mover(ttt_shape shape, int starter)
{
    return cell_count(shape) % 2 == 1 ? starter : opponent(starter);
}

/* Swaps marks on a drawn board, trying to give `player` a line and the other player none. */
void turn_draw_into_win(uint64_t *seed, ttt_shape shape, int player, int *cells);

#endif
