/* What classify.c is given, and what it finds. */
#ifndef READING_H
#define READING_H

#include "tool/input/history.h"
#include "tool/input/row.h"
#include "tool/input/table_row.h"
#include "tool/input/titles.h"

/* The line of text, and what the other stages know of the lines before it. */
struct context {
    const struct lexer *in;
    const struct history *history;
    const struct titles *titles;
    const struct table *table;
    bool in_heading;              /* no record has come yet, and the source may have titles */
    bool under_title;             /* the line above was one */
    bool by_grid;                 /* it touches a grid */
    bool lacks_rows;              /* that grid has too few lines for a board */
    bool wants_row;               /* it lacks rows, or has too few rules for a board of tall rows */
    const struct draft *last_row; /* of that grid, or NULL */
};

enum line_kind {
    COMMENT,
    BLANK,
    TITLE,
    COUNT_OF_BOARDS,
    LONE_NUMBER, /* a count, or a board that has lost its zeros */
    ARRAY,
    GRID_ROW,
    RULE,        /* in a grid, or at its lower edge */
    STRAY_RULE,  /* anywhere else, such as above a grid */
    MAYBE_EMPTY, /* a rule, a blank row or a title, that could also be the empty board */
    ONE_LINE     /* a board on one line of text, or an error */
};

struct reading {
    struct span tokens, trimmed; /* without any comment */
    const char *array;           /* where an ARRAY begins */
    struct finding finding;      /* the place of `board` in the line */
    struct draft board;          /* for LONE_NUMBER, MAYBE_EMPTY and ONE_LINE */
    struct row row;              /* for GRID_ROW */
};

static inline ttt_shape shape_of(const struct context *context)
{
    return context->in->dialect->shape;
}

#endif
