/*
 * Reads boards as people write them, in constant memory, from input that comes in any chunks.
 *
 *     bytes -> lines -> records -> cells -> marks
 *     bytes.c  lines.c  records.c  cut.c    marks.c
 *
 * records.c hands each line to brackets.c, or through unbracketed.c to table.c (a board on one
 * line) or grid.c. Each of the three fills in a draft (draft.c), which ends as a board or an error.
 */
#ifndef READER_H
#define READER_H

#include "input/marks.h"

/* What the user has said about the input. */
struct dialect {
    ttt_shape shape;
    struct marks marks;
    int from, to; /* --columns, counted from 1, or 0 and 0 */
};

struct place {
    const char *source;
    unsigned long long line, column; /* from 1, in characters; 0 for the source as a whole */
};

/* A board, or the cause of its being unreadable. It lasts only for the call that receives it. */
struct record {
    const int *cells;
    struct span label; /* empty if it has none */
    const char *error;
    struct place at;
};

struct sink {
    void *context;
    void (*record)(void *context, const struct record *record);

    /* Optional. Says which titles and headers were skipped, once for a source. */
    void (*note)(void *context, const char *source, const char *note);

    /* Optional, for speed. Takes lines like "001-012-210", many at once, in place of `record`. */
    void (*plain_boards)(void *context, const int *cells, size_t count);

    /* Optional. Called before each wait for input; returns false to stop reading. */
    bool (*before_wait)(void *context);
};

struct reader;

/* NULL without memory. In an argument, as opposed to a file, no line is a title. */
struct reader *reader_new(const struct dialect *dialect, const struct sink *sink,
                          const char *source, bool is_argument);

/* Returns false once the input has been refused as a whole. */
bool reader_feed(struct reader *reader, struct span bytes);

/* Ends the input. */
void reader_finish(struct reader *reader);

void reader_free(struct reader *reader);

#endif
