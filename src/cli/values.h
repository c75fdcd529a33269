/* The values that flags take. */
#ifndef VALUES_H
#define VALUES_H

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
    HELP = 1 << 19
};

struct options {
    const struct command *command;
    unsigned given; /* flags */
    struct dialect dialect;
    enum { TEXT, CODE, JSON } format;
    int first, player;
    uint64_t random, seed;
    char separator;
    const char *engine, *pattern, *answers, *output;
    const char *const *arguments;
    int argument_count;
};

/* Stores a flag's value and returns NULL, or returns words for what it should have been. */
const char *set_value(struct options *options, enum flag flag, const char *text);

/* "x", "o" or "any". */
const char *player_name(int player);

/* "regex, tuned, ..." */
const char *engine_names(void);

#endif
