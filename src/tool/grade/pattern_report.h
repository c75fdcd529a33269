/* What `grade` prints about a pattern, alone or as one of a class. */
#ifndef PATTERN_REPORT_H
#define PATTERN_REPORT_H

#include "tool/grade/diagnosis.h"
#include "tool/grade/report.h"

struct graded_pattern {
    const char *text; /* as the learner wrote it */
    struct literal literal;
    struct scorecard card;
    int player;
    struct diagnosis diagnosis;
};

static inline bool pattern_has_passed(const struct graded_pattern *graded)
{
    return wrong_for(&graded->card, graded->player) == 0;
}

void print_pattern_report(struct report *report, const struct graded_pattern *graded);
void print_pattern_csv(const char *name, const struct graded_pattern *graded);

/* These write what follows its name, in a line of JSON or in a row of a class's table. */
void print_pattern_json(const struct graded_pattern *graded);
void print_pattern_row(const struct graded_pattern *graded, const struct table *table);

#endif
