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

#include "tool/input/history.h"
#include "tool/input/table_row.h"

/* What is known of one such line. */
struct candidate {
    bool is_error_otherwise; /* if it is no board, it gives an error and is not skipped */
    bool is_dashes;          /* it is drawn with - or =, and has no label */
    bool after_titles;       /* a title has come, and no board yet */
    enum form form;
    struct layout layout;
};

struct held_line {
    struct excerpt text;
    struct span label;
};

enum { MOST_LABELLED = 16 };

/*
 * Lines that came one after another, and are alike but for their labels. None are held if `count`
 * is 0. Any number can be held if they have no labels, since `lines[0]` then stands for them all.
 */
struct maybe_empty {
    unsigned long long count;
    bool may_top_frame; /* the last of them may be the top of a grid's frame */
    bool has_labels;
    struct candidate first;
    struct draft board;
    struct held_line lines[MOST_LABELLED];
    size_t label_bytes;
    char label_text[RECORD_LIMIT];
};

void maybe_empty_begin(struct maybe_empty *held);

static inline const struct held_line *maybe_empty_line(const struct maybe_empty *held,
                                                       unsigned long long index)
{
    return &held->lines[held->has_labels ? index : 0];
}

/* Whether another line is like those that are held, and whether there is room for it. */
bool maybe_empty_is_like(const struct maybe_empty *held, const struct candidate *line,
                         const struct draft *board, struct span label);
bool maybe_empty_has_room(const struct maybe_empty *held, struct span label);

/* Unless both of those are true, release the held lines first. */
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
