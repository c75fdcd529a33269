/* Has the last move won? From its cell, count the same mark both ways in each direction. */
#include "board/coding.h"

static bool is_on_board(ttt_shape shape, int row, int column)
{
    return row >= 0 && row < shape.rows && column >= 0 && column < shape.columns;
}

/* From a marked cell, one way: how many more of that mark there are, and the last cell read. */
struct walk {
    int marks;
    uint64_t last_read;
};

static inline struct walk walk(ttt_shape shape, size_t cell_size, const void *board, uint64_t mark,
                               int row, int column, int down, int right)
{
    struct walk walk = {.marks = 0, .last_read = mark};
    for (int r = row + down, c = column + right; is_on_board(shape, r, c); r += down, c += right) {
        walk.last_read = ttt_load(board, cell_size, r * shape.columns + c);
        if (walk.last_read != mark)
            break;
        walk.marks++;
    }
    return walk;
}

/* This is & and not &&, since a processor would often guess the branches wrong. */
static inline bool is_bad_cell(struct ttt_marks marks, uint64_t value)
{
    return (value != marks.x) & (value != marks.o) & (value != marks.empty);
}

int ttt_wins_at(ttt_shape shape, ttt_coding coding, const void *board, int row, int column)
{
    const int error = ttt_validate_coded(shape, coding, board);
    if (error)
        return error;
    if (!is_on_board(shape, row, column))
        return TTT_ERROR_PLACE;

    const struct ttt_marks marks = ttt_marks_of(coding);
    const uint64_t mark = ttt_load(board, coding.size, row * shape.columns + column);
    if (mark == marks.empty)
        return 0;
    if (is_bad_cell(marks, mark))
        return TTT_ERROR_CELL;

    bool has_line = false;
    bool has_bad_cell = false;
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++) {
        const int down = TTT_WAYS[direction].down;
        const int right = TTT_WAYS[direction].right;
        const struct walk back = walk(shape, coding.size, board, mark, row, column, -down, -right);
        const struct walk ahead = walk(shape, coding.size, board, mark, row, column, down, right);
        has_line |= back.marks + 1 + ahead.marks >= shape.k;
        has_bad_cell |= is_bad_cell(marks, back.last_read);
        has_bad_cell |= is_bad_cell(marks, ahead.last_read);
    }
    if (has_bad_cell)
        return TTT_ERROR_CELL;
    if (!has_line)
        return 0;
    return mark == marks.x ? TTT_X : TTT_O;
}
