#include "tool/game/full_board.h"

#include "tool/game/line.h"

static void swap(int *cells, int a, int b)
{
    const int kept = cells[a];
    cells[a] = cells[b];
    cells[b] = kept;
}

/*
 * Marks are laid in pairs, like bricks in a wall, so that no three are in a line:
 *
 *     X O O X X O O
 *     O X X O O X X
 *     X O O X X O O
 *
 * The starter must have as many marks as the other player, or one more. A row of 3, 7, 11... cells
 * has one too few of its first mark, so at those widths the other player's mark comes first.
 *
 * A board of one row just alternates, which will do even for k = 2. So does a single column.
 */
static void lay_bricks(ttt_shape shape, int starter, int *cells)
{
    const int first_mark = shape.rows > 1 && shape.columns % 4 == 3 ? opponent(starter) : starter;
    for (int cell = 0; cell < cell_count(shape); cell++) {
        const int row = cell / shape.columns;
        const int column = cell % shape.columns;
        const int brick = shape.rows == 1 ? column : (column + 1) / 2 + row;
        cells[cell] = brick % 2 == 0 ? first_mark : opponent(first_mark);
    }
}

void make_draw(uint64_t *seed, ttt_shape shape, int starter, int *cells)
{
    lay_bricks(shape, starter, cells);

    /* Mix it up. A swap keeps the counts, and is undone if it makes a line. */
    for (int cell = 0; cell < cell_count(shape); cell++) {
        const int other = pick(seed, cell_count(shape));
        swap(cells, cell, other);
        if (is_in_line(shape, cells, cell) || is_in_line(shape, cells, other))
            swap(cells, cell, other);
    }
}

/*
 * `cell` is in the line and holds a mark of the loser's. This swaps it with one of the winner's
 * marks from outside the line, chosen so that the swap gives the loser no line.
 */
static void fetch_mark(uint64_t *seed, ttt_shape shape, const int *line, int cell, int *cells)
{
    const int winner = opponent(cells[cell]);
    const int start = pick(seed, cell_count(shape));
    for (int i = 0; i < cell_count(shape); i++) {
        const int other = (start + i) % cell_count(shape);
        if (cells[other] != winner || line_has_cell(shape, line, other))
            continue;
        swap(cells, cell, other);
        if (!is_in_line(shape, cells, other))
            return;
        swap(cells, cell, other);
    }
}

void turn_draw_into_win(uint64_t *seed, ttt_shape shape, int player, int *cells)
{
    int line[TTT_MAX_SIDE];
    int start, direction;
    do { /* every size has a line somewhere */
        start = pick(seed, cell_count(shape));
        direction = pick(seed, DIRECTIONS);
    } while (!line_from(shape, start, direction, line));

    for (int i = 0; i < shape.k; i++) {
        if (cells[line[i]] != player)
            fetch_mark(seed, shape, line, line[i], cells);
    }
}
