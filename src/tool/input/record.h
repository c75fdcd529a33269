/* What goes into the reader, and what comes out. */
#ifndef RECORD_H
#define RECORD_H

#include "tool/base/escape.h"
#include "tool/game/cells.h"
#include "tool/input/fault.h"

/* What the user has said about the input. */
struct dialect {
    ttt_shape shape;
    struct span marks[3]; /* --marks by cell, or all NULL. A blank name is a space or empty field */
    int from, to;         /* --columns, counted from 1, or 0 and 0 */
    enum { ANY_FORM, LINES_ONLY, GRIDS_ONLY } input;
    bool has_answers; /* a board's label is then its answer, as find_answer finds it */
};

#define NO_LABEL ((struct span){"", 0})

struct label {
    struct span text;      /* empty if there is none */
    enum fault_kind doubt; /* why it may not be the board's answer, or NO_FAULT */
};
#define UNLABELLED ((struct label){NO_LABEL, NO_ANSWER})

/* Boards, or the reason that there is none. */
struct record {
    const int *cells;
    size_t count; /* 1, unless the fast path gave several */
    struct label label;
    const struct fault *fault; /* or NULL */
    const char *source;
    const char *argument; /* its text, if the source was no file */
    struct place at;
};

/* Where records go. What a function is given lasts until it returns. */
struct sink {
    void (*take_record)(void *context, const struct record *record);
    void (*take_note)(void *context, const char *note);
    void *context;
    bool uses_fast_path; /* a record may then hold several boards, and have no place */
};

#endif
