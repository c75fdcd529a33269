/* Boards in brackets: gives nesting.c the tokens of any number of lines, and of any length. */
#ifndef BRACKETS_H
#define BRACKETS_H

#include "input/nesting.h"

struct brackets {
    bool in_block_comment;
    bool ignores_line; /* the rest of it, in whatever pieces */
    struct nesting nesting;
};

/* Whether the next line goes on with what earlier ones began. */
bool brackets_are_open(const struct brackets *brackets);

/* Whether a line shows that they were never closed. `is_board` says if it could stand alone. */
bool brackets_are_cut_short(const struct brackets *brackets, struct span text, bool is_board);

/* Reads to the end of the current line. Of an unfinished piece, returns what must wait for more. */
struct span brackets_read(struct brackets *brackets, struct span text);

/* Reports what is still open, and forgets it. */
void brackets_end(struct brackets *brackets);

#endif
