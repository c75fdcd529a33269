/* The boards on which someone's pattern or checker is tried, and the oracle that judges them. */
#ifndef TASK_H
#define TASK_H

#include "tool/game/gravity.h"
#include "tool/game/supply.h"

/* Up to this many cells every board is tried. That is at most 3 to the power of 12 boards. */
enum { EVERY_BOARD_LIMIT = 12, MOST_BOARDS_TRIED = 531441 };

struct task {
    ttt_shape shape;
    const ttt_checker *oracle;
    int first;  /* who starts a game */
    bool legal; /* only the boards that such a game reaches count */
    uint64_t seed;
    int player;   /* whose lines a pattern is for, or NOBODY if the user has not said */
    bool gravity; /* with `legal`: the game is one in which discs fall */
};

static inline bool is_sampled(const struct task *task)
{
    return cell_count(task->shape) > EVERY_BOARD_LIMIT;
}

/* For a board from a file. On a large board, the order in which discs fell is not searched for. */
static inline bool counts_in_task(const struct task *task, const int *cells)
{
    if (task->gravity && !is_sampled(task))
        return is_reachable_with_gravity(task->shape, cells, task->first);
    if (task->gravity && has_floating_disc(task->shape, cells))
        return false;
    return !task->legal || is_reachable(task->shape, cells, task->first);
}

/* Every board or, where there are too many, a sample of hard ones. */
static inline struct supply supply_for(const struct task *task)
{
    return (struct supply){.kind = is_sampled(task) ? HARD_BOARDS : EVERY_BOARD,
                           .shape = task->shape,
                           .legal = task->legal,
                           .gravity = task->gravity,
                           .first = task->first,
                           .seed = task->seed,
                           .total = is_sampled(task) ? hard_total(task->shape)
                                                     : count_boards(task->shape)};
}

/* The same boards, for work that may be stopped early: the first few are a fair sample. */
static inline struct supply mixed_supply_for(const struct task *task)
{
    struct supply supply = supply_for(task);
    if (supply.kind == EVERY_BOARD)
        supply.kind = EVERY_BOARD_MIXED;
    return supply;
}

#endif
