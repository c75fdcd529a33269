/*
 * Sends records and notes on in the order of the source. Three kinds of line must wait here for a
 * later one, which shows what they are:
 *
 * - A line that may be an empty board. See maybe_empty.h.
 * - A rule. It is skipped with a note, unless it is the top of a grid's frame.
 * - A number under a title. It may count the boards. But if the boards are numbers too, it may be
 *   one from which a spreadsheet has dropped the leading zeros.
 */
#ifndef DISPATCH_H
#define DISPATCH_H

#include "tool/input/maybe_empty.h"
#include "tool/input/notes.h"
#include "tool/input/outlet.h"

struct dispatch {
    const struct lexer *in;
    const struct table *table;
    struct history history;
    struct maybe_empty held;
    struct {
        bool is_held;
        bool may_top_frame; /* it was the last line of text */
        struct excerpt text;
    } rule;
    struct {
        bool is_held;
        struct excerpt text;
        struct draft error; /* what it gives if it was a board */
    } number;
    struct notes notes;
    struct outlet outlet;
};

void dispatch_begin(struct dispatch *dispatch, const struct lexer *in, const struct table *table,
                    const struct sink *sink);

/* A board, or an error. */
void dispatch_record(struct dispatch *dispatch, const struct draft *draft, enum form form,
                     struct span label);

/* Lines of text that are no record, or not yet. */
void dispatch_title(struct dispatch *dispatch, struct span text);
void dispatch_rule(struct dispatch *dispatch, struct span text);
void dispatch_number(struct dispatch *dispatch, const struct draft *error, struct span text);
void dispatch_maybe_empty(struct dispatch *dispatch, const struct candidate *line,
                          const struct draft *board, struct span text, struct span label);

/*
 * Call with each line of text: its cells if it is a grid's row, and otherwise NULL. If the line
 * before was the top of that grid's frame, this lets go of it without a note, and returns true.
 */
bool dispatch_claim_frame_top(struct dispatch *dispatch, const struct draft *row);

/* Sends the held lines on, if the boards so far show that they are boards. True if it did. */
bool dispatch_send_if_certain(struct dispatch *dispatch);

/* Whether a program may have sent an empty board that is held, and be waiting for its answer. */
bool dispatch_owes_answer(const struct dispatch *dispatch);
void dispatch_answer(struct dispatch *dispatch);

/* Sends on all that is held. */
void dispatch_end(struct dispatch *dispatch);

#endif
