/* A line outside any brackets is a board, a grid's row, a rule, a title, filler or an error. */
#ifndef UNBRACKETED_H
#define UNBRACKETED_H

#include "input/grid.h"
#include "input/table.h"

/* Starts as all zeros, but for `in`. */
struct unbracketed {
    struct reading *in;
    struct grid grid;
    struct table table;
    bool after_row;    /* the line before was a grid's */
    bool holds_dashes; /* `draft` is a line of dashes, which is a rule if a row follows */

    struct draft draft;
    struct cut row, board;
    char label[RECORD_LIMIT];
};

/* `text` is the current line, without its comment. */
void read_unbracketed(struct unbracketed *unbracketed, struct span text);

/* What the text would hold as a one-line record. Nothing is delivered or remembered. */
struct finding find_board(struct unbracketed *unbracketed, struct span text);

/* Ends what earlier lines left open, because the next is not a row. */
void end_block(struct unbracketed *unbracketed);

#endif
