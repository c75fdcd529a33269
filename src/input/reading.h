/* What the three forms of record share while one source is read: the line, and the way out. */
#ifndef READING_H
#define READING_H

#include "input/lines.h"
#include "input/reader.h"
#include "input/titles.h"

struct reading {
    const struct dialect *dialect;
    const struct sink *sink;
    const char *source;
    bool is_argument;

    struct line line;
    struct span counted; /* the start of the line, whose characters have been counted */
    size_t counted_characters;

    struct titles titles;
    bool has_records;
    bool last_was_grid;
};

void enter_line(struct reading *in, const struct line *line);

/* Where a character of the current line is. */
struct place place_of(struct reading *in, const char *character);

/* Titles stand only before a file's first record. */
static inline bool titles_allowed(const struct reading *in)
{
    return !in->has_records && !in->is_argument;
}

void deliver(struct reading *in, const struct record *record);

enum { MESSAGE_SIZE = 1024 };

__attribute__((format(printf, 3, 4))) void deliver_error(struct reading *in, struct place at,
                                                         const char *format, ...);

#endif
