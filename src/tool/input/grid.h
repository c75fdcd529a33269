/*
 * Rule 6: a run of grid rows and drawn lines is held until it ends, and then read or refused whole.
 * The code calls a drawn line, such as ---+---+---, a "rule", as a printer would.
 */
#ifndef GRID_H
#define GRID_H

#include "tool/input/cut.h"

/* A line of text, cut as a row of a grid. */
struct row {
    bool is_sound;     /* it has a mark or a cell's number for each column */
    bool is_strokes;   /* it could be a rule or a blank row */
    bool has_crossing; /* as a rule: ---+---+--- */
    struct draft cells;
};

struct grid {
    int count;         /* of `lines`. The next line is cut into the place after them */
    int row_count;     /* of `rows`: the lines that grid_read found to be no rules */
    bool is_continued; /* the run began more than LINES_HELD lines ago */
    bool is_refused;   /* and was refused then, so the rest is passed over */
    struct row *lines; /* LINES_HELD of them */
    struct held_row {
        const struct row *row;
        bool under_rule, under_crossing;
    } rows[LINES_HELD];
};

/* What the lines round a run say about it. */
struct clues {
    unsigned alphabets;        /* of the empty cells in earlier grids, or 0 if none has shown */
    unsigned long long wanted; /* how many more grids a count has announced */
    bool allows_title;         /* no board has come */
    bool may_be_part;          /* a line next to it could be more of the same board */
    bool is_cut;               /* it has reached LINES_HELD, and may go on */
};

struct run {
    bool has_heading; /* a first row that is to be skipped */
    int grids;
    struct fault fault; /* why it has no grids, if it is refused */
};

/* Cuts a line into the grid's next place. It is part of the run once `count` is raised. */
const struct row *grid_cut(struct grid *grid, const struct lexer *in, struct span tokens);

/* Whether that line, though it is not sound, is more like a row than like other text. */
bool is_damaged_row(const struct grid *grid, const struct lexer *in);

/* Whether the run has a sound row that is not just strokes. */
bool grid_has_rows(const struct grid *grid);

/* Decides what the run holds. Each of its grids can then be taken. */
struct run grid_read(struct grid *grid, const struct lexer *in, struct clues clues);
void grid_take(const struct grid *grid, const struct lexer *in, const struct run *run, int index,
               struct draft *draft);

void grid_clear(struct grid *grid);

/* After a run that was cut, keeps the lines that are left over, as the start of its next part. */
void grid_go_on(struct grid *grid, const struct run *run, ttt_shape shape);

#endif
