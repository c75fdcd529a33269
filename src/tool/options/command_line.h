/* Turns the command line into options, for one of the commands. */
#ifndef COMMAND_LINE_H
#define COMMAND_LINE_H

#include "tool/options/options.h"
#include "tool/options/output.h"

struct command {
    const char *name, *arguments, *summary;
    const char *details; /* for its own help: a paragraph, and examples */
    unsigned flags;      /* the set that it takes */
    int most_arguments;
    bool takes_pattern; /* as its argument; any other argument is a board or a file */
    enum status (*run)(const struct options *options);
    const char *formats, *players; /* the values that --format and --player take, as "text|json" */
};

extern const struct command check_command, pattern_command, boards_command, compare_command,
    explain_command, grade_command, lesson_command;

/* argv[0] is the command's name. Returns false after reporting bad usage. */
bool parse_options(const struct command *command, int argc, char **argv, struct options *options);

/* Reports bad usage, and returns TROUBLE. */
__attribute__((format(printf, 2, 3))) enum status bad_usage(const struct options *options,
                                                            const char *format, ...);

/*
 * For flags that would do nothing here. If any of them was given, this reports bad usage and
 * returns true. `when` ends the message, as in "boards does not use --seed without --random".
 */
bool refuse_flags(const struct options *options, unsigned flags, const char *when);

void print_command_help(const struct command *command);

/* A checker for the chosen shape, or NULL after reporting why not. */
ttt_checker *make_checker(const struct options *options, const char *engine);

/* The boards to try, as --size, --legal, --gravity, --first and --seed say. */
struct task task_from(const struct options *options, const ttt_checker *oracle);

#endif
