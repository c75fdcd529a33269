/* Rule 4: a board on one line fills one field, a field for each row, or a field for each cell. */
#ifndef ONE_LINE_H
#define ONE_LINE_H

#include "tool/input/draft.h"
#include "tool/input/header.h"

struct layout {
    enum form { NO_FORM, ONE_LINE, ARRAY, GRID } form;
    unsigned alphabets; /* how an empty cell is written, or 0 if none has shown */
    char separator;     /* between a line's fields, or 0 if the line is one field */
    int fields; /* on the line; 1 for an array that may be a row of a table, and 0 for a grid */

    /* The rest is for a board on one line. */
    char inner_separator; /* between its rows, or else between its cells, or 0 */
    bool framed;          /* the line stands between two bars */
    bool follows_number;  /* the field before the board is a number, such as an id */
    int start, width;     /* it fills `width` fields, and has `start` before it */
};

/* From the least like a board to the most. */
enum content {
    TEXT,             /* nothing has a board's shape */
    DAMAGED_BOARD,    /* the draft has its fault */
    BOARD_OF_STROKES, /* such as --------- or ,,,,,,,, which could be something else */
    BOARD
};

/* What a line holds. The cells themselves are left in a draft. */
struct one_line {
    enum content content;
    enum fault_kind doubt; /* why the board is not plain, or NO_FAULT */
    struct layout layout;
    struct field label;
    struct fields after; /* the fields that follow the board */
    bool is_named;       /* the label is the first field and is no number, as in "Games,,,,,,,,," */
};

/* Reads the fields in which `layout` has its board. The result has the line's own layout. */
struct one_line read_in_layout(const struct lexer *in, struct span tokens, struct layout layout,
                               struct draft *draft);

/* Looks everywhere in the line. Without a board, it leaves the nearest thing to one in `draft`. */
struct one_line find_board(const struct lexer *in, struct span tokens, const struct header *header,
                           struct draft *draft);

#endif
