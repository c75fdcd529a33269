/* A line of text, cut as one row of a grid. */
#ifndef ROW_H
#define ROW_H

#include "tool/input/draft.h"

struct row {
    bool is_sound; /* it has a mark or a number for each column */
    bool is_stray; /* it is taken for a row only because it came among rows */

    /* Some grids have a number or a letter at the edge of each row, as a chessboard does. */
    int from; /* the --columns at which the cells then start, or 0 if there is no such edge */
    int edge; /* the value of that number or letter */

    struct excerpt text;
    struct draft cells;
};

void row_read(struct row *row, const struct lexer *in, struct span tokens);
void row_copy(struct row *to, const struct row *from);

/* How many of its cells are neither a mark nor the number of a cell. */
int row_flaws(const struct row *row, const struct lexer *in);

/* Sets `from` and `edge`, if the tokens are a row with an edge. Returns whether they are. */
bool row_find_edge(struct row *row, const struct lexer *in, struct span tokens);

#endif
