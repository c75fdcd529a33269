/*
 * Rule 5: boards in brackets, as JSON, C, Python and NumPy write them, on any number of lines.
 * A pair of brackets is known by what it holds when it closes: cells make a row or a flat board,
 * rows make a board, and boards make a list, which can be endless.
 */
#ifndef ARRAY_H
#define ARRAY_H

#include "tool/input/cut.h"

/* What stands beside a board. */
struct trailer {
    struct field label;
    struct span rest; /* of the line after it; NULL if it is in a list, or follows another */
};

struct array {
    struct span rest; /* tokens of this line that are still to be read */
    int depth;
    size_t skipping; /* brackets still to be closed in a record that was refused */
    size_t length;   /* bytes in this record so far */
    bool in_leaf;    /* the innermost brackets have held no others */
    bool after_comma, in_comment, is_first_on_line;
    bool doubles_quotes; /* it stands in a quoted field of a table */
    bool before_label;   /* the next value is the label of the last board */
    struct place outer;  /* of the brackets round the leaf */
    struct span name;    /* what stands before the line's first array */
    struct trailer trailer;
    struct draft leaf;  /* what the innermost brackets hold */
    struct draft board; /* the rows that have closed */
    struct draft given;
};

/* Where an array begins among a line's tokens, outside any quotes. Or NULL. */
const char *find_array(const struct lexer *in, struct span tokens);

/* Reads a field of a table that starts with a bracket, and should be one board and no more. */
void cut_array(const struct lexer *in, const struct field *field, struct draft *draft);

void array_begin(struct array *array);

static inline bool array_is_open(const struct array *array)
{
    return array->depth || array->skipping || array->in_comment;
}

/* Whether the line could be more of what is open. If not, that was never closed. */
bool array_goes_on(const struct array *array, const struct lexer *in);

/* Gives it the tokens of a line, or of a piece of one, from `start` on. */
void array_start_line(struct array *array, const struct lexer *in, const char *start);

/*
 * Reads on in `rest`. Returns a board or an error, with its `trailer`. Returns NULL at the
 * end of the line, where `rest` becomes NULL, or half-way through a piece of an unfinished one.
 */
struct draft *array_next(struct array *array, const struct lexer *in);

/* Reads all of `rest` as one board or one error, and returns its trailer. Nothing stays open. */
struct trailer array_take_one(struct array *array, const struct lexer *in, struct draft *draft);

/* Forgets all that is open, and returns its error, or NULL. */
struct draft *array_end(struct array *array, const struct lexer *in);

#endif
