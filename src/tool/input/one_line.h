/* Rule 4: a board on one line fills one field, a field for each row, or a field for each cell. */
#ifndef ONE_LINE_H
#define ONE_LINE_H

#include "tool/input/draft.h"
#include "tool/input/header.h"

/* Which of a line's fields hold its board. */
struct placing {
    char separator; /* 0 if the line is one field */
    bool framed;
    int fields, start, width;
};

enum content {
    TEXT,    /* nothing on the line has a board's shape */
    DAMAGED, /* something has, and the draft has its fault */
    HOLLOW,  /* an empty board of blanks or strokes, which could be something else */
    FOUND
};

struct finding {
    enum content outcome;
    enum fault_kind doubt; /* why what was found is not plain, or NO_FAULT */
    struct placing placing;
    struct field label;
    struct fields after; /* the board */
    bool follows_number; /* the field before the board is one, such as an id */
    bool is_named; /* its one label is in the first field and is no number, as in a padded title */
};

/* Reads the board from where an earlier one lay. The finding counts the line's own fields. */
struct finding read_placed(const struct lexer *in, struct span tokens, struct placing placing,
                           struct draft *draft);

/* Looks everywhere in the line. Without a board, it leaves the nearest thing to one in `draft`. */
struct finding find_board(const struct lexer *in, struct span tokens, const struct header *header,
                          struct draft *draft);

#endif
