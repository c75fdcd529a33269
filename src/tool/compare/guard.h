/*
 * Someone's library may crash, exit, print or never return. So it is only ever loaded in another
 * process, which ttt watches. That process leaves its results in memory that the two share.
 */
#ifndef GUARD_H
#define GUARD_H

#include "tool/base/child.h"
#include "tool/game/cells.h"

/* Zeroed memory that stays shared with the processes that are started later. Or NULL. */
void *shared_new(size_t size);
void shared_free(void *memory, size_t size);

/* Where the other process has got to. It must lie in shared memory. */
struct watch {
    volatile bool is_in_library;
    volatile unsigned entries;   /* how many times it has gone into a library */
    const void *volatile caller; /* whose library it went into last */
    const int *volatile board;   /* what that library was given last; NULL while it loads */
    int copy[MAX_CELLS];         /* a copy of that board, which ttt can print after a crash */

    volatile unsigned done, total; /* for the progress line; nothing is shown if the total is 0 */
    volatile bool has_finished;
};

/* Call these before and after running any of a library's code. */
void enter_library(struct watch *watch, const void *caller, const int *board);
void leave_library(struct watch *watch);

struct ending {
    enum { FINISHED, DIED, HUNG, NOT_STARTED } kind;
    char words[96]; /* unless it finished: "exited with status 0", for example */
    bool has_printed;
};

/*
 * Runs the job, and stops it if one call to a library takes `timeout` seconds. Whatever the job
 * prints goes to stderr, escaped.
 */
struct ending run_guarded(struct watch *watch, double timeout, struct job job);

#endif
