/* Says what a line is, and changes nothing but its own results. */
#ifndef CLASSIFY_H
#define CLASSIFY_H

#include "input/grid.h"
#include "input/table_row.h"

enum { TITLES_KNOWN = 16 };

/* What the lines before have shown. Starts as all zeros. */
struct context {
    struct history history;
    struct table table;
    bool allows_titles;
    bool by_grid, wants_row; /* the line touches a grid; that grid is short of rows */
    bool after_number;       /* the last record was a board written as a number, whole or short */
    unsigned long long titles;
    uint64_t title_hashes[TITLES_KNOWN];
};

/* Set the first group of members. */
struct reading {
    const struct lexer *in;
    const struct context *context;
    struct row *row;     /* for the cells of a GRID_ROW */
    struct draft *board; /* for those of a BARE or ONE_LINE line */

    ttt_shape shape;
    struct span tokens, trimmed; /* without any comment */
    const char *array;           /* where an ARRAY begins */
    struct finding finding;      /* for BARE and ONE_LINE */
};

enum line_kind { COMMENT, BLANK, ARRAY, GRID_ROW, RULE, BARE, TITLE, ONE_LINE, END_OF_INPUT };
enum line_kind classify(struct reading *line);

void remember_title(struct context *context, struct span tokens);

#endif
