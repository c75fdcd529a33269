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

#include "input/maybe_empty.h"
#include "input/notes.h"
#include "input/outlet.h"

struct dispatch {
    const struct lexer *in;
    const struct table *table;
    struct history history;
    struct maybe_empty held;
    struct {
        unsigned long long count; /* since the held lines */
        bool may_be_edge;
        struct excerpt text;
    } rules;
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

void dispatch_title(struct dispatch *dispatch, struct span text);
void dispatch_rule(struct dispatch *dispatch, struct span text);
void dispatch_number(struct dispatch *dispatch, const struct draft *error, struct span text);
void dispatch_maybe_empty(struct dispatch *dispatch, const struct candidate *line,
                          const struct draft *board, struct span text, struct span label);

/*
 * Call with each line of text: its cells if it is a grid's row, and otherwise NULL. Returns true if
 * the line before was the top of that grid's frame.
 */
bool dispatch_take_edge(struct dispatch *dispatch, const struct draft *row);

/* Sends on the held lines if they are sure to be boards. Returns whether it did. */
bool dispatch_sure_boards(struct dispatch *dispatch);

/* Call when the input has paused, and maybe_empty_owes_answer says that an answer is owed. */
void dispatch_answer(struct dispatch *dispatch);

/* Sends on all that is held. */
void dispatch_end(struct dispatch *dispatch);

#endif
