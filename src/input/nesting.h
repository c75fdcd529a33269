/*
 * What an array's tokens add up to. A pair of brackets is known by what it holds: cells make a row
 * or a flat board, rows make a board, and boards make a list, which can be endless.
 */
#ifndef NESTING_H
#define NESTING_H

#include "input/draft.h"
#include "input/tokens.h"

enum { DEPTH_LIMIT = 8 };

/* Starts as all zeros, but for `in`. */
struct nesting {
    struct reading *in;

    /* Level 0 is the file itself, which can hold rows that are printed one a line. */
    struct level {
        enum { NOTHING, CELLS, STRINGS, ROWS, BOARDS } holds; /* STRINGS are rows in quotes */
        struct place start;
    } levels[DEPTH_LIMIT + 1];
    int depth;

    size_t skipping; /* brackets still to be closed in a record that was refused */
    size_t length;   /* bytes in this record so far */
    bool after_comma;

    /* Until its bracket closes, a cell may belong to a flat board or to a row, so it joins both. */
    struct draft flat, rows;
    struct draft *waiting; /* a complete board, for which a label may still come */
};

void nest_token(struct nesting *nesting, const struct token *token);

/* Counts bytes towards the limit on a record, and refuses one that passes it. */
void nest_count(struct nesting *nesting, size_t bytes, const char *at);

/* Refuses a record because one token passes that limit. The rest of its line will not come. */
void nest_give_up(struct nesting *nesting, const char *at);

void nest_end_line(struct nesting *nesting);

/* Reports brackets that are still open, and forgets them. */
void nest_end(struct nesting *nesting);

#endif
