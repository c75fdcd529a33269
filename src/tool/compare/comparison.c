#include "tool/compare/comparison.h"

#include "tool/base/progress.h"
#include "tool/compare/costs.h"

const ttt_shape SWEEP_SHAPES[SWEEP_SIZES] = {{3, 3, 3},   {4, 4, 4},   {6, 7, 4},  {10, 10, 5},
                                             {15, 15, 5}, {32, 32, 5}, {64, 64, 5}};

struct comparison *comparison_new(void)
{
    return shared_new(sizeof(struct comparison));
}

void comparison_free(struct comparison *c)
{
    for (int i = 0; i < c->race_count; i++)
        race_free(&c->races[i]);
    for (int i = 0; i < c->rival_count; i++)
        pattern_free(c->rivals[i].pattern);
    shared_free(c, sizeof *c);
}

/* ---- Boards ---- */

static void offer_all(struct race *race, struct supply supply, bool shows_progress)
{
    while (supply_next(&supply)) {
        race_offer(race, supply.cells);
        if (shows_progress)
            show_progress(supply.made, supply.total);
    }
}

void offer_every_board(struct race *race, const struct task *task)
{
    race->description = task->gravity ? "every one that a game with gravity reaches"
                        : task->legal ? "every legal one"
                                      : "every one, legal or not";
    offer_all(race, supply_for(task), true);
}

void offer_positions(struct race *race, const struct task *task, uint64_t count,
                     bool shows_progress)
{
    const struct supply supply = {.kind = RANDOM_POSITIONS,
                                  .shape = task->shape,
                                  .checker = task->oracle,
                                  .gravity = task->gravity,
                                  .first = task->first,
                                  .seed = task->seed,
                                  .total = count};
    race->description = task->gravity ? "a sample of positions of random games with gravity"
                                      : "a sample of positions of random games";
    offer_all(race, supply, shows_progress);
}

/* ---- Jobs for a guarded process ---- */

struct errand {
    struct comparison *comparison;
    int index;               /* of the race */
    struct runner *runner;   /* for a trial, the rival's */
    const struct task *task; /* for a trial */
};

static void load(void *library)
{
    library_load(library);
}

static void try_rival(void *context)
{
    const struct errand *errand = context;
    const struct race *race = &errand->comparison->races[errand->index];
    struct rival *rival = errand->runner->state;
    const size_t count = race->offered < race->room ? (size_t)race->offered : race->room;
    if (rival->pattern || library_load(&rival->library))
        hold_trial(errand->runner->trial, rival, errand->task, race->cells, count);
}

/* The rivals stand in their own order, straight after the engines. */
static struct runner *runner_for(struct race *race, int rival_index)
{
    return &race->runners[race->engine_count + rival_index];
}

static void time_runners(void *context)
{
    const struct errand *errand = context;
    struct comparison *c = errand->comparison;
    struct race *race = &c->races[errand->index];
    for (int i = 0; i < c->rival_count; i++) {
        struct rival *rival = &c->rivals[i];
        if (!rival->pattern && can_run(runner_for(race, i)) && !library_load(&rival->library))
            return;
    }
    c->watch.done = (unsigned)(errand->index * ROUNDS);
    c->watch.total = (unsigned)(c->race_count * ROUNDS);
    race_run(race, &c->watch.done);
}

/* ---- When such a process fails ---- */

static void note_failure(struct runner *runner, const struct watch *watch, struct ending ending)
{
    struct rival *rival = runner->state;
    struct failure *failure = &runner->trial->failure;
    const char *format = !watch->is_in_library ? "was the last rival to run before the process %s"
                         : watch->board        ? "%s"
                                               : "%s while it was being loaded";
    snprintf(failure->words, sizeof failure->words, format, ending.words);
    failure->has_hung = rival->has_hung = ending.kind == HUNG;
    failure->board.found = watch->board != NULL;
    if (watch->board)
        memcpy(failure->board.cells, watch->board, board_bytes(rival->shape));
}

/* Blames the library that ran last. If none ran, it records the failure in `trouble`. */
static void blame(struct comparison *c, struct race *race, struct ending ending)
{
    for (int i = 0; i < c->rival_count; i++) {
        if (c->watch.caller == &c->rivals[i].library) {
            note_failure(runner_for(race, i), &c->watch, ending);
            return;
        }
    }
    snprintf(c->trouble, sizeof c->trouble, "a process that compare needs %s", ending.words);
}

/* ---- A race ---- */

/* A library that fails here will fail again in its trial, which reports it. */
void look_into_library(struct comparison *c, struct rival *rival, const char *path)
{
    rival->library = (struct library){.path = path, .watch = &c->watch};
    run_guarded(&c->watch, c->timeout, (struct job){load, &rival->library});
}

const struct rival *stopped_rival(const struct comparison *c)
{
    for (int i = 0; i < c->rival_count; i++) {
        if (c->rivals[i].was_stopped || *c->rivals[i].library.refusal)
            return &c->rivals[i];
    }
    return NULL;
}

static bool may_go_on(const struct comparison *c, const struct race *race)
{
    return !race->error && !*c->trouble && !stopped_rival(c);
}

static void enter_rival(struct comparison *c, int index, int rival_index, const struct task *task)
{
    struct race *race = &c->races[index];
    struct rival *rival = &c->rivals[rival_index];
    struct trial *trial = &race->trials[rival_index];
    struct runner *runner = &race->runners[race->runner_count++];
    *runner = (struct runner){.name = rival->name,
                              .role = RIVAL_ROLE,
                              .judge = rival_judge,
                              .state = rival,
                              .trial = trial};
    trial->answers = (struct answers){.task = *task, .codes = USUAL_CODES};
    trial->sits_out = rival->has_hung || !library_fits(&rival->library, race->shape);
    rival->shape = race->shape;
    if (trial->sits_out)
        return;

    struct errand errand = {c, index, runner, task};
    const struct ending ending =
        run_guarded(&c->watch, c->timeout, (struct job){try_rival, &errand});
    trial->has_printed = ending.has_printed;
    trial->needs_copies = rival->library.writes;
    if (ending.kind != FINISHED)
        blame(c, race, ending);
}

/* All are timed in one process. If a rival ends it, the others start again without that rival. */
static void time_race(struct comparison *c, int index)
{
    struct race *race = &c->races[index];
    struct errand errand = {.comparison = c, .index = index};
    race_shuffle(race);
    while (may_go_on(c, race)) {
        const struct ending ending =
            run_guarded(&c->watch, c->timeout, (struct job){time_runners, &errand});
        if (ending.kind == FINISHED)
            return;
        blame(c, race, ending);
    }
}

void hold_race(struct comparison *c, int index, const struct task *task)
{
    struct race *race = &c->races[index];
    for (int i = 0; i < c->rival_count && may_go_on(c, race); i++)
        enter_rival(c, index, i, task);
    if (c->with_costs)
        costs_enter(race);
    if (race->offered)
        time_race(c, index);
    if (c->with_costs)
        costs_end();
    race_drop_boards(race);
}

static bool is_right_at_some_size(struct comparison *c, int rival_index)
{
    for (int i = 0; i < c->race_count; i++) {
        if (standing_of(runner_for(&c->races[i], rival_index)) == SOUND)
            return true;
    }
    return false;
}

void keep_patterns_to_their_sizes(struct comparison *c)
{
    for (int i = 0; i < c->rival_count; i++) {
        if (!c->rivals[i].pattern || !is_right_at_some_size(c, i))
            continue;
        for (struct race *race = c->races; race < c->races + c->race_count; race++)
            race->trials[i].sits_out = race->trials[i].answers.wrong > 0;
    }
}
