/* Random numbers and boards. A seed gives the same ones everywhere, and each call advances it. */
#ifndef RANDOM_H
#define RANDOM_H

#include "tool/game/cells.h"

#include <stdint.h>

enum { DEFAULT_SEED = 1 };

/* A number from 0 to limit - 1. */
size_t random_below(uint64_t *seed, size_t limit);

static inline int pick(uint64_t *seed, int limit)
{
    return (int)random_below(seed, (size_t)limit);
}

static inline bool toss_coin(uint64_t *seed)
{
    return pick(seed, 2) == 1;
}

static inline int random_player(uint64_t *seed)
{
    return toss_coin(seed) ? TTT_O : TTT_X;
}

/* Puts `count` items, each of `size` ints, into a random order. */
void shuffle(uint64_t *seed, int *items, size_t count, size_t size);

/* Every cell is empty, X or O with equal chance, so most such boards come up in no game. */
void random_cells(uint64_t *seed, ttt_shape shape, int *cells);

/*
 * Plays random moves to the end of a game that `first` starts, and leaves one of its positions,
 * each with equal chance. `checker` must be one for the shape.
 */
void random_position(uint64_t *seed, ttt_shape shape, const ttt_checker *checker, int first,
                     bool gravity, int *cells);

#endif
