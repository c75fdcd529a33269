/*
 * Text with no X or O in it may be an empty board, or something else:
 *
 *     ---------          a rule, or the top of a frame
 *     ,,,,,,,,           a spreadsheet's blank row
 *     2024,,,,,,,,,      a title, padded by a spreadsheet
 *     Name: _________    a title
 *     123456789          a mistake
 *
 * It is a board if the source's other boards are written like it. So it is held here until one of
 * those has been read.
 */
#ifndef MAYBE_EMPTY_H
#define MAYBE_EMPTY_H

#include "input/history.h"
#include "input/table_row.h"

/* What is known of one such line. */
struct candidate {
    bool is_error_otherwise; /* if it is no board, it gives an error and is not skipped */
    bool is_dashes;          /* it is drawn with - or =, and has no label */
    bool has_id;             /* its label has a digit, or stands under a header */
    bool after_titles;       /* a title has come, and no board yet */
    enum form form;
    struct layout layout;
};

/* Lines that came one after another, and are all alike. None are held if `count` is 0. */
struct maybe_empty {
    unsigned long long count;
    bool may_top_frame; /* the last of them may be the top of a grid's frame */
    struct candidate first;
    struct excerpt text;
    struct span label;
    struct draft board;
    char label_text[RECORD_LIMIT];
};

void maybe_empty_begin(struct maybe_empty *held);

/* Whether another line can join those that are held. If not, release any that are. */
bool maybe_empty_accepts(const struct maybe_empty *held, const struct candidate *line,
                         const struct draft *board, struct span label);

void maybe_empty_hold(struct maybe_empty *held, const struct candidate *line,
                      const struct draft *board, struct span text, struct span label);

/*
 * Call with each later line of text, and say whether it is a row that a frame could stand over.
 * Returns true if the last held line was the top of that frame. It is then no longer held.
 */
bool maybe_empty_claim_frame_top(struct maybe_empty *held, bool is_row);

/* Whether they are boards, going by the records so far. */
bool maybe_empty_are_boards(const struct maybe_empty *held, const struct history *history,
                            const struct table *table);

/* Whether a program may have sent one of them, and be waiting for its answer. */
bool maybe_empty_owes_answer(const struct maybe_empty *held);

/* Each of `count` lines gives this record. If that is NULL, they are skipped. */
struct released {
    unsigned long long count;
    const struct draft *record;
};

struct released maybe_empty_release(struct maybe_empty *held, bool are_boards);

/* Gives the answers that are owed. A last line of dashes stays, in case a grid follows it. */
struct released maybe_empty_answer(struct maybe_empty *held);

#endif
