/*
 * Someone's function may crash, exit, print or never return. So its shared library is only ever
 * loaded in a child process, which ttt watches. That process leaves its results in shared memory.
 */
#ifndef GUARD_H
#define GUARD_H

#include "tool/base/child.h"
#include "tool/game/example.h"

/* Zeroed memory that stays shared with the processes that are started later. Or NULL. */
void *shared_new(size_t size);
void shared_free(void *memory, size_t size);

/* Set the first group of members, and leave the rest zero. It must lie in shared memory. */
struct function {
    const char *path; /* of its shared library */
    ttt_shape shape;

    char refusal[1024]; /* why the library has no function to race, or "" */
    bool writes;        /* to the board that it is given, or beside it, and so must get a copy */

    /* How it ended the process that it ran in. */
    struct failure {
        struct phrase words; /* such as "exited with status 0"; empty if it has not failed */
        bool has_hung;
        struct example board; /* the one that it was given, unless it failed while it was loading */
    } failure;

    /* These can be called only in the process that loaded the library last. */
    int (*check)(const int *cells, int rows, int columns, int k);
    int (*is_solved)(const int board[3][3]);
};

/* False if it has only is_solved, and the board is not 3x3. */
bool function_fits(const struct function *function);

enum job_result {
    FINISHED,
    FUNCTION_FAILED, /* and its `failure` says how */
    PROCESS_FAILED   /* with no function to blame; this has been reported as trouble */
};

/*
 * Runs the job, and stops it if one call to a function takes `timeout` seconds. Whatever the job
 * prints goes to stderr, escaped. `has_printed` may be NULL.
 */
enum job_result run_guarded(struct job job, double timeout, bool *has_printed);

/* ---- Only for such a job ---- */

/* Returns false, and leaves a refusal, if the library has no function to race. */
bool function_load(struct function *function);

/* Gives it a copy of the board, and notes whether it writes to that. */
int function_ask(struct function *function, const int *cells);

/* For timing: the same for boards that lie end to end, with as little else to do as can be. */
void function_ask_each(struct function *function, const int *cells, size_t count, int *results);

/* Has ttt show how far the job has got. Outside a guarded job it does nothing. */
void pass_on_progress(int done, int total);

#endif
