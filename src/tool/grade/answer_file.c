#include "tool/grade/answer_file.h"

#include "tool/base/progress.h"

/* Ticks a board off. Returns whether this is the first time. */
static bool tick_off(bool *seen, ttt_shape shape, const int *cells)
{
    int number = 0;
    for (int i = 0; i < cell_count(shape); i++)
        number = number * 3 + cells[i];
    const bool was_seen = seen[number];
    seen[number] = true;
    return !was_seen;
}

static unsigned long long count_unseen(bool *seen, const struct task *task)
{
    unsigned long long count = 0;
    for (struct supply all = supply_for(task); supply_next(&all);) {
        if (tick_off(seen, task->shape, all.cells))
            count++;
    }
    return count;
}

struct grading {
    struct work *work;
    bool *seen;
    void (*report)(const struct record *record);
};

static void refuse(const struct grading *grading, const struct record *record)
{
    grading->report(record);
    grading->work->unreadable++;
}

static void grade_record(void *context, const struct record *record)
{
    const struct grading *grading = context;
    struct answers *answers = &grading->work->answers;
    const struct task *task = &answers->task;
    if (record->fault) {
        refuse(grading, record);
    } else if (!record->label.length && !is_code(&answers->codes, record->label)) {
        const struct fault fault = {.kind = NO_ANSWER};
        struct record unanswered = *record;
        unanswered.fault = &fault;
        refuse(grading, &unanswered);
    } else if (counts_in_task(task, record->cells)) {
        grade_answer(answers, record->cells, record->label);
        if (!is_sampled(task) && tick_off(grading->seen, task->shape, record->cells))
            grading->work->distinct++;
        show_progress(answers->boards, 0);
    }
}

void grade_answer_file(struct work *work, struct input *input,
                       void (*report)(const struct record *record))
{
    static bool seen[MOST_BOARDS_TRIED];
    const struct task *task = &work->answers.task;
    memset(seen, 0, sizeof seen);
    input->files_only = true;
    read_input(input, grade_record, &(struct grading){work, seen, report});
    hide_progress();
    if (!is_sampled(task))
        work->missing = count_unseen(seen, task);
}
