/* What the user asked for: which flags were given, their values, and the arguments. */
#ifndef OPTIONS_H
#define OPTIONS_H

#include "tool/game/answers.h"
#include "tool/input/record.h"

/* A bit each, so that a set of flags is an unsigned. command_line.c has their spellings. */
enum flag {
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
    FLAG_HELP = 1 << 26
};

enum { MOST_ENTRIES = 1000 };

enum format { AS_TEXT, AS_CODE, AS_JSON, AS_SVG };

struct options {
    const struct command *command;
    unsigned given; /* the set of flags */
    struct dialect dialect;
    enum format format;
    int first, player; /* the player is NOBODY unless it is given */
    uint64_t random, seed;
    char separator;
    const char *engine, *output;
    struct codes codes;     /* the last that were given */
    const char *codes_text; /* the same, as they were typed; or NULL */
    bool codes_repeat, codes_differ;
    bool ends_in_codes; /* no checker follows the last --codes */
    double timeout;

    /* The values of --pattern, --with, --run and --answers, which may be repeated. */
    struct entry {
        enum flag flag;
        const char *text;
        struct codes codes; /* those that were given before it */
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

#endif
