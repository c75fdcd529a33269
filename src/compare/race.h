/* Times several ways of judging the same boards, fairly. `compare` and the benchmark share it. */
#ifndef RACE_H
#define RACE_H

#include "sample/cells.h"

#include <stdint.h>

enum { RACE_CELLS = 4 << 20, MOST_RUNNERS = 12 };

struct runner {
    const char *name;
    /* Judges boards that lie end to end, as ttt_check_many does. */
    int (*judge)(const void *state, const int *cells, size_t count, int *results);
    void *state;
    double setup_seconds;
    double ns_per_board, spread; /* the median round, and how far the middle half lie from it */
};

static inline int result_of(const struct runner *runner, const int *cells)
{
    int result = 0;
    runner->judge(runner->state, cells, 1, &result);
    return result;
}

struct race {
    ttt_shape shape;
    uint64_t seed;
    int runner_count, engine_count;
    struct runner runners[MOST_RUNNERS];

    unsigned long long offered;
    size_t room;
    int *cells; /* as many of the offered boards as there is room for, chosen evenly */
};

/* Enters every engine that can judge the shape. Returns 0 or an error; free it either way. */
int race_begin(struct race *race, ttt_shape shape, uint64_t seed);
void race_free(struct race *race);

/* For making boards. The engines are listed from the slowest to the fastest. */
static inline const ttt_checker *any_checker(const struct race *race)
{
    return race->runners[race->engine_count - 1].state;
}

void race_offer(struct race *race, const int *cells);

/* Fills in each runner's time, if any board was offered. Returns 0 or a runner's error. */
int race_run(struct race *race);

double slowest_time(const struct race *race);

/* Prints the table of times, with ratios to the first runner and a bar chart. */
void race_print(const struct race *race);

#endif
