/*
 * Bits, with no branch that depends on a cell. This is the oracle that the other engines are
 * tested against, so it uses none of their code, strides or tables: no string, and no dashes.
 */
#include "engines/engine.h"

#include <stdint.h>

static int verdict(bool o_has_line, bool x_has_line, bool full)
{
    static const int verdicts[2][2][2] = {{{TTT_UNFINISHED, TTT_DRAW}, {TTT_X_WINS, TTT_X_WINS}},
                                          {{TTT_O_WINS, TTT_O_WINS}, {TTT_O_WINS, TTT_O_WINS}}};
    return verdicts[o_has_line][x_has_line][full];
}

/*
 * X is binary 01 and O is 10. AND three cells together and a bit survives only if all three hold
 * the same mark, so one pass over the 8 lines serves both players.
 */
static int judge_3x3(const int *c)
{
    int lines = (c[0] & c[1] & c[2]) | (c[3] & c[4] & c[5]) | (c[6] & c[7] & c[8]) |
                (c[0] & c[3] & c[6]) | (c[1] & c[4] & c[7]) | (c[2] & c[5] & c[8]) |
                (c[0] & c[4] & c[8]) | (c[2] & c[4] & c[6]);
    int filled = c[0] * c[1] * c[2] * c[3] * c[4] * c[5] * c[6] * c[7] * c[8];
    return verdict(lines & TTT_O, lines & TTT_X, filled);
}

/*
 * On any other board a player's row is one word, with a bit for each column.
 *
 *     row r         . 1 1 .       AND k rows together, and a bit survives where a column is
 *     shifted       . . 1 1       complete. Shift the result by one column before each AND, and
 *     row r + 1     1 . . 1       it survives where a diagonal ends.
 *     AND           . . . 1
 */
static inline uint64_t descents(const uint64_t *marks, int rows, int k)
{
    uint64_t found = 0;
    for (int r = 0; r + k <= rows; r++) {
        uint64_t down = marks[r]; // NOLINT(clang-analyzer-core.uninitialized.Assign): k >= 1
        uint64_t falling = down;
        uint64_t rising = down;
        for (int i = 1; i < k; i++) {
            down &= marks[r + i];
            falling = falling << 1 & marks[r + i];
            rising = rising >> 1 & marks[r + i];
        }
        found |= down | falling | rising;
    }
    return found;
}

/*
 * A bit for each column in which a line ends. Within a row, runs of 1 make runs of 2, those make
 * runs of 4, and so on, which uses up `marks`.
 */
static uint64_t line_ends(uint64_t *marks, int rows, int k)
{
    uint64_t found = descents(marks, rows, k);
    int run = 1;
    for (; 2 * run < k; run *= 2) {
        for (int r = 0; r < rows; r++)
            marks[r] &= marks[r] >> run;
    }
    for (int r = 0; r < rows; r++)
        found |= marks[r] & marks[r] >> (k - run);
    return found;
}

static int judge_any(ttt_shape shape, const int *cell)
{
    uint64_t x[TTT_MAX_SIDE];
    uint64_t o[TTT_MAX_SIDE];
    const uint64_t whole_row = UINT64_MAX >> (64 - shape.columns);
    uint64_t filled = whole_row;
    for (int r = 0; r < shape.rows; r++) {
        x[r] = o[r] = 0;
        for (int c = 0; c < shape.columns; c++, cell++) {
            x[r] = x[r] << 1 | (uint64_t)(*cell & 1);
            o[r] = o[r] << 1 | (uint64_t)(*cell >> 1);
        }
        filled &= x[r] | o[r];
    }
    return verdict(line_ends(o, shape.rows, shape.k), line_ends(x, shape.rows, shape.k),
                   filled == whole_row);
}

static void judge(const void *state, ttt_shape shape, const int *cells, size_t count, int *results)
{
    (void)state;
    const int size = shape.rows * shape.columns;
    const bool is_3x3 = shape.rows == 3 && shape.columns == 3 && shape.k == 3;
    for (size_t i = 0; i < count; i++, cells += size)
        results[i] = is_3x3 ? judge_3x3(cells) : judge_any(shape, cells);
}

const struct ttt_engine ttt_engine_bitmask = {.name = "bitmask", .judge = judge};
