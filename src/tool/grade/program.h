/*
 * Runs a learner's file with its own interpreter or compiler. An adapter from src/adapters, which
 * is built in, makes a checker of the file's function. All the adapters work in the same way:
 *
 *     arguments       the file, and the names that its function may have. For a function that takes
 *                     a string, also the marks for 0, 1 and 2, and the separator
 *     descriptor 3    gives the boards, one a line, as JSON
 *     descriptor 4    takes an answer for each. If the file cannot be loaded, it takes the cause
 *                     instead, and the adapter exits with status 1
 *
 * So nothing that a learner prints or reads can put the answers out of step.
 */
#ifndef PROGRAM_H
#define PROGRAM_H

#include "tool/base/child.h"
#include "tool/base/trouble.h"
#include "tool/pattern/subject.h"

#include <limits.h>

/* A command that no shell reads, and the text for its standard input, which must fit a pipe. */
struct invocation {
    const char *arguments[20];
    const char *input;
};

/* Set the first group of members, and leave the rest zero. */
struct program {
    const char *file;
    const char *function; /* or NULL for the usual names */
    ttt_shape shape;
    bool takes_string;
    struct flattening flattening;
    double timeout; /* for loading it */

    struct invocation checker;
    struct phrase names;
    char marks[4], separator[2];
    char path[PATH_MAX + 2];                      /* `file`, spelled so that it is no option */
    char folder[PATH_MAX], binary[PATH_MAX + 16]; /* temporary, for C */
};

/* Whether a name has the ending of a language that ttt can run. */
bool is_program_name(const char *name);

/*
 * Compiles the file if it needs that, and sees that it loads. FINDING means that the file is at
 * fault, and TROUBLE that this machine is; `why` then has the cause. Call program_end in any case.
 */
enum status program_prepare(struct program *program, struct phrase *why);

/* For a program that is prepared: a job that is a checker, as if it were a command for --run. */
struct job program_job(struct program *program);

void program_end(struct program *program);

#endif
