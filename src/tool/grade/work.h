/* One piece of work to grade, whatever its kind. */
#ifndef WORK_H
#define WORK_H

#include "tool/grade/checker_answers.h"
#include "tool/grade/pattern_report.h"
#include "tool/options/options.h"

enum kind { PATTERN, PATTERN_FILE, PROGRAM, COMMAND, ANSWER_FILE };

/* It goes by the flag, or else by the ending of the name. */
enum kind kind_of(const struct entry *entry);

static inline bool is_pattern(enum kind kind)
{
    return kind == PATTERN || kind == PATTERN_FILE;
}

struct work {
    const char *name;
    enum kind kind;
    struct complaint error; /* why it has no grade; its message is empty if it has one */
    bool may_show_error;    /* to the learner, since it is about their pattern */
    struct graded_pattern pattern;
    struct graded_checker checker;
    char file_text[PATTERN_LIMIT + 64]; /* of a pattern's file */
};

/* What applies to all the work of a run. */
struct task {
    const struct options *options;
    struct game game;
    struct flattening flattening; /* for patterns */
    struct call call;             /* for programs */
};

/* Fills in all of `work`, and returns the exit status that it earns. Call work_end afterwards. */
enum status grade_work(struct work *work, const struct task *task, const struct entry *entry);
void work_end(struct work *work);

static inline bool has_grade(const struct work *work)
{
    return !*work->error.message;
}

#endif
