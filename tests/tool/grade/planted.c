/* A right checker, with the bugs that BUGS names planted in it. */
enum {
    NO_ANTI_DIAGONAL = 1,
    NO_LAST_ROW = 2,    /* of the lines along a row */
    NO_LAST_COLUMN = 4, /* of the lines down a column */
    O_NEVER_WINS = 8,
    FULL_FIRST = 16, /* it calls a full board a draw, before it looks for lines */
    O_LACKS_DIAGONAL = 32,
    ROWS_END_EARLY = 64,       /* no line along a row reaches the last column */
    ALWAYS_X = 128,            /* it says 1 for any win */
    EMPTY_IS_UNFINISHED = 256, /* it stops at an empty line, and says -1 */
    EMPTY_IS_A_DRAW = 512,     /* the same, but it says 0 */
    FIRST_CELL_ONLY = 1024,    /* it tries only the lines from the first cell */
    NEEDS_TWO_LINES = 2048     /* as six in a row is, where five should win */
};
#ifndef BUGS
#define BUGS 0
#endif

static int has_bug(int bug)
{
    return (BUGS & bug) != 0;
}

static int has_line_from(const int *cells, int rows, int columns, int k, int cell, int direction)
{
    static const int ways[4][2] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};
    const int player = cells[cell];
    int row = cell / columns;
    int column = cell % columns;
    if ((has_bug(NO_ANTI_DIAGONAL) && direction == 3) ||
        (has_bug(NO_LAST_ROW) && direction == 0 && row == rows - 1) ||
        (has_bug(NO_LAST_COLUMN) && direction == 1 && column == columns - 1) ||
        (has_bug(O_NEVER_WINS) && player == 2) ||
        (has_bug(O_LACKS_DIAGONAL) && player == 2 && direction == 2) ||
        (has_bug(ROWS_END_EARLY) && direction == 0 && column + k == columns))
        return 0;
    for (int i = 0; i < k; i++, row += ways[direction][0], column += ways[direction][1]) {
        if (row >= rows || column < 0 || column >= columns ||
            cells[row * columns + column] != player)
            return 0;
    }
    return 1;
}

int check(const int *cells, int rows, int columns, int k)
{
    int is_full = 1;
    for (int cell = 0; cell < rows * columns; cell++)
        is_full = is_full && cells[cell];
    const int starts = has_bug(FIRST_CELL_ONLY) ? 1 : rows * columns;
    int lines = 0;
    for (int i = 0; i < starts * 4 && !(is_full && has_bug(FULL_FIRST)); i++) {
        if (!has_line_from(cells, rows, columns, k, i / 4, i % 4))
            continue;
        if (!cells[i / 4] && has_bug(EMPTY_IS_UNFINISHED | EMPTY_IS_A_DRAW))
            return has_bug(EMPTY_IS_A_DRAW) ? 0 : -1;
        if (cells[i / 4] && ++lines > has_bug(NEEDS_TWO_LINES))
            return has_bug(ALWAYS_X) ? 1 : cells[i / 4];
    }
    return is_full ? 0 : -1;
}
