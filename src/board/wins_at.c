/* Has the last move won? From its cell, count the same mark both ways in each direction. */
#include "board/coding.h"

static bool is_on_board(ttt_shape shape, int row, int column)
{
    return row >= 0 && row < shape.rows && column >= 0 && column < shape.columns;
}

int ttt_wins_at(ttt_shape shape, ttt_coding coding, const void *board, int row, int column)
{
    const int error = ttt_validate_coded(shape, coding, board);
    if (error)
        return error;
    if (!is_on_board(shape, row, column))
        return TTT_ERROR_PLACE;

    const uint64_t x = ttt_at_width(coding.x, coding.size);
    const uint64_t o = ttt_at_width(coding.o, coding.size);
    const uint64_t empty = ttt_at_width(coding.empty, coding.size);
    const uint64_t mark = ttt_load(board, coding.size, row * shape.columns + column);
    if (mark != x && mark != o)
        return mark == empty ? 0 : TTT_ERROR_CELL;

    bool has_line = false;
    bool has_bad_cell = false;
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++) {
        int run = 1;
        for (int sign = -1; sign <= 1; sign += 2) {
            const int down = sign * TTT_STEPS[direction].down;
            const int right = sign * TTT_STEPS[direction].right;
            uint64_t next = mark;
            for (int r = row + down, c = column + right; next == mark && is_on_board(shape, r, c);
                 r += down, c += right) {
                next = ttt_load(board, coding.size, r * shape.columns + c);
                run += next == mark;
            }
            has_bad_cell |= (next != x) & (next != o) & (next != empty);
        }
        has_line |= run >= shape.k;
    }
    if (has_bad_cell)
        return TTT_ERROR_CELL;
    return !has_line ? 0 : mark == x ? TTT_X : TTT_O;
}
