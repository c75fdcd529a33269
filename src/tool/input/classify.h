/* Says what a line is, given its context. reader.c then acts on it. */
#ifndef CLASSIFY_H
#define CLASSIFY_H

#include "tool/input/context.h"

struct classified {
    enum line_kind {
        UNDECIDED, /* which classify never returns */
        COMMENT_LINE,
        GAP_LINE,     /* it is empty, or is the code round an array */
        SKIPPED_LINE, /* strokes that are no part of a run */
        TITLE_LINE,
        COUNT_LINE,
        ARRAY_LINE,
        GRID_LINE,  /* a row or a divider */
        RECORD_LINE /* a board on one line, or an error */
    } kind;
    enum fault_kind doubt; /* why a RECORD_LINE is refused, if its cells do not say */
    const char *array;     /* where an ARRAY_LINE's array begins */
    struct one_line board; /* of a RECORD_LINE, or of strokes that were not taken for a board */
};

/* The line's tokens without its comment. */
struct span without_comment(const struct context *context);

/* Cells are too large to return, so `cells` gets a RECORD_LINE's board, or a GRID_LINE's row. */
struct classified classify(const struct context *context, struct span tokens, struct draft *cells);

/* Whether boards in `layout` would write their empty board as `strokes` are written. */
bool fits_empty_board(const struct layout *layout, const struct layout *strokes);

#endif
