#include "tool/game/line.h"

#include <string.h>

const char *direction_name(int direction)
{
    static const char *const names[] = {"row", "column", "diagonal", "anti-diagonal"};
    return names[direction];
}

bool line_from(ttt_shape shape, int cell, int direction, int *line)
{
    int row = cell / shape.columns;
    int column = cell % shape.columns;
    for (int i = 0; i < shape.k; i++) {
        if (row >= shape.rows || column < 0 || column >= shape.columns)
            return false;
        line[i] = row * shape.columns + column;
        row += WAYS[direction].down;
        column += WAYS[direction].right;
    }
    return true;
}

int count_lines(ttt_shape shape, int direction)
{
    int line[TTT_MAX_SIDE];
    int count = 0;
    for (int cell = 0; cell < cell_count(shape); cell++) {
        if (line_from(shape, cell, direction, line))
            count++;
    }
    return count;
}

void lay_line(ttt_shape shape, const int *line, int player, int *cells)
{
    memset(cells, 0, board_bytes(shape));
    for (int i = 0; i < shape.k; i++)
        cells[line[i]] = player;
}

bool line_has_cell(ttt_shape shape, const int *line, int cell)
{
    for (int i = 0; i < shape.k; i++) {
        if (line[i] == cell)
            return true;
    }
    return false;
}

int direction_of(ttt_shape shape, const int *line)
{
    const int first = line[0];
    const int last = line[shape.k - 1];
    if (first / shape.columns == last / shape.columns)
        return ROW;
    if (first % shape.columns == last % shape.columns)
        return COLUMN;
    return first % shape.columns < last % shape.columns ? DIAGONAL : ANTI_DIAGONAL;
}

struct phrase name_line(ttt_shape shape, const int *line)
{
    const int direction = direction_of(shape, line);
    const char *kind = direction_name(direction);
    const int row = line[0] / shape.columns + 1;
    const int column = line[0] % shape.columns + 1;
    const bool spans_rows = shape.k == shape.rows;
    const bool spans_columns = shape.k == shape.columns;

    if ((direction == ROW && spans_columns) || (direction == COLUMN && spans_rows))
        return phrase("%s %d", kind, direction == ROW ? row : column);
    if (spans_rows && spans_columns)
        return phrase("the %s", kind);
    return phrase("the %s from row %d, column %d", kind, row, column);
}

bool is_all_one_mark(ttt_shape shape, const int *cells, const int *line)
{
    for (int i = 1; i < shape.k; i++) {
        if (cells[line[i]] != cells[line[0]])
            return false;
    }
    return true;
}

int next_line_held(ttt_shape shape, const int *cells, int players, int from, int *line)
{
    for (int number = from; number < cell_count(shape) * DIRECTIONS; number++) {
        const int cell = number / DIRECTIONS;
        const int direction = number % DIRECTIONS;
        if (includes(players, cells[cell]) && direction < count_directions(shape) &&
            line_from(shape, cell, direction, line) && is_all_one_mark(shape, cells, line))
            return number;
    }
    return -1;
}

bool find_line(ttt_shape shape, const int *cells, int players, int *line)
{
    return next_line_held(shape, cells, players, 0, line) >= 0;
}

bool is_in_line(ttt_shape shape, const int *cells, int cell)
{
    const ttt_coding ints = {sizeof(int), TTT_X, TTT_O, TTT_EMPTY};
    return ttt_wins_at(shape, ints, cells, cell / shape.columns, cell % shape.columns) > 0;
}

int players_with_lines(const ttt_checker *checker, ttt_shape shape, const int *cells)
{
    int result = ttt_check(checker, cells);
    if (result == TTT_UNFINISHED || result == TTT_DRAW)
        return NOBODY;
    if (result != TTT_O_WINS)
        return result;

    /* A win for O says nothing about X, so judge the board again without O's marks. */
    int x_alone[MAX_CELLS];
    for (int i = 0; i < cell_count(shape); i++)
        x_alone[i] = cells[i] == TTT_X ? TTT_X : TTT_EMPTY;
    result = ttt_check(checker, x_alone);
    if (!is_verdict(result))
        return result;
    return result == TTT_X_WINS ? TTT_ANY : TTT_O;
}
