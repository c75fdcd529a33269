#include "tool/grade/checker_run.h"

#include "tool/grade/exam.h"

/* A run of the checker on a single board. */
struct retry {
    struct work work;
    struct run_notes notes;
};

static bool ask_alone(const struct work *work, const int *cells, double timeout,
                      struct retry *retry)
{
    const struct answers *answers = &work->answers;
    retry->work = (struct work){.name = work->name,
                                .was_run = true,
                                .answers = {.task = answers->task, .codes = answers->codes}};
    return run_once(&retry->work, supply_of_one(answers->task.shape, cells), timeout,
                    &retry->notes);
}

static bool gave_one_answer(const struct retry *retry)
{
    return retry->work.answers.boards == 1 && !retry->work.is_out_of_step;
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
    work->answer_alone = retry->notes.first_answer;
    if (!gave_one_answer(retry))
        work->alone = NO_ANSWER_ALONE;
    else if (strcmp(work->answer_alone.text, work->answers.given.text) != 0)
        work->alone = DIFFERS_ALONE;

    if (retry->work.is_out_of_step && *retry->work.stray.text) {
        work->is_out_of_step = true;
        work->stray = retry->work.stray;
        if (!*work->misbehaviour)
            sprintf(work->misbehaviour, "It printed more than one line for one board.");
    } else if (work->missing && work->alone != SAME_ALONE && !retry->work.is_out_of_step) {
        /* It gave too few answers, and the one beside this board was meant for another. */
        work->is_out_of_step = true;
    }
}

bool run_checker(struct work *work, double timeout)
{
    static struct retry retry;
    struct run_notes notes;
    if (!run_once(work, supply_for(&work->answers.task), timeout, &notes))
        return false;

    if (work->answers.wrong && !work->is_out_of_step) {
        if (!ask_alone(work, work->answers.example.cells, timeout, &retry))
            return false;
        confirm_example(work, &retry);
    }
    if (work->is_out_of_step) {
        discard_answers(work);
        return true;
    }

    /* A program writes out its buffer when it exits, but not when it is killed. */
    work->may_be_buffered = notes.has_hung;
    if (work->missing && notes.was_killed) {
        if (!ask_alone(work, work->first_missing, timeout, &retry))
            return false;
        work->may_be_buffered = gave_one_answer(&retry);
    }
    return true;
}
