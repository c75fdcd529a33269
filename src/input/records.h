/* Stage 3: lines become records. This sets comments aside, and finds where brackets begin. */
#ifndef RECORDS_H
#define RECORDS_H

#include "input/brackets.h"
#include "input/unbracketed.h"

struct records {
    struct reading in;
    bool has_text;
    bool in_long_array; /* the later pieces of this line go to `brackets` */
    struct brackets brackets;
    struct unbracketed unbracketed;
};

/* `records` must be all zeros. */
void records_begin(struct records *records, struct reading in);

/* Reads a line. Of an unfinished piece, returns the part that has to wait for the next. */
struct span records_read(struct records *records, const struct line *line);

void records_end(struct records *records);

/* Whether a record of one line has just ended, so that another like it needs no care. */
bool records_are_settled(const struct records *records);

#endif
