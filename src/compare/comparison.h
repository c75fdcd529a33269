/* One use of `ttt compare`: its rivals, and a race at one size or a sweep of races at several. */
#ifndef COMPARISON_H
#define COMPARISON_H

#include "compare/rival.h"

enum { SWEEP_SIZES = 7 };
extern const ttt_shape SWEEP_SHAPES[SWEEP_SIZES];

/* Set the first group of members, and leave the rest zero. */
struct comparison {
    int race_count; /* 1, or SWEEP_SIZES */
    bool with_costs;
    int rival_count;
    struct rival rivals[MOST_RIVALS];

    struct race races[SWEEP_SIZES];
};

static inline bool is_sweep(const struct comparison *comparison)
{
    return comparison->race_count > 1;
}

/* Two sources of boards for a race. `count` is how many positions of random games to make. */
void offer_every_board(struct race *race, const struct task *task);
void offer_positions(struct race *race, const struct task *task, uint64_t count,
                     bool shows_progress);

/*
 * Once a race has its boards: checks the rivals, and times them and the engines. A failure is
 * left in the race's `error`, or shown by stopped_rival.
 */
void hold_race(struct comparison *comparison, int index, const struct task *task);

/* A rival whose pattern ran away, which ends the comparison. Or NULL. */
const struct rival *stopped_rival(const struct comparison *comparison);

/* A pattern is written for one size. If it is right at some size, it leaves the other races. */
void keep_patterns_to_their_sizes(struct comparison *comparison);

void comparison_free(struct comparison *comparison);

#endif
