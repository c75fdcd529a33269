/* Has the last move won? From its cell, count the same mark both ways in each direction. */
#include "board/coding.h"

struct move {
    ttt_shape shape;
    size_t cell_size;
    const void *board;
    int row, column;
    uint64_t mark, opponent, empty; /* the values that a cell may hold */
};

/* How many steps fit before the edge, along one side of the board. A step is -1, 0 or 1. */
TTT_INLINE int room_along(int side, int place, int step)
{
    if (step == 0)
        return TTT_MAX_SIDE;
    return step > 0 ? side - 1 - place : place;
}

/* Knowing this beforehand spares the walk a test of all four edges at each step. */
TTT_INLINE int room_for_walk(const struct move *move, int down, int right)
{
    const int rows = room_along(move->shape.rows, move->row, down);
    const int columns = room_along(move->shape.columns, move->column, right);
    return rows < columns ? rows : columns;
}

/* Goes one way from the move, and returns how many more of its mark lie there. */
TTT_INLINE int walk(const struct move *move, int down, int right, bool *has_bad_cell)
{
    const int room = room_for_walk(move, down, right);
    ptrdiff_t index = move->row * move->shape.columns + move->column;
    int marks = 0;
    for (; marks < room; marks++) {
        index += down * move->shape.columns + right;
        const uint64_t cell = ttt_load(move->board, move->cell_size, index);
        if (cell != move->mark) {
            /* This is & and not &&, since a processor would often guess the branch wrong. */
            *has_bad_cell |= (cell != move->opponent) & (cell != move->empty);
            break;
        }
    }
    return marks;
}

TTT_INLINE int wins_at(ttt_shape shape, ttt_coding coding, const void *board, int row, int column)
{
    const int error = ttt_validate_coded(shape, coding, board);
    if (error)
        return error;
    if (row < 0 || row >= shape.rows || column < 0 || column >= shape.columns)
        return TTT_ERROR_PLACE;

    const struct ttt_marks marks = ttt_marks_of(coding);
    const uint64_t mark = ttt_load(board, coding.size, row * shape.columns + column);
    if (mark == marks.empty)
        return 0;
    if ((mark != marks.x) & (mark != marks.o))
        return TTT_ERROR_CELL;

    const uint64_t opponent = mark == marks.x ? marks.o : marks.x;
    const struct move move = {shape, coding.size, board, row, column, mark, opponent, marks.empty};
    bool has_line = false;
    bool has_bad_cell = false;
#pragma GCC unroll 4
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++) {
        const struct ttt_way way = TTT_WAYS[direction];
        const int behind = walk(&move, -way.down, -way.right, &has_bad_cell);
        const int ahead = walk(&move, way.down, way.right, &has_bad_cell);
        has_line |= behind + 1 + ahead >= shape.k;
    }
    if (has_bad_cell)
        return TTT_ERROR_CELL;
    if (!has_line)
        return 0;
    return mark == marks.x ? TTT_X : TTT_O;
}

TTT_INLINE ttt_coding with_size(ttt_coding coding, size_t size)
{
    coding.size = size;
    return coding;
}

/* Each size of cell gets its own copy of the code, so that no step has to ask for the size. */
int ttt_wins_at(ttt_shape shape, ttt_coding coding, const void *board, int row, int column)
{
    switch (coding.size) {
    case 1: return wins_at(shape, with_size(coding, 1), board, row, column);
    case 2: return wins_at(shape, with_size(coding, 2), board, row, column);
    case 4: return wins_at(shape, with_size(coding, 4), board, row, column);
    case 8: return wins_at(shape, with_size(coding, 8), board, row, column);
    default: return ttt_validate_coded(shape, coding, board); /* which is an error */
    }
}
