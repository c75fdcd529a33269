/* 3x3 only: read the board as a number in base 3, and look up what the regex said about it. */
#include "engines/engine.h"

#include <stdlib.h>

enum { CELLS = 9, BOARDS = 19683 };

static int prepare(ttt_shape shape, void **state)
{
    if (!ttt_is_classic(shape))
        return TTT_ERROR_UNSUPPORTED;
    signed char *table = malloc(BOARDS);
    if (!table)
        return TTT_ERROR_MEMORY;
    *state = table;

    for (int number = 0; number < BOARDS; number++) {
        int board[3][3];
        for (int i = CELLS - 1, rest = number; i >= 0; i--, rest /= 3)
            board[i / 3][i % 3] = rest % 3;
        int result = ttt_is_solved(board);
        if (result < TTT_UNFINISHED)
            return result;
        table[number] = (signed char)result;
    }
    return 0;
}

static void judge(const void *state, ttt_shape shape, const int *cells, size_t count, int *results)
{
    (void)shape;
    const signed char *table = state;
    for (size_t board = 0; board < count; board++) {
        int number = 0;
        for (int i = 0; i < CELLS; i++)
            number = number * 3 + *cells++;
        results[board] = (int)table[number];
    }
}

const struct ttt_engine ttt_engine_table = {
    .name = "table", .prepare = prepare, .release = free, .judge = judge};
