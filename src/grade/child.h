/* Runs a command through the shell, so that nothing it starts outlives it or this program. */
#ifndef CHILD_H
#define CHILD_H

#include <stdbool.h>
#include <sys/types.h>

struct child {
    int input, output, errors; /* its standard streams; none of them blocks */
    int lifeline;              /* gives its wait status, as an int, once it has exited */
    pid_t keeper;
};

/* False with errno set if it cannot be started. */
bool child_start(struct child *child, const char *command);

/* Ends it if it is still running, and closes the streams. Set any that you have closed to -1. */
void child_end(struct child *child);

#endif
