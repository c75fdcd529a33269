/* The flags, and the table row that describes a command. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "cli/output.h"
#include "cli/values.h"

struct command {
    const char *name, *arguments, *summary;
    const char *details; /* for its own help: a paragraph, and examples */
    unsigned flags;
    int most_arguments;
    enum status (*run)(const struct options *options);
    const char *formats, *players; /* the values that it takes, as "text|json" */
};

extern const struct command check_command, pattern_command, boards_command, compare_command,
    explain_command, grade_command, lesson_command;

/* argv[0] is the command's name. Returns false after reporting bad usage. */
bool parse_options(const struct command *command, int argc, char **argv, struct options *options);

/* Reports bad usage and returns true if any of `flags` was given. `when` ends the sentence. */
bool refuse_flags(const struct options *options, unsigned flags, const char *when);

__attribute__((format(printf, 2, 3))) enum status bad_usage(const struct options *options,
                                                            const char *format, ...);

void print_command_help(const struct command *command);

/* Who starts, if --legal keeps to reachable boards. Otherwise 0. */
static inline int legal_first(const struct options *options)
{
    return options->given & LEGAL ? options->first : 0;
}

/* Whether a board is kept: any is, but with --legal only one that a game can reach. */
static inline bool is_kept(const struct options *options, const int *cells)
{
    return !legal_first(options) || ttt_turn(options->dialect.shape, cells, options->first) >= 0;
}

/* A checker for the chosen shape, or NULL after reporting why not. */
ttt_checker *make_checker(const struct options *options, const char *engine);

#endif
