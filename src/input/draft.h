/* A board while it is being read. It keeps its first fault, and ends as a board or an error. */
#ifndef DRAFT_H
#define DRAFT_H

#include "input/cut.h"
#include "input/reading.h"

struct draft {
    struct place start, fault_at;
    bool faulty;
    long long count, rows;
    long long width; /* of every row so far, or -1 if they differ */
    char family, spelling;
    char fault[MESSAGE_SIZE];
    int cells[MAX_CELLS];
};

void draft_begin(struct draft *draft, struct place start);

/* These take spans of the current line. */
void draft_add_cell(struct draft *draft, struct reading *in, struct span text);
void draft_add_cut(struct draft *draft, struct reading *in, const struct cut *cut);

/* For a board that comes in rows: one of `width` cells, which began at `at`, is complete. */
void draft_end_row(struct draft *draft, const struct reading *in, long long width, struct place at);

__attribute__((format(printf, 3, 4))) void draft_fail(struct draft *draft, struct place at,
                                                      const char *format, ...);

/* Whether its rows agree on a width that is not the board's. */
bool draft_is_other_width(const struct draft *draft, const struct reading *in);

/* The side of a square board, 3x3 or larger, that has so many cells, or 0. */
long long square_side(long long cells);

/* Fails it for being of another size: `rows` of `columns` cells, or just `columns` if no rows. */
void draft_fail_size(struct draft *draft, const struct reading *in, long long rows,
                     long long columns);

void draft_deliver(struct draft *draft, struct reading *in, struct span label);

#define NO_LABEL ((struct span){"", 0})

#endif
