/*
 * Boards in brackets, as JSON, C, Python and NumPy write them, on any number of lines. A pair of
 * brackets is known by what it holds: cells make a row or a flat board, rows make a board, and
 * boards make a list, which can be endless.
 */
#ifndef ARRAY_H
#define ARRAY_H

#include "tool/input/items.h"
#include "tool/input/table_row.h"

struct array {
    struct span rest; /* tokens of this line that are still to be read */
    int depth;
    size_t skipping; /* brackets still to be closed in a record that was refused */
    size_t length;   /* bytes in this record so far */
    bool in_leaf;    /* the innermost brackets have held no others */
    bool after_comma, in_comment;
    bool after_record;     /* on this line of text */
    bool is_assigned;      /* an equals sign stands before it, as in source code */
    bool doubles_quotes;   /* it stands in a quoted field of a table */
    bool has_closer_ahead; /* the next bracket, on a later line, is known to be one that closes */
    bool is_complete;      /* the board has all its cells, but a label may still come */
    int row_start;         /* how many cells the board had when those brackets opened */
    struct place inner, outer; /* of those brackets, and of the ones before */
    struct span name;          /* what stands before the line's first array */
    struct field label;
    struct draft board, scratch;
};

void array_begin(struct array *array);
bool array_is_open(const struct array *array);

/* Whether this line shows that the open brackets were never closed. It may look ahead. */
bool array_is_cut_short(struct array *array, struct lines *lines, struct lexer *in,
                        const struct table *table);

/* Gives it the tokens of a line, or of a piece of one, from `start` on. */
void array_start_line(struct array *array, const struct lexer *in, const char *start);

/*
 * Reads on in `rest`. Returns a record, with its label in `label`, or NULL at the end of the line,
 * or half-way through a piece of an unfinished one.
 */
const struct draft *array_next(struct array *array, const struct lexer *in);

/* Forgets any open brackets, and returns their error, or NULL. */
const struct draft *array_end(struct array *array, const struct lexer *in);

#endif
