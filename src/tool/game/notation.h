/* The two ways in which the program writes a board on one line. */
#ifndef NOTATION_H
#define NOTATION_H

#include "tool/game/cells.h"

/* A board as "001-012-210". */
struct flat {
    char text[TTT_FLAT_SIZE];
};
struct flat flat_of(ttt_shape shape, const int *cells);

/* Writes a board as "[[0,0,1],[0,1,2],[2,1,0]]" and a line end, and returns the place after it. */
enum { ARRAY_SIZE = 2 * MAX_CELLS + 2 * TTT_MAX_SIDE + 4 };
char *write_array(ttt_shape shape, const int *cells, char *end);

#endif
