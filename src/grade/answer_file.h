/* A file of answers: each record is a board, and its label a checker's code for it. */
#ifndef ANSWER_FILE_H
#define ANSWER_FILE_H

#include "grade/answers.h"
#include "input/source.h"

/* Grades it, and gives `report` each record that is unreadable. Returns how many different boards
 * it has, or 0 where they cannot be listed. */
unsigned long long grade_sheet(struct input *input, void (*report)(const struct record *record),
                               struct answers *answers);

#endif
