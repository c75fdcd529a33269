/* Rule 6: a run of rows and dividers is held until it ends, and then read or refused whole. */
#ifndef GRID_H
#define GRID_H

#include "tool/input/context.h"
#include "tool/input/cut.h"

struct grid {
    struct draft *lines; /* the run so far, which is read early if it reaches LINES_HELD */
    int count, row_count;
    struct row {
        const struct draft *cells;
        bool under_divider, under_crossing;
    } rows[LINES_HELD];           /* the lines that grid_read found to be no dividers */
    unsigned long long announced; /* grids that a count has announced, and that have not come */
    bool may_be_part;  /* a blank row or an error next to it could be more of the same board */
    bool is_continued; /* some of the run has been read early */
    bool is_refused;   /* and was refused then, so the rest is passed over */
};

struct run {
    bool has_heading; /* a first row that is to be skipped */
    int grids;
    struct fault fault; /* why it has no grids, if it is refused */
};

/* Cuts any line as if it were a row of a grid. */
void cut_grid_row(const struct lexer *in, struct span tokens, struct draft *row);

/* Whether a line that is no good row is more like a row than like text. `above` may be NULL. */
bool is_damaged_row(const struct lexer *in, const struct draft *row, const struct draft *above);

/* The last line of the run that is not strokes, or NULL. */
const struct draft *last_marked(const struct grid *grid);

/* Decides what the run holds. Each of its grids can then be taken. */
struct run grid_read(struct grid *grid, const struct context *context);
void grid_take(const struct grid *grid, const struct lexer *in, const struct run *run, int index,
               struct draft *draft);

void grid_clear(struct grid *grid); /* call it first, too */

/* After a run was read early, keeps the lines that are left over, as the start of its next part. */
void grid_go_on(struct grid *grid, const struct run *run, ttt_shape shape);

#endif
