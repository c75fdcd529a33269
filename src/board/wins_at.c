/* Has the last move won? From its cell, count the same mark both ways in each direction. */
#include "board/coding.h"

struct move {
    ttt_shape shape;
    size_t cell_size;
    const void *board;
    int row, column;
    uint64_t mark, opponent, empty; /* the values that a cell may hold */
};

/* How many steps fit before the end of a row or column of this length. A step is -1, 0 or 1. */
TTT_INLINE int room_along(int length, int position, int step)
{
    if (step == 0)
        return TTT_MAX_SIDE;
    return step > 0 ? length - 1 - position : position;
}

/* Knowing this beforehand spares the walk a test of all four edges at each step. */
TTT_INLINE int room_for_walk(const struct move *move, int down, int right)
{
    const int vertical = room_along(move->shape.rows, move->row, down);
    const int horizontal = room_along(move->shape.columns, move->column, right);
    return vertical < horizontal ? vertical : horizontal;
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

/*
 * The rest is only for speed. Each size of cell, in each of three well-known games, gets a copy of
 * the code above in which those sizes are constants.
 */
TTT_INLINE int wins_at_with_size(size_t cell_size, ttt_shape shape, ttt_coding coding,
                                 const void *board, int row, int column)
{
    coding.size = cell_size;
    if (ttt_is_classic(shape))
        return wins_at(TTT_CLASSIC, coding, board, row, column);
    if (ttt_is_same_shape(shape, TTT_CONNECT_FOUR))
        return wins_at(TTT_CONNECT_FOUR, coding, board, row, column);
    if (ttt_is_same_shape(shape, TTT_GOMOKU))
        return wins_at(TTT_GOMOKU, coding, board, row, column);
    return wins_at(shape, coding, board, row, column);
}

int ttt_wins_at(ttt_shape shape, ttt_coding coding, const void *board, int row, int column)
{
    switch (coding.size) {
    case 1: return wins_at_with_size(1, shape, coding, board, row, column);
    case 2: return wins_at_with_size(2, shape, coding, board, row, column);
    case 4: return wins_at_with_size(4, shape, coding, board, row, column);
    case 8: return wins_at_with_size(8, shape, coding, board, row, column);
    default: return ttt_validate_coded(shape, coding, board); /* which is an error */
    }
}
