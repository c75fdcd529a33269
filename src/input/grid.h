/* Boards that are drawn a row a line. Lines queue here until it is certain which make a board. */
#ifndef GRID_H
#define GRID_H

#include "input/draft.h"

enum { QUEUE = 8 * TTT_MAX_SIDE }; /* room for the largest board, with tall rows */

struct row {
    int rules;     /* between it and the row above */
    bool is_sound; /* it has a mark or a number for each column */
    bool is_stray; /* it is there only because it came among rows */
    int from,
        edge; /* if it has a number beside its cells: the --columns for those, and its value */
    struct excerpt text;
    struct draft cells;
};

/* What stands just above the first row in the queue. */
enum above { A_GAP, A_TITLE, A_ONE_LINE_RECORD, SIGN_OF_A_GAP };

/* Starts as all zeros. */
struct grid {
    int first, count;
    int rules, inner_rules; /* since the last row, and between the rows that have been added */
    bool is_open;           /* those have something in them */
    enum above above;
    struct row rows[QUEUE];
};

/* What the source's boards have been like. */
struct history {
    enum form { NO_RECORD, LINE_RECORD, GRID_RECORD, ARRAY_RECORD } last;
    unsigned alphabets; /* in which empty cells have been spelled */
    unsigned styles;    /* a bit for each style of a board that filled its line */
    bool has_boards;
};

/* Where the next row is to be cut. grid_add_row then keeps it. */
struct row *grid_next_row(struct grid *grid);
void grid_add_row(struct grid *grid);

/* Whether the rows so far are too few for a board. The next line of text is then likely a row. */
bool grid_wants_row(const struct grid *grid, ttt_shape shape);

/* Whether the next row, or a rule, cannot go with them: a frame's lower edge ends a grid. */
bool grid_ends_before(struct grid *grid, bool is_rule);

/*
 * Takes what is certain from the front of the queue: a board or an error, into `board`, or a
 * header, whose text it leaves in `header`. If the block has `ended`, only an empty queue gives
 * UNDECIDED.
 */
enum taken { UNDECIDED, TOOK_RECORD, TOOK_HEADER, TOOK_GAP };
enum taken grid_take(struct grid *grid, const struct lexer *in, const struct history *history,
                     bool ended, struct draft *board, struct span *header);

#endif
