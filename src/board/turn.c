/*
 * Could a game reach this board, and whose turn is it?
 *
 * It could when the counts fit the order of play, at most one player has a line, that player moved
 * last, and one cell lies in all of that player's lines. Take that cell away and no line is left,
 * so the other marks can have been played in any order.
 */
#include "board/board.h"

#include <string.h>

/* How many lines a player has, and the most of them that pass through any one cell. */
struct line_counts {
    int in_all, through_one_cell;
};

static bool has_line(ttt_shape shape, const int *cells, int row, int column, struct ttt_way way)
{
    int last_row = row + way.down * (shape.k - 1);
    int last_column = column + way.right * (shape.k - 1);
    if (last_row >= shape.rows || last_column < 0 || last_column >= shape.columns)
        return false;
    for (int i = 1; i < shape.k; i++) {
        int cell = (row + i * way.down) * shape.columns + column + i * way.right;
        if (cells[cell] != cells[row * shape.columns + column])
            return false;
    }
    return true;
}

static void count_lines(ttt_shape shape, const int *cells, struct line_counts by_player[3])
{
    short lines_through[TTT_MAX_CELLS];
    const int size = shape.rows * shape.columns;
    memset(lines_through, 0, (size_t)size * sizeof *lines_through);

    for (int cell = 0; cell < size; cell++) {
        struct line_counts *counts = &by_player[cells[cell]];
        for (int direction = 0; direction < TTT_DIRECTIONS && cells[cell] != TTT_EMPTY;
             direction++) {
            const struct ttt_way way = TTT_WAYS[direction];
            if (!has_line(shape, cells, cell / shape.columns, cell % shape.columns, way))
                continue;
            counts->in_all++;
            for (int i = 0; i < shape.k; i++) {
                int through = ++lines_through[cell + i * (way.down * shape.columns + way.right)];
                if (through > counts->through_one_cell)
                    counts->through_one_cell = through;
            }
        }
    }
}

/* Whose turn it would be if nobody had won, when X has `lead` more marks than O. */
static int turn_by_counts(int lead, int first)
{
    if (lead > 1)
        return TTT_ILLEGAL_X_WENT_TWICE;
    if (lead == 1)
        return first == TTT_O ? TTT_ILLEGAL_X_STARTED : TTT_O;
    if (lead == -1)
        return first == TTT_X ? TTT_ILLEGAL_O_STARTED : TTT_X;
    return lead == 0 ? first : TTT_ILLEGAL_O_WENT_TWICE;
}

int ttt_turn(ttt_shape shape, const int *cells, int first)
{
    int error = ttt_validate(shape, cells);
    if (error)
        return error;
    if (first < TTT_X || first > TTT_ANY)
        return TTT_ERROR_PLAYER;

    int x = 0;
    int o = 0;
    for (size_t i = 0; i < ttt_cell_count(shape); i++) {
        x += cells[i] == TTT_X;
        o += cells[i] == TTT_O;
    }
    int turn = turn_by_counts(x - o, first);
    if (turn < 0)
        return turn;

    struct line_counts lines[3] = {{0, 0}};
    count_lines(shape, cells, lines);
    if (!lines[TTT_X].in_all && !lines[TTT_O].in_all)
        return x + o < shape.rows * shape.columns ? turn : 0;
    if (lines[TTT_X].in_all && lines[TTT_O].in_all)
        return TTT_ILLEGAL_BOTH_WON;

    int winner = lines[TTT_X].in_all ? TTT_X : TTT_O;
    if (turn == winner)
        return TTT_ILLEGAL_MOVE_AFTER_WIN;
    return lines[winner].through_one_cell == lines[winner].in_all ? 0 : TTT_ILLEGAL_WON_TWICE;
}
