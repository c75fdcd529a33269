/* Turns the command line into options: which flags were given, their values, and the arguments. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "tool/game/answers.h"
#include "tool/input/source.h"

/* A bit each, so that a set of flags is an unsigned. options.c has their spellings. */
enum flag {
    NO_FLAG = 0,
    FLAG_SIZE = 1 << 0,
    FLAG_LINE_LENGTH = 1 << 1, /* -k */
    FLAG_MARKS = 1 << 2,
    FLAG_COLUMNS = 1 << 3,
    FLAG_ENGINE = 1 << 4,
    FLAG_LEGAL = 1 << 5,
    FLAG_FIRST = 1 << 6,
    FLAG_FORMAT = 1 << 7,
    FLAG_SUMMARY = 1 << 8,
    FLAG_PLAYER = 1 << 9,
    FLAG_RANDOM = 1 << 10,
    FLAG_SEED = 1 << 11,
    FLAG_STEPS = 1 << 12,
    FLAG_TRACE = 1 << 13,
    FLAG_PATTERN = 1 << 14,
    FLAG_SEPARATOR = 1 << 15,
    FLAG_ANSWERS = 1 << 16,
    FLAG_OUTPUT = 1 << 17,
    FLAG_INPUT = 1 << 18,
    FLAG_RUN = 1 << 19,
    FLAG_CODES = 1 << 20,
    FLAG_TIMEOUT = 1 << 21,
    FLAG_WITH = 1 << 22,
    FLAG_COSTS = 1 << 23,
    FLAG_SWEEP = 1 << 24,
    FLAG_GRAVITY = 1 << 25,
    FLAG_FUNCTION = 1 << 26,
    FLAG_NAME = 1 << 27,
    FLAG_FORM = 1 << 28,
    FLAG_HELP = 1 << 29
};

enum { MOST_ENTRIES = 1000 };

enum format { AS_TEXT, AS_CODE, AS_JSON, AS_SVG, AS_CSV };

/* How a learner's function gets a board. The last is chosen with --separator. */
enum board_form { ROWS, FLAT, STRINGS, ONE_STRING };

struct options {
    const struct command *command;
    unsigned given; /* the set of flags */
    struct dialect dialect;
    enum format format;
    int first, player; /* the player is NOBODY unless it is given */
    uint64_t random, seed;
    char separator;
    enum board_form form;
    const char *output, *function;
    const char *marks;  /* as they were typed; `dialect` has them as the reader takes them */
    const char *engine; /* the last that was given */
    unsigned engines;   /* all that were, with a bit for each index of ttt_engine_name */
    double timeout;
    struct codes codes; /* the last that were given */
    int codes_count;    /* how many times they were */

    /*
     * The values of --pattern, --with, --run and --answers, which may be repeated. In grade, the
     * arguments stand among them in their order, with NO_FLAG.
     */
    struct entry {
        enum flag flag;
        const char *text;
        struct codes codes; /* these two are as they stood when this entry was given */
        int codes_count;
        const char *name; /* from a --name after it, or NULL */
    } entries[MOST_ENTRIES];
    int entry_count;

    const char *const *arguments;
    int argument_count;
};

/* Whether the flag, or any of a set of flags, was given. */
static inline bool has_flag(const struct options *options, unsigned flags)
{
    return (options->given & flags) != 0;
}

struct command {
    const char *name, *arguments, *summary;
    const char *details; /* for its own help: a paragraph, and examples */
    unsigned flags;      /* the set that it takes */
    int most_arguments;
    enum status (*run)(const struct options *options);

    /* The values that --format, --player and -o take, as "text|json". */
    const char *formats, *players, *output;
};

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

/* The game, as --size, --legal, --gravity, --first and --seed say. */
struct game game_from(const struct options *options, const ttt_checker *oracle);

/* The arguments, as boards and files to read. */
struct input input_from(const struct options *options);

#endif
