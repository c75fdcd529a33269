/* What the C tests share. */
#ifndef SUPPORT_H
#define SUPPORT_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "tool/game/draw.h"
#include "tool/game/supply.h"

#define COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define UNUSED __attribute__((unused))
#define TEST(name) static void name(UNUSED void **state)

static const ttt_shape CLASSIC = {3, 3, 3};

static inline ttt_checker *checker_for(ttt_shape shape, const char *engine)
{
    ttt_checker *checker = NULL;
    assert_int_equal(ttt_checker_new(&checker, shape, engine), 0);
    return checker;
}

/* Any one of the hard boards. */
static inline void random_trap(uint64_t *seed, ttt_shape shape, int *cells)
{
    sample_board(seed, shape, random_below(seed, sample_size(shape)), NOBODY, cells);
}

/* The cells of "XO./..X/O..". They last until the next call. */
static inline const int *cells_of(const char *board)
{
    static int cells[MAX_CELLS];
    for (int count = 0; *board; board++) {
        if (*board != '/')
            cells[count++] = (*board == 'X') + 2 * (*board == 'O');
    }
    return cells;
}

/* A failure prints its board. */
static inline void expect_result(ttt_shape shape, const int *cells, const char *who, int got,
                                 int wanted)
{
    if (got == wanted)
        return;
    char flat[TTT_FLAT_SIZE] = "";
    ttt_flatten(shape, cells, flat, sizeof flat);
    fail_msg("%s gives %d, not %d, for %s with k = %d", who, got, wanted, flat, shape.k);
}

#endif
