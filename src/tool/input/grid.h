/* Boards that are drawn a row a line. Lines queue here until it is certain which make a board. */
#ifndef GRID_H
#define GRID_H

#include "tool/input/history.h"
#include "tool/input/queue.h"

/* What stands just above the first row in the queue. */
enum above {
    NOTHING_SPECIAL,
    AN_EMPTY_LINE,
    A_TITLE,
    A_ONE_LINE_RECORD,
    BLANK_ROW_IS_A_GAP /* something that shows ",," to be a blank line, and not three empty cells */
};

struct grid {
    int rules, inner_rules; /* since the last row, and between the rows that have been added */
    bool is_open;           /* a row in the queue has a mark or a bar */
    bool after_row;         /* the last line of text was such a row, even if it has been taken */
    const struct draft *last_row; /* the latest row, if only rules have followed it. Or NULL */
    enum above above;
    enum { NO_GRID_YET, SHORT_ROWS, TALL_ROWS } last_board;
    bool touches_last_board; /* only rules have come between that board and the queue */
    struct draft board;
    struct queue queue;
};

void grid_begin(struct grid *grid);

/* Call one of these for each line of text but a comment. The last needs an empty queue. */
void grid_add_row(struct grid *grid, const struct row *row);
void grid_add_rule(struct grid *grid);
void grid_add_other_line(struct grid *grid, enum above line);

bool grid_is_empty(const struct grid *grid);

/* Whether the next line of text touches a grid. */
bool grid_is_near(const struct grid *grid);

/* Whether the lines so far are too few for a board. */
bool grid_lacks_rows(const struct grid *grid, ttt_shape shape);

/* Whether they are, or its rules are too few. The next line of text is then likely a row. */
bool grid_wants_row(const struct grid *grid, ttt_shape shape);

/*
 * Whether the grid ended before this line: a second rule in a row, or a row without bars under a
 * frame. `row` is NULL for a rule.
 */
bool grid_ends_before(const struct grid *grid, const struct draft *row);

/* Longer than the pause between two lines, when a program sends a whole file. */
enum { SHORT_WAIT_MS = 50 };

/*
 * Three lines may be a whole board, which a program has sent and wants an answer to. They may also
 * be one tall row of a larger grid, or an underline and two rows. This is how many milliseconds to
 * wait for a fourth, or -1 for ever.
 */
int grid_patience(const struct grid *grid, ttt_shape shape);

/* What came off the front of the queue. If neither is set, it was a blank line. */
struct taken {
    const struct draft *board; /* or an error */
    const struct excerpt *skipped;
};

/* False if nothing is certain yet. If the rows have `ended`, false means an empty queue. */
bool grid_take(struct grid *grid, const struct lexer *in, const struct history *history, bool ended,
               struct taken *taken);

#endif
