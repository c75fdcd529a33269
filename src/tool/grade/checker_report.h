/* What `grade` prints about a checker, alone or as one of a class. */
#ifndef CHECKER_REPORT_H
#define CHECKER_REPORT_H

#include "tool/grade/checker_answers.h"

void print_checker_report(const struct graded_checker *graded);
void print_checker_json(const struct graded_checker *graded);

/* A class is a table, with a row for each checker. `width` is that of the column of names. */
void print_checkers_heading(const struct game *game, int width);
void print_checker_row(const struct graded_checker *graded, int width);

#endif
