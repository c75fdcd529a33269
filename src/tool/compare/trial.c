#include "tool/compare/trial.h"

#include "tool/base/clock.h"
#include "tool/pattern/score.h"

/*
 * A trial is limited in time, so a slow rival gets fewer boards. Trying the task's boards may take
 * TASK_SECONDS. Choosing a player, trying the race's boards and shrinking the example may each take
 * STAGE_SECONDS.
 */
static const double TASK_SECONDS = 1.4;
static const double STAGE_SECONDS = 0.35;

struct examiner {
    struct trial *trial;
    struct rival *rival;
    double deadline; /* of the stage that is going on */
    bool has_judged; /* it has answered something other than TTT_ERROR_UNSUPPORTED */
    char answer[16];
};

static struct span answer_for(struct examiner *e, const int *cells)
{
    const int result = rival_ask(e->rival, cells);
    if (result != TTT_ERROR_UNSUPPORTED)
        e->has_judged = true;
    sprintf(e->answer, "%d", result);
    return span_of(e->answer);
}

/* Notes it if the time has run out. */
static bool may_go_on(struct examiner *e)
{
    if (seconds_now() > e->deadline) {
        e->trial->was_hurried = true;
        return false;
    }
    return !e->rival->was_stopped;
}

/* The boards that `grade` would try. The time that it takes to make them is not the rival's. */
static void try_task_boards(struct examiner *e, const struct task *task)
{
    double seconds_left = TASK_SECONDS;
    for (struct supply supply = mixed_supply_for(task); supply_next(&supply);) {
        e->deadline = seconds_now() + seconds_left;
        if (!may_go_on(e))
            return;
        const struct span answer = answer_for(e, supply.cells);
        seconds_left = e->deadline - seconds_now();
        grade_answer(&e->trial->answers, supply.cells, answer);
    }
}

/* A sample holds only made-up boards, so try some of those that will be timed as well. */
static void try_race_boards(struct examiner *e, ttt_shape shape, const int *boards, size_t count)
{
    const uint64_t most = hard_total(shape) / 4;
    e->deadline = seconds_now() + STAGE_SECONDS;
    for (size_t i = 0; i < count && i < most && may_go_on(e); i++, boards += cell_count(shape))
        grade_answer(&e->trial->answers, boards, answer_for(e, boards));
}

static bool rival_is_wrong_on(void *context, const int *cells)
{
    struct examiner *e = context;
    if (seconds_now() >= e->deadline)
        return false;
    const struct span answer = answer_for(e, cells);
    return !e->rival->was_stopped && !is_right_answer(&e->trial->answers, cells, answer);
}

static void shrink_rivals_example(struct examiner *e, const struct task *task)
{
    struct answers *answers = &e->trial->answers;
    e->deadline = seconds_now() + STAGE_SECONDS;
    shrink_example(&answers->example, task, rival_is_wrong_on, e);
    answers->given = quote(answer_for(e, answers->example.cells));
}

void hold_trial(struct trial *trial, struct rival *rival, const struct task *task,
                const int *boards, size_t count)
{
    if (rival->pattern) {
        pattern_renew_budget(rival->pattern);
        if (!choose_player(rival->pattern, task, STAGE_SECONDS, &rival->player))
            rival_stop(rival);
    }

    struct examiner examiner = {.trial = trial, .rival = rival};
    try_task_boards(&examiner, task);
    if (is_sampled(task))
        try_race_boards(&examiner, task->shape, boards, count);
    trial->sits_out = !examiner.has_judged;
    const bool tried_every_board = !is_sampled(task) && !trial->was_hurried;
    if (trial->answers.wrong && !tried_every_board && !trial->sits_out)
        shrink_rivals_example(&examiner, task);
}
