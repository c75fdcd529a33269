/* What `grade` prints. */
#ifndef REPORT_H
#define REPORT_H

#include "grade/answers.h"
#include "pattern/score.h"

void print_grade(const struct grade *grade, int player, const char *pasted);
void print_grade_json(const struct grade *grade, int player);

/* A checker's work: a file of its answers, or a run. */
struct work {
    const char *name;
    bool was_run;
    unsigned long long distinct,
        unreadable; /* a file's boards, if they can be counted, and errors */
    struct answers answers;
};

/* Whether it is a finding. A file that only leaves boards out is not. */
bool is_faulty(const struct work *work);

void print_work(const struct work *work);
void print_work_json(const struct work *work);

/* A class: a row each, under headings for names as wide as this. */
void print_class_heading(const struct task *task, int width);
void print_class_row(const struct work *work, int width);

#endif
