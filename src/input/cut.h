/*
 * Stage 4: text is cut into cells. Of the ways in which people write a row or a board, the one
 * that gives the most marks wins, so a damaged one is cut as well and its bad cell can be shown.
 */
#ifndef CUT_H
#define CUT_H

#include "input/fields.h"
#include "input/reader.h"

struct cut {
    int count;
    int marks;  /* how many of the cells are marks */
    int blanks; /* how many are spaces or empty fields */
    unsigned style;
    struct span cells[MAX_CELLS];
};

/* Bits of a cut's style. */
enum {
    SPACES_AS_CELLS = 1, /* a row of exactly the board's width, with spaces in it */
    SPACED_OUT = 2,      /* any row that is wider, because of padding or separators */
    SEPARATED = 4,
    BARRED = 8,
    FRAMED = 16
};

/* Where some spaces are padding, a row that has lost a cell could pass for one with a space. */
static inline bool spaces_are_ambiguous(unsigned style)
{
    return (style & SPACES_AS_CELLS) && (style & SPACED_OUT);
}

/* These two return false if no way gives the right number of cells. */
bool cut_row(const struct dialect *dialect, struct span text, struct cut *cut);
bool cut_board(const struct dialect *dialect, const struct field *field, struct cut *cut);

/* The same for a whole line. A plain run of cells is left to table.c, which checks its place. */
bool cut_line(const struct dialect *dialect, struct span text, struct cut *cut);

/* Cuts the next fields, as rows x columns cells, or as one row each. */
bool cut_run(const struct dialect *dialect, struct fields fields, bool of_rows, struct cut *cut);

/* Whether a field is a row of marks. */
bool is_row(const struct dialect *dialect, const struct field *field);

static inline bool is_clean(const struct cut *cut)
{
    return cut->marks == cut->count;
}

/* Whether it was meant as cells: most are marks, or they repeat two or three symbols. */
bool is_plausible(const struct cut *cut);

#endif
