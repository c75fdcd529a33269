/* Runs a job in another process, so that nothing it starts outlives it or this program. */
#ifndef CHILD_H
#define CHILD_H

#include "tool/base/span.h"

#include <sys/types.h>

struct job {
    void (*run)(void *context);
    void *context;
};

struct child {
    int input, output, errors; /* its standard streams; none of them blocks */
    int lifeline;              /* gives its wait status, as an int, once it has exited */
    pid_t keeper;
};

/* The job should exit, or exec a program. False with errno set if it cannot be started. */
bool child_start(struct child *child, struct job job);

/* Returns what has come through one of its files, and closes that file at its end. */
struct span child_receive(int *file, char *bytes, size_t size);

/* Closes one of its files early, and sets it to -1. */
void child_close(int *file);

/* Ends it if it is still running, and closes its files. */
void child_end(struct child *child);

#endif
