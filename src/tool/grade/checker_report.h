/* What `grade` prints about a checker, alone or as one of a class. */
#ifndef CHECKER_REPORT_H
#define CHECKER_REPORT_H

#include "tool/grade/checker_answers.h"
#include "tool/grade/report.h"

void print_checker_report(struct report *report, const struct graded_checker *graded);
void print_checker_csv(const char *name, const struct graded_checker *graded);

/* These write what follows its name, in a line of JSON or in a row of a class's table. */
void print_checker_json(const struct graded_checker *graded);
void print_checker_row(const struct graded_checker *graded, const struct table *table);

#endif
