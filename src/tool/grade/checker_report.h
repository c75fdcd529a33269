/* What `grade` prints about a checker, alone or as one of a class. */
#ifndef CHECKER_REPORT_H
#define CHECKER_REPORT_H

#include "tool/grade/work.h"

void print_work(const struct work *work);
void print_work_json(const struct work *work);

/* A class is a table, with a row for each checker. `width` is that of the column of names. */
void print_checkers_heading(const struct task *task, int width);
void print_checker_row(const struct work *work, int width);

#endif
