/* The direct check: from every mark, walk each way in which a line would fit on the board. */
#include "engines/engine.h"

static bool starts_line(const int *cell, int k, ptrdiff_t step)
{
    for (int i = 1; i < k; i++) {
        if (cell[i * step] != *cell)
            return false;
    }
    return true;
}

/* Lines go right or down from their first cell, so four directions are enough. */
static inline bool starts_any_line(ttt_shape shape, const int *cell, int row, int column)
{
    const bool fits_right = column + shape.k <= shape.columns;
    const bool fits_left = column + 1 >= shape.k;
    const bool fits_down = row + shape.k <= shape.rows;
    return (fits_right && starts_line(cell, shape.k, 1)) ||
           (fits_down && starts_line(cell, shape.k, shape.columns)) ||
           (fits_down && fits_right && starts_line(cell, shape.k, shape.columns + 1)) ||
           (fits_down && fits_left && starts_line(cell, shape.k, shape.columns - 1));
}

static inline int verdict(ttt_shape shape, const int *cell)
{
    bool x_has_line = false;
    bool full = true;
    for (int row = 0; row < shape.rows; row++) {
        for (int column = 0; column < shape.columns; column++, cell++) {
            if (*cell == TTT_EMPTY) {
                full = false;
            } else if (starts_any_line(shape, cell, row, column)) {
                if (*cell == TTT_O)
                    return TTT_O_WINS;
                x_has_line = true; /* but O still wins, if O has a line further on */
            }
        }
    }
    if (x_has_line)
        return TTT_X_WINS;
    return full ? TTT_DRAW : TTT_UNFINISHED;
}

static void judge(const void *state, ttt_shape shape, const int *cells, size_t count, int *results)
{
    (void)state;
    /* Given constants, the compiler unrolls the loops into the 8 tests that one writes for 3x3. */
    bool classic = ttt_is_classic(shape);
    for (size_t i = 0; i < count; i++, cells += ttt_cell_count(shape))
        results[i] = classic ? verdict(TTT_CLASSIC, cells) : verdict(shape, cells);
}

const struct ttt_engine ttt_engine_loop = {.name = "loop", .judge = judge};
