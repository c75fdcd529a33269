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

static inline int verdict(int rows, int columns, int k, const int *cell)
{
    bool x_has_line = false;
    bool full = true;
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++, cell++) {
            if (*cell == TTT_EMPTY) {
                full = false;
                continue;
            }
            bool right = column + k <= columns;
            bool left = column + 1 >= k;
            bool down = row + k <= rows;
            if ((right && starts_line(cell, k, 1)) || (down && starts_line(cell, k, columns)) ||
                (down && right && starts_line(cell, k, columns + 1)) ||
                (down && left && starts_line(cell, k, columns - 1))) {
                if (*cell == TTT_O)
                    return TTT_O_WINS;
                x_has_line = true; /* but a line of O's further on would outrank it */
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
    for (size_t i = 0; i < count; i++, cells += ttt_cell_count(shape)) {
        results[i] =
            classic ? verdict(3, 3, 3, cells) : verdict(shape.rows, shape.columns, shape.k, cells);
    }
}

const struct ttt_engine ttt_engine_loop = {"loop", NULL, NULL, judge};
