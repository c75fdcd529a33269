/*
 * Runs a job in another process, so that nothing it starts outlives it or this program:
 *
 *     if (child_start(&child, job, ANY_MEMORY)) {
 *         while (child_wait(&child, timeout))
 *             ...use what it has printed, and feed it...
 *         child_end(&child);
 *     }
 */
#ifndef CHILD_H
#define CHILD_H

#include "tool/base/span.h"

#include <sys/types.h>

/* It should exit, or exec a program. */
struct job {
    void (*run)(void *context);
    void *context;
};

enum { PIPE_BYTES = 1 << 16, STILL_RUNNING = -1, OUT_OF_MEMORY = -2 };

/* On Linux and macOS, a child with limited memory is stopped once it holds 1 GiB. */
enum memory { ANY_MEMORY, LIMITED_MEMORY };

struct child {
    /* What the last child_wait found. */
    bool wants_input;
    struct span new_output, new_errors;
    int status;     /* from waitpid, or STILL_RUNNING or OUT_OF_MEMORY */
    double seconds; /* since it started */
    double waited;  /* the same, but set it to 0 whenever the child has made progress */

    /* The rest is for child.c. */
    int input, output, errors; /* its standard streams; none of them blocks */
    int lifeline;              /* gives the status once it has exited */
    pid_t keeper;
    double last_look;
    char output_bytes[PIPE_BYTES], error_bytes[PIPE_BYTES];
};

/* False, with errno set, if it cannot be started. */
bool child_start(struct child *child, struct job job, enum memory memory);

/* Waits a moment for news. False once there can be no more, or `waited` has reached the timeout. */
bool child_wait(struct child *child, double timeout);

/* Writes what its stdin has room for, and returns the rest. Empty text closes its stdin. */
struct span child_feed(struct child *child, struct span text);

/* Ends it if it is still running, and closes its files. */
void child_end(struct child *child);

/* The end of what a child has written, which is where a language says what went wrong. */
struct tail {
    size_t length;
    char text[PIPE_BYTES + 1]; /* with a NUL after it */
};
void add_to_tail(struct tail *tail, struct span more);

/* "exited with status 3", or the words `killed` and then "signal 9 (Killed)". */
struct phrase describe_exit(int status, const char *killed);

#endif
