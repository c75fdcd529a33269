/* Which shapes and cells the library accepts. */
#include "board/board.h"

static bool is_between_1_and(int most, int value)
{
    return value >= 1 && value <= most;
}

bool ttt_shape_is_valid(ttt_shape shape)
{
    int longer = shape.rows > shape.columns ? shape.rows : shape.columns;
    return is_between_1_and(TTT_MAX_SIDE, shape.rows) &&
           is_between_1_and(TTT_MAX_SIDE, shape.columns) && is_between_1_and(longer, shape.k);
}

int ttt_validate(ttt_shape shape, const int *cells)
{
    if (!cells)
        return TTT_ERROR_NULL;
    if (!ttt_shape_is_valid(shape))
        return TTT_ERROR_SHAPE;
    return ttt_cells_are_valid(cells, ttt_cell_count(shape)) ? 0 : TTT_ERROR_CELL;
}
