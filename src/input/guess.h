/* Guesses about text that cannot be cut into a board. They choose an error, never a verdict. */
#ifndef GUESS_H
#define GUESS_H

#include "input/reader.h"

struct guess {
    bool is_board; /* it was meant as cells, and is neither a title nor prose */
    int rows;      /* 0 unless it falls into rows of one width */
    int cells;     /* in a row, or in all if `rows` is 0 */
    bool has_rows; /* it falls into rows, of whatever widths */
};

struct guess guess_board(const struct dialect *dialect, struct span text);

#endif
