/*
 * One use of `ttt compare`: a race at one size, or a sweep of races at several. A rival is the
 * user's own pattern or function. Each race goes in this order:
 *
 *     1. Boards are offered to the race, which sees whether the engines agree on them (race.h).
 *     2. Each rival has a trial, in which its answers are checked (trial.h).
 *     3. The runners, which are the engines and the rivals, are timed in turns (race.h).
 *     4. The results are printed as text, as JSON or as a chart.
 *
 * Steps 2 and 3 run in child processes, so that a rival's crash does not end ttt (guard.h).
 */
#ifndef COMPARISON_H
#define COMPARISON_H

#include "tool/compare/race.h"

enum { SWEEP_SIZES = 7 };
extern const ttt_shape SWEEP_SHAPES[SWEEP_SIZES];

/* Make it with comparison_new, and then set the first group of members. */
struct comparison {
    int race_count; /* 1, or SWEEP_SIZES */
    bool with_costs;
    double timeout; /* how many seconds one call to a library may take */
    int rival_count;
    struct rival rivals[MOST_RIVALS];

    struct race races[SWEEP_SIZES];
    struct watch watch;
    char trouble[160]; /* why a process could not do its job, where no rival is to blame; or "" */
};

/* It lies in shared memory, so that child processes can leave results in it. NULL on failure. */
struct comparison *comparison_new(void);
void comparison_free(struct comparison *comparison);

/* Makes a library a rival, and finds its functions. If it has none, library.refusal says why. */
void look_into_library(struct comparison *comparison, struct rival *rival, const char *path);

static inline bool is_sweep(const struct comparison *comparison)
{
    return comparison->race_count > 1;
}

/* Two sources of boards for a race. `count` is how many positions of random games to make. */
void offer_every_board(struct race *race, const struct task *task);
void offer_positions(struct race *race, const struct task *task, uint64_t count,
                     bool shows_progress);

/*
 * Once a race has its boards: checks the rivals, and times them and the engines. What ends the
 * comparison is left in the race's `error` or in `trouble`, or is shown by stopped_rival.
 */
void hold_race(struct comparison *comparison, int index, const struct task *task);

/* The rival that ended the comparison, as its pattern ran away or its library was refused. */
const struct rival *stopped_rival(const struct comparison *comparison); /* or NULL */

/* A pattern is written for one size. If it is right at some size, it sits the others out. */
void keep_patterns_to_their_sizes(struct comparison *comparison);

#endif
