/* Runs a learner's file, or the compiler, with no shell and with the streams of program.h. */
#ifndef INVOCATION_H
#define INVOCATION_H

#include "tool/base/child.h"

/* Both lists end in NULL. */
struct invocation {
    const char *arguments[32];
    const char *input;          /* for its standard input; under 8 KiB, or the BSDs block */
    const char *environment[8]; /* a name, its value, a name... */
};

/* Adds a list that ends in NULL. */
void add_arguments(struct invocation *invocation, const char *const *more);

struct job job_for(struct invocation *invocation);

/* How a command ended, and what it wrote. */
struct trial {
    int status;
    double seconds;
    struct tail answers, errors;
};

/* Runs it with no boards. False if it does not exit with status 0. */
bool try_command(struct invocation *invocation, double timeout, struct trial *trial);

#endif
