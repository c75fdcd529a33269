/* One checker's work: the answers that it gave when it was run, or a file of its answers. */
#ifndef WORK_H
#define WORK_H

#include "tool/game/answers.h"

/* Set `name`, `was_run`, and the task and codes of `answers`. Leave the rest zero. */
struct work {
    const char *name; /* the command, or the file's name */
    bool was_run;
    struct answers answers;
    unsigned long long missing; /* boards with no answer */

    /* For a checker that was run. */
    char misbehaviour[160]; /* how it misbehaved, in words; empty if it did not */
    char stderr_end[400];   /* the last of what it wrote to stderr */
    size_t stderr_length;
    int first_missing[MAX_CELLS];
    bool may_be_buffered; /* so that it may have got past that board */
    bool is_out_of_step;  /* its lines cannot be matched to boards, so none is graded */
    struct quoted stray;  /* the first line that it printed which is no code; or empty */

    /* What it did when it was given the example again, with no other board. */
    enum { SAME_ALONE, DIFFERS_ALONE, NO_ANSWER_ALONE } alone;
    struct quoted answer_alone;

    /* For a file. */
    unsigned long long distinct;   /* different boards; 0 where there are too many to keep track */
    unsigned long long unreadable; /* records */
};

/* Whether it earns exit status 1. A file that only leaves boards out does not. */
static inline bool has_failed(const struct work *work)
{
    return work->answers.wrong > 0 || *work->misbehaviour;
}

/* The boards that a file leaves out can be counted only where every board can be listed. */
static inline bool counts_missing(const struct work *work)
{
    return work->was_run || !is_sampled(&work->answers.task);
}

/* Whether it has the right answer for every board. A file may neither fail nor pass. */
static inline bool has_passed(const struct work *work)
{
    return !has_failed(work) && !work->unreadable && counts_missing(work) && !work->missing &&
           work->answers.boards > 0;
}

#endif
