/* Tells the user what was skipped, or might have been meant another way, in a few notes at most. */
#ifndef NOTES_H
#define NOTES_H

#include "tool/input/record.h"

enum { LINES_QUOTED = 3 };

/* Set the sink, and leave the rest zero. */
struct notes {
    const struct sink *sink;
    enum { BEFORE_RECORDS, AMONG_RECORDS, SAID_ENOUGH } progress;
    bool has_told_of_underlines, has_told_of_empty_fields;
    unsigned long long skipped; /* lines since the last note */
    struct quoted first_skipped[LINES_QUOTED];
};

void notes_skip(struct notes *notes, struct span text);

/*
 * Call before each record, and at the end. It gives one note for the lines that were skipped before
 * the first record, and one for the first that were skipped after that.
 */
void notes_flush(struct notes *notes);

/* Call when a row with no label, such as ",,,,,,,,,", was read as a board. */
void notes_tell_of_empty_fields(struct notes *notes);

/* Call with a line of text that was read as a board. _X_|_O_|_X_ could also be one row. */
void notes_check_underlines(struct notes *notes, struct span line);

#endif
