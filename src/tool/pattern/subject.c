#include "tool/pattern/subject.h"

#include "tool/base/numbers.h"
#include "tool/game/line.h"

#include <string.h>

void make_subject(struct subject *subject, ttt_shape shape, struct flattening flattening,
                  const int *cells)
{
    subject->shape = shape;
    subject->flattening = flattening;
    subject->stride = flattening.separator ? shape.columns + 1 : shape.columns;
    char *end = subject->text;
    for (int row = 0; row < shape.rows; row++) {
        if (row && flattening.separator)
            *end++ = flattening.separator;
        for (int column = 0; column < shape.columns; column++)
            *end++ = flattening.marks[*cells++];
    }
    subject->length = (int)(end - subject->text);
    memset(end, 0, SUBJECT_PADDING);
}

int dots_for(const struct subject *subject, int direction)
{
    return larger(0, WAYS[direction].down * subject->stride + WAYS[direction].right - 1);
}
