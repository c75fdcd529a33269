/* Which shapes and cells the library accepts. */
#include "board/board.h"

int ttt_validate(ttt_shape shape, const int *cells)
{
    if (!cells)
        return TTT_ERROR_NULL;
    if (!ttt_shape_is_valid(shape))
        return TTT_ERROR_SHAPE;
    return ttt_cells_are_valid(cells, ttt_cell_count(shape)) ? 0 : TTT_ERROR_CELL;
}
