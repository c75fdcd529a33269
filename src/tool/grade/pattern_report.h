/* What `grade` prints about a pattern, alone or as one of a class. */
#ifndef PATTERN_REPORT_H
#define PATTERN_REPORT_H

#include "tool/pattern/score.h"

struct graded_pattern {
    const char *name; /* the text as the user gave it */
    struct literal literal;
    struct scorecard card;
    int player;
    struct complaint error; /* why it has no grade; its message is empty if it has one */
};

static inline bool has_grade(const struct graded_pattern *graded)
{
    return !*graded->error.message;
}

static inline bool pattern_has_passed(const struct graded_pattern *graded)
{
    return has_grade(graded) && wrong_for(&graded->card, graded->player) == 0;
}

/* Only for a pattern that has a grade. */
void print_pattern_report(const struct graded_pattern *graded);

void print_pattern_json(const struct graded_pattern *graded);

/* A class is a table, with a row for each pattern. `width` is that of the column of names. */
void print_patterns_heading(const struct game *game, int width);
void print_pattern_row(const struct graded_pattern *graded, int width);

#endif
