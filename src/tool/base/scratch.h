/* A temporary folder that is removed however ttt ends. */
#ifndef SCRATCH_H
#define SCRATCH_H

#include <limits.h>
#include <stdbool.h>
#include <sys/types.h>

struct scratch {
    char path[PATH_MAX];
    pid_t sweeper; /* a process that removes the folder once the lifeline closes */
    int lifeline;
};

/* False, with errno set, if it cannot be made. */
bool scratch_make(struct scratch *scratch);

/* Removes the folder and all that is in it. Does nothing if `scratch` is all zeros. */
void scratch_remove(struct scratch *scratch);

#endif
