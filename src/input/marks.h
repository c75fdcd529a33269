/* The last stage: the text of one cell becomes TTT_EMPTY, TTT_X or TTT_O. */
#ifndef MARKS_H
#define MARKS_H

#include "sample/cells.h"
#include "text/escape.h"

/* All zeros for the usual digits and letters, or the three names given by --marks. */
struct marks {
    bool custom;
    struct span names[3]; /* by cell; a blank name is a space or an empty field */
};

enum { NO_MARK = -1 };

struct mark {
    int cell;      /* or NO_MARK */
    char family;   /* '1' for digits and 'x' for letters: a board keeps to one */
    char spelling; /* of an empty cell, else 0: a board keeps to one */
};

/* Whether a mark's spelling is that of an empty cell that shows, unlike a space or empty field. */
static inline bool is_spelled_out(char spelling)
{
    return spelling && spelling != ' ';
}

/* Reads "X,O,EMPTY", which must outlive `marks`. False unless they are three different marks. */
bool parse_marks(const char *text, struct marks *marks);

struct mark read_mark(const struct marks *marks, struct span text);

static inline bool is_mark(const struct marks *marks, struct span text)
{
    return read_mark(marks, text).cell != NO_MARK;
}

/* Takes one cell from cells written side by side: the longest mark there, else one character. */
struct span take_cell(const struct marks *marks, struct span *text);

#endif
