/*
 * Makes a checker of a learner's C file. ttt reads no C: the compiler says which functions the
 * file has and what they take, and its sanitizers say where a function goes wrong.
 */
#ifndef COMPILER_H
#define COMPILER_H

#include "tool/base/scratch.h"
#include "tool/grade/call.h"
#include "tool/grade/invocation.h"

enum { COMPILING_SECONDS = 60 };

/* Set the first group of members, and leave the rest zero. */
struct compiler {
    const char *path; /* of the learner's file */
    struct scratch folder;

    double seconds;     /* for all its runs together */
    struct trial trial; /* the last run */
    char object[PATH_MAX + 16], binary[PATH_MAX + 16];
};

/* These ask about the learner's file. First, whether it compiles alone, as it was written. */
bool compiles_alone(struct compiler *compiler);
bool has_c_function(struct compiler *compiler, const char *name);

/* Finds a type in which the function takes the board, and completes the call with it. */
bool fit_call(struct compiler *compiler, struct call *call);

/* False if some function can reach its end with no `return`. */
bool always_returns(struct compiler *compiler, const struct call *call);

/* Builds the checker, and gives the command that runs it. */
bool build_checker(struct compiler *compiler, const struct call *call, struct invocation *checker);

/* After any of those has failed: the compiler's own words. */
struct phrase compiler_error(const struct compiler *compiler);

/* Whether this machine can build and run any program with the sanitizers. */
bool has_sanitizers(struct compiler *compiler);

/*
 * If what the checker printed holds a sanitizer's report, this puts it in a sentence, and takes
 * the pages of detail off the end of `printed`. Otherwise it returns nothing.
 */
struct phrase read_sanitizer_report(const struct compiler *compiler, struct span *printed);

#endif
