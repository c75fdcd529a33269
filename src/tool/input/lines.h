/* Rule 1: bytes become lines, ended by LF, CRLF or CR. A very long one comes in pieces. */
#ifndef LINES_H
#define LINES_H

#include "tool/input/record.h"

#include <sys/types.h>

/* Where bytes come from. `read` returns how many it gave, 0 at the end, or -1 to give up. */
struct source {
    ssize_t (*read)(void *context, char *bytes, size_t size);
    void *context;
};

struct line {
    struct span text;
    unsigned long long number;
    size_t offset;   /* characters in this line's earlier pieces */
    bool unfinished; /* more pieces follow */
};

enum { CHUNK = RECORD_LIMIT / 16 }; /* the most that is read at once */

struct lines {
    struct source source;
    struct line line;
    unsigned long long joined; /* how many line ends `line` has inside its quotes */
    struct span unread;        /* what has arrived after `line` */
    bool keeps_start, ended, failed, after_cr;
};

/* With `keeps_start`, read on only while lines_may_wait is true, and then call lines_rewind. */
void lines_begin(struct lines *lines, struct source source, bool keeps_start);

/* Whether the lines that have been kept are still within the limits for waiting. */
bool lines_may_wait(const struct lines *lines);

/* Goes back to before the first line, and keeps no more. */
void lines_rewind(struct lines *lines);

/* Moves to the next line, past any pieces that are left of this one. */
bool next_line(struct lines *lines);

/* Moves to an unfinished line's next piece, which starts at `from` in this one. */
bool next_piece(struct lines *lines, const char *from);

/*
 * For a line that ends inside a quoted field: adds the rest of its record, if that is well formed
 * by RFC 4180. The line may move in memory even if it is not.
 */
void join_quoted_lines(struct lines *lines);

/* For the fast path: the later lines that have arrived, and a way to pass `count` of them. */
struct span lines_arrived(const struct lines *lines);
void lines_pass(struct lines *lines, const char *end, size_t count);

#endif
