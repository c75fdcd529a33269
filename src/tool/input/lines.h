/* Bytes become lines of UTF-8, ended by LF, CRLF or CR. A very long one comes in pieces. */
#ifndef LINES_H
#define LINES_H

#include "tool/input/record.h"

#include <iconv.h>
#include <sys/types.h>

/* Where bytes come from. */
struct source {
    /* Returns how many it gave, 0 at the end, or -1 to give up. */
    ssize_t (*read)(void *context, char *bytes, size_t size);

    /* Whether `read` would have to wait for longer than this. NULL if it never waits. */
    bool (*is_silent)(void *context, int milliseconds);

    void *context;
    bool is_argument; /* in which no line is a title */
};

struct line {
    struct span text;
    unsigned long long number;
    size_t offset;   /* characters in this line's earlier pieces */
    bool unfinished; /* more pieces follow */
};

enum { CHUNK = 1 << 16 };

struct lines {
    struct source source;
    struct line line;
    unsigned long long joined; /* how many more lines of the source `line` has in it */
    struct span unread;        /* what is in `text` after `line` */
    bool started, ended, failed, after_cr, is_utf16;
    iconv_t decoder;
    size_t undecoded;
    char bytes[CHUNK / 2]; /* UTF-16, before it is decoded */
    char text[RECORD_LIMIT + CHUNK + 2];
};

void lines_begin(struct lines *lines, struct source source);
void lines_end(struct lines *lines);

/* Moves to the next line, past any pieces that are left of this one. */
bool next_line(struct lines *lines);

/* Moves to an unfinished line's next piece, which starts at `from` in this one. */
bool next_piece(struct lines *lines, const char *from);

/* For the fast path: the later lines that have arrived, and a way to pass `count` of them. */
struct span lines_arrived(const struct lines *lines);
void lines_pass(struct lines *lines, const char *end, size_t count);

/* True if no input after this line has arrived, and none arrives within this time. */
bool lines_pause(const struct lines *lines, int milliseconds);

/* A later line of text. All zeros stands for the current one. */
struct ahead {
    struct span text;
    size_t next;              /* bytes from the current line's end to the line after this one */
    unsigned long long count; /* lines from the current one */
};

/*
 * Moves `ahead` on by a line, and takes nothing. False at the end, or past the limit for a record.
 * The current line may move in memory, so lex it again afterwards.
 */
bool look_ahead(struct lines *lines, struct ahead *ahead);

/* Adds the lines up to that one to the current line, with their line ends. */
void join_ahead(struct lines *lines, const struct ahead *ahead);

#endif
