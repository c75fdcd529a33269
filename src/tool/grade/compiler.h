/*
 * Makes a checker of a learner's C file. ttt reads no C: the compiler says which functions the
 * file has and what they take, and its sanitizers say where a function goes wrong.
 */
#ifndef COMPILER_H
#define COMPILER_H

#include "tool/base/scratch.h"
#include "tool/grade/call.h"
#include "tool/grade/invocation.h"

static const int COMPILING_SECONDS = 60;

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

/* The compiler's warning that some function can end without returning its value, or nothing. */
struct phrase find_missing_return(struct compiler *compiler, const struct call *call);

/* Builds the checker, and gives the command that runs it. */
bool build_checker(struct compiler *compiler, const struct call *call, struct invocation *checker);

/* After a failure: the compiler's own words. */
struct phrase compiler_error(const struct compiler *compiler);

/* Whether this machine can build and run any program with the sanitizers. */
bool has_sanitizers(struct compiler *compiler);

/* From the checker's status, as in `struct child`. */
bool was_stopped_by_sanitizer(int status);

/* What the sanitizer has reported, at the end of the checker's output. */
struct crash {
    struct phrase finding;
    size_t shown_length; /* of the output, without the report's pages of detail */
};
struct crash read_crash(const struct compiler *compiler, const struct tail *output);

#endif
