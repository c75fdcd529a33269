#include "tool/input/queue.h"

const struct row *queue_add(struct queue *q, const struct row *row, int rules_above)
{
    struct queued *last = &q->ring[(unsigned)(q->first + q->count) % QUEUE];
    last->rules = rules_above;
    row_copy(&last->row, row);
    q->count++;
    return &last->row;
}

void queue_drop(struct queue *q, int count)
{
    q->count -= count;
    q->first = q->count ? (q->first + count) % QUEUE : 0;
}

struct in_common find_in_common(const struct queue *q, int first, int end)
{
    struct in_common s = {DIGITS | LETTERS, ~0U, 0, 0, 0};
    for (int i = first; i < end && i < q->count; i++) {
        s.alphabets &= cells_at(q, i)->alphabets;
        s.styles &= cells_at(q, i)->style;
        if (cells_at(q, i)->odd_rows || row_at(q, i)->from)
            s.odd++;
        if (!is_blank(cells_at(q, i)) && row_at(q, i)->is_sound)
            s.marked++;
        if (i > first && rules_above(q, i))
            s.rules++;
    }
    return s;
}
