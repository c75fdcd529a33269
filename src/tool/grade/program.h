/*
 * Runs a learner's file with its own interpreter or compiler. An adapter from src/adapters, which
 * is built in, makes a checker of the file's function:
 *
 *     descriptor 3    gives each board as write_argument does, already in the function's form
 *     descriptor 4    takes an answer for each, on a line
 *
 * An answer is a value as the language writes it, or "!" and what happened instead, such as
 * "!raises NameError on line 2: ...". Nothing that a learner prints or reads can put the answers
 * out of step.
 *
 * An interpreter's adapter has three arguments: "find" or "call", the file, and the names that its
 * function may have. For "find" it only loads the file, and answers with the names that it found,
 * one for each different function. If the file does not load, it gives the cause, and exits with 1.
 */
#ifndef PROGRAM_H
#define PROGRAM_H

#include "tool/base/trouble.h"
#include "tool/grade/compiler.h"

/* Set the first group of members, and leave the rest zero. */
struct program {
    const char *file;
    const char *function; /* or NULL for the usual names */
    struct call call;
    double timeout; /* for loading it */

    struct phrase why;     /* it cannot be run */
    struct tail printed;   /* if that is because it crashed or was stopped */
    struct phrase advice;  /* on flags that may help with that */
    struct phrase warning; /* it can be run, but cannot pass */
    double seconds;        /* that it took to load */
    struct invocation checker;

    char path[PATH_MAX + 2]; /* `file`, spelled so that it is no option */
    struct compiler compiler;
};

/* Whether a name has the ending of a language that ttt can run. */
bool is_program_name(const char *name);

/*
 * Compiles the file if it needs that, sees that it loads, and completes the call. FINDING means
 * that the file is at fault, and TROUBLE that it cannot be graded. Call program_end in any case.
 */
enum status program_prepare(struct program *program);
void program_end(struct program *program);

#endif
