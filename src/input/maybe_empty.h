/*
 * "---------" may be an empty board, a rule, or the top of a frame, and ",,,,,,,," an empty board
 * or a spreadsheet's blank row. Such lines of text are held here until other lines show which.
 */
#ifndef MAYBE_EMPTY_H
#define MAYBE_EMPTY_H

#include "input/history.h"

/* A run of such lines, all alike. None are held if `count` is 0. */
struct maybe_empty {
    unsigned long long count;
    bool may_be_board;
    bool may_be_edge; /* the last of them may be the top of a grid's frame */
    struct excerpt text;
    struct draft board; /* the first, read as a board */
};

void maybe_empty_begin(struct maybe_empty *held);

/* Whether another line can join the run. If not, settle the run first. */
bool maybe_empty_accepts(const struct maybe_empty *held, const struct draft *board,
                         bool may_be_board);

void maybe_empty_hold(struct maybe_empty *held, const struct draft *board, bool may_be_board,
                      bool is_dashes, struct span text);

/*
 * Call with each later line: its cells if it is a grid's row, and otherwise NULL. Returns true if
 * the last held line was the top of that grid's frame. It is then no longer held.
 */
bool maybe_empty_take_edge(struct maybe_empty *held, const struct draft *row);

/* Lets go of the run. Returns how many lines it had, and says whether they are empty boards. */
struct settled {
    unsigned long long count;
    bool are_boards;
};
struct settled maybe_empty_settle(struct maybe_empty *held, const struct history *history,
                                  bool in_heading);

#endif
