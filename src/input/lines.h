/* Stage 2: text becomes lines, ended by LF, CRLF or CR. A very long one comes in pieces. */
#ifndef LINES_H
#define LINES_H

#include "input/marks.h"

enum { RECORD_LIMIT = 1 << 20 };
#define TOO_LONG "this record is longer than the limit of 1 MiB"

struct line {
    struct span text;
    unsigned long long number; /* from 1 */
    size_t offset;             /* characters in this line's earlier pieces */
    bool unfinished;           /* more pieces follow */
};

/* Starts as all zeros. */
struct lines {
    unsigned long long finished; /* how many lines have ended */
    size_t length, offset;
    bool after_cr;
    char buffer[RECORD_LIMIT + 1];
};

/* Takes from `text` until it has a line or a piece, and says whether it has. */
bool next_line(struct lines *lines, struct span *text, struct line *line);

/* The last line, if it has no end. */
bool last_line(struct lines *lines, struct line *line);

/* Call after each unfinished piece: `rest`, a part at its end, begins the next piece. */
void keep_for_next_piece(struct lines *lines, struct span rest);

static inline bool at_line_start(const struct lines *lines)
{
    return !lines->length && !lines->offset && !lines->after_cr;
}

/* Respells the line just given in ASCII where it has box drawing or no-break spaces. */
void simplify_line(struct lines *lines, const struct marks *marks, struct line *line);

/* Whether a line has control codes that text never has. */
bool is_binary(struct span text);

#endif
