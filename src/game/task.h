/* What a pattern or a checker is graded on. */
#ifndef TASK_H
#define TASK_H

#include "game/supply.h"

struct task {
    ttt_shape shape;
    const ttt_checker *oracle;
    int first;  /* who starts a game */
    bool legal; /* only the boards that such a game reaches count */
    uint64_t seed;
    int player; /* whose lines a pattern is for, or 0 for whichever fits it best */
};

static inline bool is_sampled(const struct task *task)
{
    return cell_count(task->shape) > EVERY_BOARD_LIMIT;
}

/* Every board, or where they are too many a sample of hard ones. */
static inline struct supply supply_for(const struct task *task)
{
    return (struct supply){.kind = is_sampled(task) ? HARD : EVERY_BOARD,
                           .shape = task->shape,
                           .first = task->legal ? task->first : 0,
                           .seed = task->seed,
                           .total = is_sampled(task) ? hard_total(task->shape)
                                                     : count_boards(task->shape)};
}

#endif
