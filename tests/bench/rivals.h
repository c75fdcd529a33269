/* What the benchmark races beside the engines, on 3x3. */
#ifndef RIVALS_H
#define RIVALS_H

#include "compare/race.h"

struct function {
    int (*is_solved)(const int board[3][3]);
};

/* A runner that calls a function once for each board. */
struct runner by_calls(const char *name, struct function *function);

/* The back-reference form, through PCRE2's JIT with the care that the regex engine gets. */
struct runner by_back_reference(void);

#endif
