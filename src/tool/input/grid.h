/* Rule 6: a run of rows and dividers is held until it ends, and then read or refused whole. */
#ifndef GRID_H
#define GRID_H

#include "tool/input/context.h"
#include "tool/input/cut.h"

/* Some of a run's rows. */
struct rows {
    struct row {
        const struct draft *cells;
        bool under_divider, under_crossing;
    } * at;
    int count;
};

struct grid {
    int count; /* of lines in the run, which is read early if it reaches LINES_HELD */
    unsigned long long announced; /* grids that a count has announced, and that have not come */
    bool may_be_part;  /* a blank row or an error next to it could be more of the same board */
    bool is_continued; /* some of the run has been read early */
    bool is_refused;   /* the rest of the run is passed over */

    /* What grid_read has found. */
    struct rows all;    /* the lines that are no dividers */
    struct rows unread; /* those that grid_next is still to give */
    struct refusal {
        enum fault_kind kind;
        int row;
    } refusal;
};

/* Cuts any line as if it were a row of a grid. */
void cut_grid_row(const struct lexer *in, struct span tokens, struct draft *row);

/* Whether a line that is no good row is more like a row than like text. `above` may be NULL. */
bool is_damaged_row(const struct lexer *in, const struct draft *row, const struct draft *above);

void grid_add(struct grid *grid, const struct draft *line);

/* The last line of the run that is not strokes, or NULL. */
const struct draft *last_marked(const struct grid *grid);

/* Decides what the run holds. True if its first line is skipped: a heading, or dividers alone. */
bool grid_read(struct grid *grid, const struct context *context);

/* Gives each grid in turn, or one fault. Then it empties the run, and returns false. */
bool grid_next(struct grid *grid, const struct lexer *in, struct draft *draft);

#endif
