/* Says what a line of text is, given the layout and the lines above. reader.c then acts on it. */
#ifndef CLASSIFY_H
#define CLASSIFY_H

#include "tool/input/answer.h"
#include "tool/input/grid.h"
#include "tool/input/one_line.h"

/* Rule 3: what the last plain board looked like. */
struct layout {
    enum form { NO_FORM, ONE_LINE, ARRAY, GRID } form;
    unsigned alphabets; /* how boards of this form have written an empty cell; 0 if none has one */

    /* For a board on one line. */
    struct placing placing;
    char inner_separator;          /* its draft's */
    bool follows_number, is_named; /* its finding's */
};

/* What is known of the source as a whole. Scouting finds it out before any record is given. */
struct survey {
    struct layout layout;
    unsigned long long header_line; /* or 0 */
    bool has_rows;                  /* of a grid, even if none makes a board */
    bool is_scouting;
    bool is_alone; /* rule 9: each line is all there is */
};

enum line_kind {
    UNKNOWN_LINE,
    COMMENT_LINE,
    GAP_LINE,     /* it is empty, or code */
    SKIPPED_LINE, /* a blank row */
    TITLE_LINE,
    COUNT_LINE,
    ARRAY_LINE,
    GRID_LINE,  /* a row or a rule, which is in the grid's next place */
    RECORD_LINE /* a board on one line, or an error */
};

/* What the lines above have held. */
struct above {
    enum line_kind kind; /* of the last that was no comment */
    bool has_board, has_count;
    struct header header;
    struct answer_column answer_column;
    struct excerpt title; /* the last, which files that were joined may repeat */
};

struct reading {
    const struct survey *survey;
    const struct above *above;
    const struct lexer *in;
    struct grid *grid;

    struct span tokens;     /* the line without its comment */
    const char *array;      /* where an ARRAY_LINE's begins */
    struct header header;   /* a TITLE_LINE's names */
    struct finding finding; /* where a RECORD_LINE has its board */
    struct draft draft;     /* and that board, or its fault */
};

/* Call it with each line. It fills in `tokens`. */
void remove_comment(struct reading *l);

enum line_kind classify(struct reading *l);

/* Boards that number their empty cells write the empty board as 123456789. */
void accept_if_numbered(const struct layout *layout, struct draft *draft);

#endif
