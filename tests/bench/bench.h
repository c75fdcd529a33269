/* What the benchmark's programs share. */
#ifndef BENCH_H
#define BENCH_H

#include "tool/game/cells.h"

#include <stdio.h>
#include <stdlib.h>

static inline void need(bool condition, const char *failure)
{
    if (!condition) {
        fprintf(stderr, "bench: %s\n", failure);
        exit(2);
    }
}

static inline ttt_checker *checker_for(ttt_shape shape, const char *engine)
{
    ttt_checker *checker = NULL;
    need(ttt_checker_new(&checker, shape, engine) == 0, "cannot make a checker");
    return checker;
}

static inline const char *fastest_engine(ttt_shape shape)
{
    return is_classic(shape) ? "table" : "shift";
}

#endif
