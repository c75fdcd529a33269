/* The ways in which ttt shows a board: on one line, and as a drawing. */
#ifndef DRAW_H
#define DRAW_H

#include "tool/base/terminal.h"
#include "tool/game/cells.h"

/* A board as "001-012-210". */
struct flat {
    char text[TTT_FLAT_SIZE];
};
struct flat flat_of(ttt_shape shape, const int *cells);

/* Writes a board as "[[0,0,1],[0,1,2],[2,1,0]]" and a line end, and returns the place after it. */
enum { ARRAY_SIZE = 2 * MAX_CELLS + 2 * TTT_MAX_SIDE + 4 };
char *write_array(ttt_shape shape, const int *cells, char *end);

/* The ink of a cell, or of a verdict. */
static inline enum ink ink_of(int player)
{
    return player == TTT_X ? YELLOW : player == TTT_O ? CYAN : PLAIN;
}

/* How many columns a cell takes: "XXO", "X X O" or " X [X] O". */
enum spacing { PACKED = 1, SPACED = 2, ROOMY = 3 };

/* ROOMY, unless the board would then be too wide for the screen. */
enum spacing spacing_for(ttt_shape shape);

struct drawing {
    ttt_shape shape;
    const int *cells;
    enum spacing spacing;

    /* Each is NULL, or a board that marks the cells to colour. If ROOMY, they get [X] or (X). */
    const int *matched, *missed;
};

/* Draws one row, with no space or line end after it. Returns its width. */
int draw_row(const struct drawing *drawing, int row);

void draw_board(ttt_shape shape, const int *cells);

#endif
