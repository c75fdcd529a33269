/*
 * Rule 5: boards in brackets, as JSON, C, Python and NumPy write them, on any number of lines.
 * A pair of brackets is known by what it holds when it closes: cells make a row or a flat board,
 * rows make a board, and boards make a list, which can be endless.
 */
#ifndef ARRAY_H
#define ARRAY_H

#include "tool/input/cut.h"

/* The innermost open brackets are the leaf, until others open inside them. */
struct array {
    struct span rest;        /* tokens of this line that are still to be read */
    int depth, lowest_depth; /* the second is the least since the last record */
    size_t skipping;         /* brackets still to be closed in a record that was refused */
    size_t length;           /* bytes in this record so far */
    bool in_leaf, in_comment, after_comma, is_first_on_line;
    bool doubles_quotes; /* it stands in a quoted field of a table */
    bool before_label;   /* the next value is the label of the last board */
    struct place outer;  /* of the brackets round the leaf */
    char separator;      /* the token between an array and what stands beside it, or 0 */
    struct field label;  /* of the last board */
    struct span after;   /* the line after that board; NULL if it is in a list, or not the first */
    struct draft leaf;   /* the leaf's cells */
    struct draft board;  /* the rows that have closed */
    struct draft given;  /* what array_next returns */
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
 * Reads on in `rest`. Returns a board or an error, with its `label`. Returns NULL at the
 * end of the line, where `rest` becomes NULL, or half-way through a piece of an unfinished one.
 */
struct draft *array_next(struct array *array, const struct lexer *in);

/* Reads all of `rest` as one board or one error. Nothing stays open. */
void array_take_one(struct array *array, const struct lexer *in, struct draft *draft);

/* The fields in `after`, up to `end`, as in ", -1" or " => -1". */
struct fields fields_after_array(const struct array *array, const char *end);

/* Forgets all that is open, and returns its error, or NULL. */
struct draft *array_end(struct array *array, const struct lexer *in);

#endif
