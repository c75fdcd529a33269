/* What goes into the reader, and what comes out. */
#ifndef RECORD_H
#define RECORD_H

#include "game/cells.h"
#include "text/escape.h"

enum { RECORD_LIMIT = 1 << 20, DEPTH_LIMIT = 8 };
#define RECORD_TOO_LONG "this record is longer than the limit of 1 MiB"

/* What the user has said about the input. */
struct dialect {
    ttt_shape shape;
    struct span marks[3]; /* --marks by cell, or all NULL. A blank name is a space or empty field */
    int from, to;         /* --columns, counted from 1, or 0 and 0 */
    enum { ANY_FORM, LINES_ONLY, GRIDS_ONLY } input;
};

struct place {
    unsigned long long line, column; /* from 1, in characters; 0 for the source as a whole */
};

/* The start of some text, kept for a message after its line has gone. */
struct excerpt {
    size_t length;
    char text[200];
};

static inline void keep_excerpt(struct excerpt *excerpt, struct span text)
{
    excerpt->length = text.length < sizeof excerpt->text ? text.length : sizeof excerpt->text;
    memcpy(excerpt->text, text.text, excerpt->length);
}

/* A printf format and its ints. Most faults are only counted, so it is filled in late. */
struct words {
    const char *format;
    int numbers[4];
};
#define WORDS(...) ((struct words){.format = __VA_ARGS__})

struct fault {
    struct words words;  /* no format if there is no fault */
    struct excerpt text; /* quoted before words that start with a space, else put after them */
    struct place at;
};

/* Boards, or the reason that there is none. It lasts until the next record is taken. */
struct record {
    const int *cells;
    size_t count;              /* 1, unless a fast path gave several */
    struct span label;         /* empty if it has none */
    const struct fault *fault; /* or NULL */
    const char *source;
    const char *argument; /* its text, if the source was no file */
    struct place at;
};

struct message {
    char text[640];
};
struct message describe(const struct record *record);

/* "file:line:column", and only the ":line:column" of that. */
void print_place(FILE *stream, const struct record *record);
void print_line_and_column(FILE *stream, struct place place);

/* Turns a record into an error, which `fault` will hold. */
void refuse_record(struct record *record, struct fault *fault, const char *words);

#endif
