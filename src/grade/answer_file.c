#include "grade/answer_file.h"

#include "text/progress.h"

/* Whether this is the first time that the board is seen. */
static bool is_new(unsigned char *seen, ttt_shape shape, const int *cells)
{
    int number = 0;
    for (int i = 0; i < cell_count(shape); i++)
        number = number * 3 + cells[i];
    const bool was_seen = seen[number];
    seen[number] = true;
    return !was_seen;
}

unsigned long long grade_sheet(struct input *input, void (*report)(const struct record *record),
                               struct answers *answers)
{
    static unsigned char seen[MOST_LISTED];
    const struct task *task = &answers->task;
    unsigned long long distinct = 0;
    memset(seen, 0, sizeof seen);
    input->files_only = true;
    for (struct record record; input_next(input, &record);) {
        struct fault fault = {.words = WORDS("this board has no answer after it")};
        if (!record.fault && !is_code(&answers->codes, record.label)) {
            if (record.label.length)
                fault.words = WORDS(" is no code for a result; --codes names others");
            keep_excerpt(&fault.text, record.label);
            record.fault = &fault;
        }
        if (record.fault) {
            report(&record);
        } else if (!task->legal || ttt_turn(task->shape, record.cells, task->first) >= 0) {
            grade_answer(answers, record.cells, record.label);
            distinct += !is_sampled(task) && is_new(seen, task->shape, record.cells);
            show_progress(answers->boards, 0);
        }
    }
    hide_progress();

    for (struct supply all = supply_for(task); !is_sampled(task) && supply_next(&all);)
        answers->missing += is_new(seen, task->shape, all.cells);
    return distinct;
}
