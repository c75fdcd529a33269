/* The rows of a grid that have been read, and are not yet known to make a board. */
#ifndef QUEUE_H
#define QUEUE_H

#include "tool/input/row.h"

enum { QUEUE = 8 * TTT_MAX_SIDE }; /* room for the largest board, with tall rows */

struct queue {
    int first, count;
    struct queued {
        int rules; /* between this row and the one above */
        struct row row;
    } ring[QUEUE];
};

/* Returns the queue's own copy of the row, which lasts until the next call. */
const struct row *queue_add(struct queue *queue, const struct row *row, int rules_above);

void queue_drop(struct queue *queue, int count);

static inline const struct row *row_at(const struct queue *q, int i)
{
    return &q->ring[(unsigned)(q->first + i) % QUEUE].row;
}

static inline const struct draft *cells_at(const struct queue *q, int i)
{
    return &row_at(q, i)->cells;
}

static inline int rules_above(const struct queue *q, int i)
{
    return q->ring[(unsigned)(q->first + i) % QUEUE].rules;
}

/* What some of the rows have in common. */
struct in_common {
    unsigned alphabets, styles;
    int marked; /* how many are sound, and not blank */
    int rules;  /* how many have a rule above them, the first aside */
    int odd;    /* how many have the wrong width, or a number at their edge */
};

struct in_common find_in_common(const struct queue *queue, int first, int end);

#endif
