/*
 * A race times several ways of judging the same boards, fairly. Those are its runners. They take
 * turns for some rounds, and one runner's turn is a lap. A sweep is a race at each of seven sizes.
 */
#ifndef RACE_H
#define RACE_H

#include "tool/compare/rival.h"

enum { RACE_CELLS = 4 << 20, ROUNDS = 15 };
enum { MOST_ENGINES = 8, MOST_RIVALS = 8, MOST_COSTS = 8 };
enum { MOST_RUNNERS = MOST_ENGINES + MOST_RIVALS + MOST_COSTS };

/* How the engines are called. A rival can take only one board a call, so beside one they do too. */
enum calls { BATCH_CALLS, SINGLE_CALLS };

/* One of the library's engines, whether or not it is timed. */
struct engine {
    const char *name;
    ttt_checker *checker;
    int board_size; /* in cells */
    double setup_seconds;
    int on_example; /* its result for the race's example */
};

/* Something that is timed: an engine, a rival, or one of the costs. */
struct runner {
    const char *name;
    enum role { ENGINE_ROLE, RIVAL_ROLE, COST_ROLE } role;

    /* Judges boards that lie end to end, as ttt_check_many does. */
    int (*judge)(void *state, const int *cells, size_t count, int *results);
    void *state; /* for an engine, its struct engine */

    double ns_per_board;     /* in the median round; 0 if it was not timed */
    double spread;           /* about half of the rounds lie within this fraction of the median */
    struct rival *rival;     /* or NULL */
    const char *description; /* of a cost */
};

struct race {
    struct game game;
    int error;
    uint64_t seed;           /* for choosing and shuffling boards */
    const char *description; /* of where the boards came from */
    enum calls calls;
    int runner_count, engine_count;
    struct engine engines[MOST_ENGINES]; /* those that can judge the shape; the first is regex */
    struct runner runners[MOST_RUNNERS]; /* in the order of their roles */
    struct rival rivals[MOST_RIVALS];

    unsigned long long offered, disagreements;
    unsigned long long verdicts[VERDICTS]; /* how many of those boards had each, by verdict_index */
    int example[MAX_CELLS];                /* the first board on which the engines disagree */
    size_t room;
    int *cells;   /* as many of the offered boards as there is room for, chosen at random */
    int *results; /* of the last lap */
};

/*
 * Makes every engine that can judge the shape, and gives the game its oracle. Those in `timed`,
 * which has a bit for each index of ttt_engine_name, become runners. A failure, here or later, is
 * left in `error`.
 */
void race_begin(struct race *race, struct game game, unsigned timed, enum calls calls);

struct runner runner_for(struct engine *engine, enum calls calls);

/* Frees the boards, which the results do not need. race_free frees everything. */
void race_drop_boards(struct race *race);
void race_free(struct race *race);

/* Sees whether the engines agree on a board, and may keep it for timing. */
void race_offer(struct race *race, const int *cells);

/* Each of these offers many: every board, or `count` positions of random games. */
void offer_every_board(struct race *race);
void offer_positions(struct race *race, uint64_t count, bool shows_progress);

static inline int *board_at(const struct race *race, size_t index)
{
    return race->cells + index * (size_t)cell_count(race->game.shape);
}

/* Call once all the boards have been offered, if there were any. */
void race_shuffle(struct race *race);

/* Times each runner that can run. For the progress line, this is race `index` of `race_count`. */
void race_run(struct race *race, int index, int race_count);

/* What has become of a runner. Only a rival can be anything but SOUND. */
enum standing { SOUND, WRONG, FAILED, SITS_OUT };
enum standing standing_of(const struct runner *runner);

static inline bool can_run(const struct runner *runner)
{
    return standing_of(runner) == SOUND || standing_of(runner) == WRONG;
}

static inline bool is_broken(const struct runner *runner)
{
    return standing_of(runner) == WRONG || standing_of(runner) == FAILED;
}

static inline bool was_timed(const struct runner *runner)
{
    return runner->ns_per_board > 0 && can_run(runner);
}

int count_role(const struct race *race, enum role role);

/* Whether the engines disagree, or a rival is broken. */
bool has_finding(const struct race *race);

/* The runner of that name and role, or NULL. */
const struct runner *find_runner(const struct race *race, const char *name, enum role role);

#endif
