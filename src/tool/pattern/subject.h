/* The string that a pattern is matched against: a board, flattened as a learner chooses. */
#ifndef SUBJECT_H
#define SUBJECT_H

#include "tool/game/cells.h"

#include <stdalign.h>

struct flattening {
    char marks[3];  /* by cell */
    char separator; /* between rows, or 0 for none */
};

#define REFERENCE_FLATTENING ((struct flattening){{'0', '1', '2'}, '-'})

static inline bool is_in_boards(char c, struct flattening flattening)
{
    const char *marks = flattening.marks;
    return c == flattening.separator || c == marks[0] || c == marks[1] || c == marks[2];
}

enum { SUBJECT_PADDING = 64 };

struct subject {
    ttt_shape shape;
    struct flattening flattening;
    int length;
    int stride; /* from a cell's character to that of the cell below */

    /* JIT code reads whole vectors, so the string is aligned and has zeros after its end. */
    alignas(32) char text[TTT_FLAT_SIZE + SUBJECT_PADDING];
};

void make_subject(struct subject *subject, ttt_shape shape, struct flattening flattening,
                  const int *cells);

static inline int offset_of(const struct subject *subject, int cell)
{
    return cell / subject->shape.columns * subject->stride + cell % subject->shape.columns;
}

/* The other way round, for an offset that is no separator's. */
static inline int cell_at(const struct subject *subject, int offset)
{
    return offset / subject->stride * subject->shape.columns + offset % subject->stride;
}

static inline bool is_separator_at(const struct subject *subject, int offset)
{
    return offset % subject->stride == subject->shape.columns;
}

/* How many dots a pattern needs between the marks of a line. */
int dots_for(const struct subject *subject, int direction);

#endif
