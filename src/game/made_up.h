/* Boards that come from no file: all of them in order, or drawn at random. */
#ifndef MADE_UP_H
#define MADE_UP_H

#include "game/cells.h"

#include <stdint.h>

/* Steps to the next board in counting order. After the last, returns false with an empty board. */
bool next_board(ttt_shape shape, int *cells);

/* How many boards next_board visits, for a shape of at most 40 cells. */
uint64_t count_boards(ttt_shape shape);

enum { DEFAULT_SEED = 1 };

/* A number below `limit`. A seed gives the same numbers everywhere, and is advanced. */
size_t random_below(uint64_t *seed, size_t limit);

static inline int pick(uint64_t *seed, int limit)
{
    return (int)random_below(seed, (size_t)limit);
}

/* Puts `count` runs of `size` ints into a random order. */
void shuffle(uint64_t *seed, int *items, size_t count, size_t size);

/* Every cell is empty, X or O with equal chance. */
void random_filling(uint64_t *seed, ttt_shape shape, int *cells);

/*
 * Plays random moves to the end of a game that `first` starts, and leaves one of its positions,
 * each with equal chance. `checker` must be one for the shape.
 */
void random_position(uint64_t *seed, ttt_shape shape, const ttt_checker *checker, int first,
                     int *cells);

/* A board as "001-012-210". */
struct flat {
    char text[TTT_FLAT_SIZE];
};
struct flat flat_of(ttt_shape shape, const int *cells);

/* Writes a board as "[[0,0,1],[0,1,2],[2,1,0]]" and a line end, and returns the place after it. */
enum { ARRAY_SIZE = 2 * MAX_CELLS + 2 * TTT_MAX_SIDE + 4 };
char *write_array(ttt_shape shape, const int *cells, char *end);

#endif
