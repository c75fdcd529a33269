/*
 * Boards in brackets, on any number of lines. A pair of brackets is known by what it holds: cells
 * make a row or a flat board, rows make a board, and boards make a list, which can be endless.
 */
#ifndef BRACKETS_H
#define BRACKETS_H

#include "input/draft.h"

enum { DEPTH_LIMIT = 8 };

/* Starts as all zeros. */
struct brackets {
    /* Level 0 is the file itself, which can hold rows that are printed one a line. */
    struct level {
        enum { NOTHING, CELLS, STRINGS, ROWS, BOARDS } holds;
        struct place start;
    } levels[DEPTH_LIMIT + 1];
    int depth;

    size_t skipping; /* brackets still to be closed in a record that was refused */
    size_t length;   /* bytes in this record so far */
    bool after_comma, in_block_comment, in_line_comment;

    /* Until its bracket closes, a cell may belong to a flat board or to a row, so it joins both. */
    struct draft flat, rows;
    struct draft *waiting; /* a complete board, for which a label may still come */
};

/* Whether the next line goes on with what earlier ones began. */
static inline bool brackets_are_open(const struct brackets *brackets)
{
    return brackets->depth || brackets->skipping || brackets->in_block_comment ||
           brackets->levels[0].holds == ROWS;
}

/* Whether a line shows that they were never closed. `is_board` says if it could stand alone. */
bool brackets_are_cut_short(const struct brackets *brackets, struct span text, bool is_board);

/* Reads to the end of the current line. Of an unfinished piece, returns what must wait for more. */
struct span brackets_read(struct brackets *brackets, struct reading *in, struct span text);

/* Reports brackets that are still open, and forgets them. */
void brackets_end(struct brackets *brackets, struct reading *in);

#endif
