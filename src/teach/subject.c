#include "teach/subject.h"

#include "sample/line.h"

void make_subject(struct subject *subject, ttt_shape shape, struct flattening flattening,
                  const int *cells)
{
    subject->shape = shape;
    subject->flattening = flattening;
    subject->stride = shape.columns + (flattening.separator != '\0');
    subject->length = 0;
    for (int i = 0; i < cell_count(shape); i++) {
        if (i && i % shape.columns == 0 && flattening.separator)
            subject->text[subject->length++] = flattening.separator;
        subject->text[subject->length++] = flattening.marks[cells[i]];
    }
    subject->text[subject->length] = '\0';
}

int dots_for(const struct subject *subject, int direction)
{
    return WAYS[direction].down * subject->stride + WAYS[direction].right - 1;
}
