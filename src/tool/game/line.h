/* Lines on a board, in a player's terms. Cells are numbered row by row from 0. */
#ifndef LINE_H
#define LINE_H

#include "tool/base/span.h"
#include "tool/game/cells.h"

/* In the order of a pattern's alternatives. */
enum direction { ROW, COLUMN, DIAGONAL, ANTI_DIAGONAL, DIRECTIONS };

/* From one cell of a line to the next. */
struct way {
    int down, right;
};
static const struct way WAYS[DIRECTIONS] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

const char *direction_name(int direction);

/* A line of one mark has no direction, so it counts only as a row. */
static inline int count_directions(ttt_shape shape)
{
    return shape.k > 1 ? DIRECTIONS : 1;
}

/* Fills in the k cells of the line that starts at `cell`, or returns false if none fits there. */
bool line_from(ttt_shape shape, int cell, int direction, int *line);

int count_lines(ttt_shape shape, int direction);

/* Makes the board on which the player has this line, and there is nothing else. */
void lay_line(ttt_shape shape, const int *line, int player, int *cells);

bool line_has_cell(ttt_shape shape, const int *line, int cell);

/* Whether the cells of the line all hold the same, which may be nothing. */
bool is_all_one_mark(ttt_shape shape, const int *cells, const int *line);

int direction_of(ttt_shape shape, const int *line);

/* "row 2", "the diagonal", or on a larger board "the diagonal from row 1, column 3". */
struct phrase name_line(ttt_shape shape, const int *line);

/* Fills in the first line that one of `players` has, or returns false. */
bool find_line(ttt_shape shape, const int *cells, int players, int *line);

/*
 * A line's number is DIRECTIONS times its first cell, plus its direction. This is find_line for
 * those from the number `from` on. It returns the line's number, or -1.
 */
int next_line_held(ttt_shape shape, const int *cells, int players, int from, int *line);

/* Whether the mark in this cell is one of k in a row. */
bool is_in_line(ttt_shape shape, const int *cells, int cell);

/* Who has a line: NOBODY, TTT_X, TTT_O or, for both, TTT_ANY. Or an error. */
int players_with_lines(const ttt_checker *checker, ttt_shape shape, const int *cells);

#endif
