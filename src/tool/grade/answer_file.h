/* `grade --answers`: each record of the file is a board, and its label is the checker's answer. */
#ifndef ANSWER_FILE_H
#define ANSWER_FILE_H

#include "tool/grade/work.h"
#include "tool/input/source.h"

/* Grades the file and fills in `work`. Each record that cannot be read is given to `report`. */
void grade_answer_file(struct work *work, struct input *input,
                       void (*report)(const struct record *record));

#endif
