/* Gets the answers of someone's checker, by running it or from a file, and grades them. */
#ifndef CHECKER_ANSWERS_H
#define CHECKER_ANSWERS_H

#include "tool/base/child.h"
#include "tool/grade/call.h"
#include "tool/grade/causes.h"

/* A learner's file has this many times --timeout, for loading and all its answers together. */
static const int TIMEOUTS_IN_ALL = 10;

/* Set the first group of members and the game and codes of `answers`. Leave the rest zero. */
struct graded_checker {
    struct job job;      /* what to run; none for a file of answers */
    const char *command; /* for --run: what that job gives the shell */
    struct call call;
    double seconds_left;

    struct answers answers;
    struct evidence *evidence; /* while the answers come in */
    struct causes causes;
    unsigned long long missing; /* boards with no answer */

    /* For a checker that was run. */
    struct phrase misbehaviour; /* how it misbehaved, in words; empty if it did not */
    struct phrase warning;      /* from the compiler; a file with one is run, but cannot pass */
    struct phrase advice;       /* on a flag that may help */
    bool never_loaded;
    int status; /* as in `struct child` */
    struct tail errors;
    int first_missing[MAX_CELLS];
    bool may_be_buffered; /* so that it may have got past that board */
    bool is_out_of_step;  /* its lines cannot be matched to boards, so none is graded */
    bool may_skip_boards; /* a board got another answer when it was given alone */
    struct quoted stray;  /* the first line that it printed which is no code; or empty */

    /* Of the wrong answers that are codes, the one for the smallest board. */
    struct example witness;
    struct phrase answer_for_witness;

    /* For a file. */
    unsigned long long distinct;   /* different boards; 0 where there are too many to keep track */
    unsigned long long unreadable; /* records */
};

/* Runs its job, and fills in the rest. False, with errno set, if it cannot. */
bool run_checker(struct graded_checker *graded, double timeout);

/* For a program that cannot be run at all, for this reason. Every board is missing. */
void fail_to_load(struct graded_checker *graded, struct phrase why);

/* Reads the file, fills in the rest, and reports each record that is unreadable. */
void read_answer_file(struct graded_checker *graded, const char *name, struct dialect dialect);

static inline bool is_file_of_answers(const struct graded_checker *graded)
{
    return !graded->job.run && !graded->never_loaded;
}

static inline bool is_function(const struct graded_checker *graded)
{
    return *graded->call.function.text != '\0';
}

static inline bool has_misbehaved(const struct graded_checker *graded)
{
    return *graded->misbehaviour.text != '\0';
}

/* Whether it earns exit status 1. A file that only leaves boards out does not. */
static inline bool has_failed(const struct graded_checker *graded)
{
    return graded->answers.wrong > 0 || has_misbehaved(graded) || *graded->warning.text;
}

/* The boards that a file leaves out can be counted only where every board can be listed. */
static inline bool counts_missing(const struct graded_checker *graded)
{
    return !is_file_of_answers(graded) || !is_sampled(&graded->answers.game);
}

/* Whether it has the right answer for every board. A file may neither fail nor pass. */
static inline bool has_passed(const struct graded_checker *graded)
{
    return !has_failed(graded) && !graded->unreadable && counts_missing(graded) &&
           !graded->missing && graded->answers.boards > 0;
}

#endif
