#include "compare/comparison.h"

#include "compare/costs.h"
#include "text/progress.h"

#include <stdlib.h>

const ttt_shape SWEEP_SHAPES[SWEEP_SIZES] = {{3, 3, 3},   {4, 4, 4},   {6, 7, 4},  {10, 10, 5},
                                             {15, 15, 5}, {32, 32, 5}, {64, 64, 5}};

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
    race->description = task->legal ? "every legal one" : "every one, legal or not";
    offer_all(race, supply_for(task), true);
}

void offer_positions(struct race *race, const struct task *task, uint64_t count,
                     bool shows_progress)
{
    const struct supply supply = {.kind = RANDOM_POSITIONS,
                                  .shape = task->shape,
                                  .checker = task->oracle,
                                  .first = task->first,
                                  .seed = task->seed,
                                  .total = count};
    race->description = "a sample of positions of random games";
    offer_all(race, supply, shows_progress);
}

const struct rival *stopped_rival(const struct comparison *c)
{
    for (int i = 0; i < c->rival_count; i++) {
        if (c->rivals[i].was_stopped)
            return &c->rivals[i];
    }
    return NULL;
}

void hold_race(struct comparison *c, int index, const struct task *task)
{
    struct race *race = &c->races[index];
    for (int i = 0; i < c->rival_count && !race->error && !stopped_rival(c); i++) {
        if (rival_fits(&c->rivals[i], race->shape))
            rival_enter(&c->rivals[i], race, task);
    }
    if (!race->error && !stopped_rival(c)) {
        if (c->with_costs)
            costs_enter(race);
        race_run(race, index, c->race_count);
        if (c->with_costs)
            costs_end();
    }
    race_drop_boards(race);
}

/* A pattern is entered in every race, so it always has a runner. */
static struct runner *runner_for(struct race *race, const struct rival *rival)
{
    struct runner *runner = race->runners;
    while (runner->state != rival)
        runner++;
    return runner;
}

static bool is_right_at_some_size(struct comparison *c, const struct rival *rival)
{
    for (int i = 0; i < c->race_count; i++) {
        if (!is_wrong_rival(runner_for(&c->races[i], rival)))
            return true;
    }
    return false;
}

static void withdraw(struct race *race, struct runner *runner)
{
    free(runner->answers);
    race->runner_count--;
    for (; runner < race->runners + race->runner_count; runner++)
        runner[0] = runner[1];
}

void keep_patterns_to_their_sizes(struct comparison *c)
{
    for (const struct rival *rival = c->rivals; rival < c->rivals + c->rival_count; rival++) {
        if (!rival->pattern || !is_right_at_some_size(c, rival))
            continue;
        for (struct race *race = c->races; race < c->races + c->race_count; race++) {
            struct runner *runner = runner_for(race, rival);
            if (is_wrong_rival(runner))
                withdraw(race, runner);
        }
    }
}

void comparison_free(struct comparison *c)
{
    for (int i = 0; i < c->race_count; i++)
        race_free(&c->races[i]);
    for (int i = 0; i < c->rival_count; i++)
        pattern_free(c->rivals[i].pattern);
}
