/* Hands records to the sink, and tells it what was skipped. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include "tool/input/draft.h"

enum { LINES_QUOTED = 3, MOST_NOTES = 2 };

struct output {
    const struct sink *sink;    /* NULL drops everything */
    int notes;                  /* that have been given */
    unsigned long long skipped; /* lines, since the last note */
    struct quoted first_skipped[LINES_QUOTED];
    int cells[MAX_CELLS];
};

/* Gives a draft that is finished: a board, or its fault. */
void output_record(struct output *out, const struct lexer *in, const struct draft *draft,
                   struct label label);

/* Skipped lines are gathered into a note, which comes before the next record. */
void output_skip(struct output *out, struct span text);
void output_flush_notes(struct output *out);

#endif
