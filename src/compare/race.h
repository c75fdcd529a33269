/* Times several ways of judging the same boards, fairly. */
#ifndef RACE_H
#define RACE_H

#include "grade/answers.h"

enum { RACE_CELLS = 4 << 20, MOST_RIVALS = 8, MOST_RUNNERS = 16 + MOST_RIVALS };

/* Something that is timed: an engine, a rival, or one of the costs. */
struct runner {
    const char *name;
    enum role { ENGINE_ROLE, RIVAL_ROLE, COST_ROLE } role;

    /* Judges boards that lie end to end, as ttt_check_many does. */
    int (*judge)(void *state, const int *cells, size_t count, int *results);
    void *state;

    double setup_seconds;
    double ns_per_board;     /* in the median round */
    double spread;           /* half of the rounds lie within this fraction of the median */
    int on_example;          /* an engine's result for the race's example */
    struct answers *answers; /* how a rival's answers were graded; the race frees it */
    bool was_hurried;        /* the rival was too slow to be checked on every board */
};

struct race {
    ttt_shape shape;
    int error;
    uint64_t seed;
    const char *description; /* of where the boards came from */
    int runner_count, engine_count;
    struct runner runners[MOST_RUNNERS];

    unsigned long long offered, disagreements;
    int example[MAX_CELLS]; /* the first board on which the engines disagree */
    size_t room;
    int *cells; /* as many of the offered boards as there is room for, chosen evenly */
};

/* Enters every engine that can judge the shape. A failure, here or later, is left in `error`. */
void race_begin(struct race *race, ttt_shape shape, uint64_t seed);

/* Frees the boards, which the results do not need. race_free frees everything. */
void race_drop_boards(struct race *race);
void race_free(struct race *race);

const ttt_checker *race_oracle(const struct race *race);

/* Sees whether the engines agree on a board, and may keep it for timing. */
void race_offer(struct race *race, const int *cells);

static inline int *board_at(const struct race *race, size_t index)
{
    return race->cells + index * (size_t)cell_count(race->shape);
}

/* Times each runner, if any board was offered. For progress, this is race `index` of `count`. */
void race_run(struct race *race, int index, int count);

static inline bool is_wrong_rival(const struct runner *runner)
{
    return runner->answers && runner->answers->wrong;
}

/* The runner of that name and role, or NULL. */
const struct runner *find_runner(const struct race *race, const char *name, enum role role);

#endif
