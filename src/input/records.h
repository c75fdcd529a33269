/* Stage 3: lines become records. This decides which form each line belongs to, or skips it. */
#ifndef RECORDS_H
#define RECORDS_H

#include "input/brackets.h"
#include "input/grid.h"
#include "input/table.h"

/* Starts as all zeros, but for what `in` says about the source. */
struct records {
    struct reading in;
    struct brackets brackets;
    struct grid grid;
    struct table table;

    bool has_text;
    bool after_row;     /* the line before was a grid's */
    bool holds_dashes;  /* `draft` is a line of dashes, which is a rule if a row follows */
    bool in_long_array; /* the pieces of this line go to `brackets` */

    struct draft draft;
    struct cut row, board;
    char label[RECORD_LIMIT];
};

/* Reads a line. Of an unfinished piece, returns the part that has to wait for the next. */
struct span records_read(struct records *records, const struct line *line);

void records_end(struct records *records);

/* Whether a record of one line has just ended, so that another like it needs no care. */
bool records_are_settled(const struct records *records);

#endif
