/* A file of answers: each record is a board, and its label a checker's code for it. */
#ifndef SHEET_H
#define SHEET_H

#include "input/source.h"
#include "teach/answers.h"

/* Grades it, and gives `report` each record that is unreadable. Returns how many different boards
 * it has, or 0 where they cannot be listed. */
unsigned long long grade_sheet(struct input *input, void (*report)(const struct record *record),
                               struct answers *answers);

#endif
