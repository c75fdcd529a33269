/* Before a rival is timed, its answers are checked against the oracle's. */
#ifndef TRIAL_H
#define TRIAL_H

#include "tool/compare/rival.h"
#include "tool/game/answers.h"

/* How a library ended the process that it ran in. */
struct failure {
    char words[160]; /* such as "exited with status 0"; empty if it has not failed */
    bool has_hung;
    struct example board; /* the one that it was given, unless it failed while it was loading */
};

/* What is known of one rival at one size. It starts as all zeros, and lies in shared memory. */
struct trial {
    struct answers answers;
    bool was_hurried; /* the rival was too slow to be checked on every board */
    bool sits_out;    /* it is not meant for this size */
    bool has_printed;
    bool needs_copies; /* it writes to the board that it is given */
    struct failure failure;
};

/* Tries it on the task's boards, and on some of the `count` that will be timed. */
void hold_trial(struct trial *trial, struct rival *rival, const struct task *task,
                const int *boards, size_t count);

#endif
