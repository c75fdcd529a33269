/* Bytes become lines of UTF-8, ended by LF, CRLF or CR. A very long one comes in pieces. */
#ifndef LINES_H
#define LINES_H

#include "input/record.h"

#include <iconv.h>
#include <sys/types.h>

/* Where bytes come from. `read` returns how many it gave, 0 at the end, or -1 to give up. */
struct source {
    ssize_t (*read)(void *context, char *bytes, size_t size);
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
    struct span unread; /* what is in `text` after `line` */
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

#endif
