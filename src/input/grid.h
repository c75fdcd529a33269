/* A board drawn one row a line. */
#ifndef GRID_H
#define GRID_H

#include "input/draft.h"

/* Starts as all zeros. */
struct grid {
    bool open;
    unsigned style;  /* of all its rows together */
    int blank_rows;  /* rows that show no mark */
    int rules;       /* between its rows */
    bool after_rule; /* the line before was one */

    /*
     * A row of spaces or commas alone may be a gap between boards. It is known to be one after a
     * grid that spelled its empty cells out, and after a title that was padded in the same way.
     */
    bool expects_gap;
    bool after_one_line; /* after such a record it is one, unless the next row has blanks too */

    char count[TTT_MAX_SIDE + 1]; /* a first row like "150", which may be a count of boards */
    struct draft draft;
};

/* Adds the current line as a row: cut into cells, or if `cut` is NULL, of the wrong `width`. */
void grid_add_row(struct grid *grid, struct reading *in, const struct cut *cut, int width);

void grid_add_rule(struct grid *grid);

/* Call for any other line. A grid that is still open has too few rows. */
void grid_end(struct grid *grid, struct reading *in);

/* Whether a row could as well be a blank line. Bars are never there by accident. */
static inline bool looks_blank(const struct cut *row)
{
    return row->blanks == row->count && !(row->style & BARRED);
}

#endif
