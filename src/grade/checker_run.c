#include "grade/checker_run.h"

#include "grade/exam.h"

/* A run of the checker on a single board. */
struct retry {
    struct work work;
    struct sitting sitting;
};

static bool ask_alone(const struct work *work, const int *cells, double timeout,
                      struct retry *retry)
{
    const struct answers *answers = &work->answers;
    retry->work = (struct work){.name = work->name,
                                .was_run = true,
                                .answers = {.task = answers->task, .codes = answers->codes}};
    return hold_exam(&retry->work, supply_of_one(answers->task.shape, cells), timeout,
                     &retry->sitting);
}

static bool gave_one_answer(const struct retry *retry)
{
    return retry->work.answers.boards == 1 && !retry->work.gave_too_many;
}

/* One line too many puts all the later answers beside the wrong boards, and it may be any line. */
static void discard_answers(struct work *work)
{
    struct answers *answers = &work->answers;
    struct supply supply = supply_for(&answers->task);
    supply_next(&supply);
    memcpy(work->first_missing, supply.cells, sizeof supply.cells);
    work->missing += answers->boards;
    *answers = (struct answers){.task = answers->task, .codes = answers->codes};
}

static void confirm_example(struct work *work, const struct retry *retry)
{
    work->answer_alone = retry->sitting.first_answer;
    if (!gave_one_answer(retry))
        work->alone = NO_ANSWER_ALONE;
    else if (strcmp(work->answer_alone.text, work->answers.given.text) != 0)
        work->alone = DIFFERS_ALONE;

    /* A checker that stopped early may have printed stray lines without reaching too many. */
    if (work->missing && retry->work.gave_too_many && *work->stray.text)
        work->gave_too_many = true;
}

bool run_checker(struct work *work, double timeout)
{
    static struct retry retry;
    struct sitting sitting;
    if (!hold_exam(work, supply_for(&work->answers.task), timeout, &sitting))
        return false;

    if (work->answers.wrong && !work->gave_too_many) {
        if (!ask_alone(work, work->answers.example.cells, timeout, &retry))
            return false;
        confirm_example(work, &retry);
    }
    if (work->gave_too_many) {
        discard_answers(work);
        return true;
    }

    /* A program writes out its buffer when it exits, but not when it is killed. */
    work->may_be_buffered = sitting.has_hung;
    if (work->missing && sitting.was_killed) {
        if (!ask_alone(work, work->first_missing, timeout, &retry))
            return false;
        work->may_be_buffered = gave_one_answer(&retry);
    }
    return true;
}
