/* The values that flags take. */
#ifndef VALUES_H
#define VALUES_H

#include "grade/answers.h"
#include "input/record.h"

enum flag {
    SIZE = 1 << 0,
    K = 1 << 1,
    MARKS = 1 << 2,
    COLUMNS = 1 << 3,
    ENGINE = 1 << 4,
    LEGAL = 1 << 5,
    FIRST = 1 << 6,
    FORMAT = 1 << 7,
    SUMMARY = 1 << 8,
    PLAYER = 1 << 9,
    RANDOM = 1 << 10,
    SEED = 1 << 11,
    STEPS = 1 << 12,
    TRACE = 1 << 13,
    PATTERN = 1 << 14,
    SEPARATOR = 1 << 15,
    ANSWERS = 1 << 16,
    OUTPUT = 1 << 17,
    INPUT = 1 << 18,
    RUN = 1 << 19,
    CODES = 1 << 20,
    TIMEOUT = 1 << 21,
    WITH = 1 << 22,
    COSTS = 1 << 23,
    SWEEP = 1 << 24,
    HELP = 1 << 25
};

enum { MOST_ENTRIES = 1000 };

struct options {
    const struct command *command;
    unsigned given; /* flags */
    struct dialect dialect;
    enum { TEXT, CODE, JSON, SVG } format;
    int first, player;
    uint64_t random, seed;
    char separator;
    const char *engine, *output;
    struct codes codes;
    double timeout;
    struct entry { /* the flags that may be repeated, in the order given */
        enum flag flag;
        const char *text;
    } entries[MOST_ENTRIES];
    int entry_count;
    const char *const *arguments;
    int argument_count;
};

/* Stores a flag's value and returns NULL, or returns words for what it should have been. */
const char *set_value(struct options *options, enum flag flag, const char *text);

/* "regex, tuned, ..." */
const char *engine_names(void);

#endif
