#include "compare/rival.h"

#include "pattern/score.h"
#include "text/clock.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdlib.h>

/*
 * A rival's check is limited in time, so a slow one gets fewer boards. Trying the task's boards may
 * take TASK_SECONDS. Choosing a player, trying the race's boards and shrinking the example may each
 * take STAGE_SECONDS.
 */
static const double TASK_SECONDS = 1.4;
static const double STAGE_SECONDS = 0.35;

const char *rival_load(struct rival *rival, const char *path)
{
    char file[PATH_MAX]; /* without a slash, the loader would search its own folders */
    snprintf(file, sizeof file, "%s%s", strchr(path, '/') ? "" : "./", path);
    void *library = dlopen(file, RTLD_NOW);
    if (!library)
        return dlerror();
    void *check = dlsym(library, "check");
    void *is_solved = dlsym(library, "is_solved");
    memcpy(&rival->check, &check, sizeof check);
    memcpy(&rival->is_solved, &is_solved, sizeof is_solved);
    return check || is_solved ? NULL
                              : "it has neither check(cells, rows, columns, k) nor is_solved(b)";
}

bool rival_fits(const struct rival *rival, ttt_shape shape)
{
    return rival->pattern || rival->check || is_classic(shape);
}

/* ---- One board ---- */

static bool matches(struct rival *rival, struct flattening flattening, const int *cells)
{
    struct subject subject;
    make_subject(&subject, rival->shape, flattening, cells);
    const enum outcome outcome = rival->is_checked ? pattern_race(rival->pattern, &subject)
                                                   : pattern_match(rival->pattern, &subject);
    if (outcome == STOPPED)
        rival->was_stopped = true;
    return outcome == MATCH;
}

/* If a pattern matches either player, hide X's marks and match again to see who won. */
static int winner_by_shared_pattern(struct rival *rival, const int *cells)
{
    struct flattening flattening = pattern_flattening(rival->pattern);
    if (!matches(rival, flattening, cells))
        return NOBODY;
    flattening.marks[TTT_X] = flattening.marks[TTT_EMPTY];
    return matches(rival, flattening, cells) ? TTT_O : TTT_X;
}

/* If a pattern is for one player, swap the marks to find the other player's lines. */
static int winner_by_own_pattern(struct rival *rival, const int *cells)
{
    const struct flattening given = pattern_flattening(rival->pattern);
    struct flattening swapped = given;
    swapped.marks[TTT_X] = given.marks[TTT_O];
    swapped.marks[TTT_O] = given.marks[TTT_X];
    if (matches(rival, rival->player == TTT_O ? given : swapped, cells))
        return TTT_O;
    if (matches(rival, rival->player == TTT_X ? given : swapped, cells))
        return TTT_X;
    return NOBODY;
}

static int ask_pattern(struct rival *rival, const int *cells)
{
    const int winner = rival->player == TTT_ANY ? winner_by_shared_pattern(rival, cells)
                                                : winner_by_own_pattern(rival, cells);
    if (winner != NOBODY)
        return winner;
    for (int i = 0; i < cell_count(rival->shape); i++) {
        if (cells[i] == TTT_EMPTY)
            return TTT_UNFINISHED;
    }
    return TTT_DRAW;
}

static int call(const struct rival *rival, const int *cells)
{
    const ttt_shape shape = rival->shape;
    if (rival->is_solved && is_classic(shape)) /* a `check` is then most likely its helper */
        return rival->is_solved((const int(*)[3])cells);
    return rival->check(cells, shape.rows, shape.columns, shape.k);
}

static int call_on_copy(struct rival *rival, const int *cells)
{
    int copy[MAX_CELLS];
    const int result = call(rival, memcpy(copy, cells, board_bytes(rival->shape)));
    rival->writes = rival->writes || memcmp(copy, cells, board_bytes(rival->shape)) != 0;
    return result;
}

static int ask(struct rival *rival, const int *cells)
{
    if (rival->pattern)
        return ask_pattern(rival, cells);
    return rival->is_checked && !rival->writes ? call(rival, cells) : call_on_copy(rival, cells);
}

static int ask_for_each(void *state, const int *cells, size_t count, int *results)
{
    struct rival *rival = state;
    for (size_t i = 0; i < count && !rival->was_stopped; i++, cells += cell_count(rival->shape))
        results[i] = ask(rival, cells);
    return 0;
}

/* ---- The check ---- */

struct trial {
    struct rival *rival;
    struct runner *runner;
    double deadline; /* of the stage that is going on */
    char answer[16];
};

static struct span answer_for(struct trial *t, const int *cells)
{
    sprintf(t->answer, "%d", ask(t->rival, cells));
    return span_of(t->answer);
}

/* Notes it if the time has run out. */
static bool may_go_on(struct trial *t)
{
    if (seconds_now() > t->deadline) {
        t->runner->was_hurried = true;
        return false;
    }
    return !t->rival->was_stopped;
}

/* The boards that `grade` would try. The time that it takes to make them is not the rival's. */
static void try_task_boards(struct trial *t, const struct task *task)
{
    double seconds_left = TASK_SECONDS;
    for (struct supply supply = mixed_supply_for(task); supply_next(&supply);) {
        t->deadline = seconds_now() + seconds_left;
        if (!may_go_on(t))
            return;
        const struct span answer = answer_for(t, supply.cells);
        seconds_left = t->deadline - seconds_now();
        grade_answer(t->runner->answers, supply.cells, answer);
    }
}

/* A sample holds only made-up boards, so try some of those that will be timed as well. */
static void try_race_boards(struct trial *t, const struct race *race)
{
    const uint64_t most = hard_total(race->shape) / 4;
    t->deadline = seconds_now() + STAGE_SECONDS;
    for (size_t i = 0; i < race->offered && i < most && may_go_on(t); i++)
        grade_answer(t->runner->answers, board_at(race, i), answer_for(t, board_at(race, i)));
}

static bool rival_is_wrong_on(void *context, const int *cells)
{
    struct trial *t = context;
    if (seconds_now() >= t->deadline)
        return false;
    const struct span answer = answer_for(t, cells);
    return !t->rival->was_stopped && !is_right_answer(t->runner->answers, cells, answer);
}

static void shrink_rivals_example(struct trial *t, const struct task *task)
{
    struct answers *answers = t->runner->answers;
    t->deadline = seconds_now() + STAGE_SECONDS;
    shrink_example(&answers->example, task->shape, task->first, rival_is_wrong_on, t);
    answers->given = quote(answer_for(t, answers->example.cells));
}

void rival_enter(struct rival *rival, struct race *race, const struct task *task)
{
    struct answers *answers = calloc(1, sizeof *answers);
    if (!answers) {
        race->error = TTT_ERROR_MEMORY;
        return;
    }
    answers->task = *task;
    answers->codes = USUAL_CODES;
    struct runner *runner = &race->runners[race->runner_count++];
    *runner = (struct runner){.name = rival->name,
                              .role = RIVAL_ROLE,
                              .judge = ask_for_each,
                              .state = rival,
                              .answers = answers};
    rival->shape = task->shape;
    rival->is_checked = false;
    if (rival->pattern) {
        pattern_renew_budget(rival->pattern);
        if (!choose_player(rival->pattern, task, STAGE_SECONDS, &rival->player))
            rival->was_stopped = true;
    }

    struct trial trial = {.rival = rival, .runner = runner};
    try_task_boards(&trial, task);
    if (is_sampled(task))
        try_race_boards(&trial, race);
    const bool tried_every_board = !is_sampled(task) && !runner->was_hurried;
    if (answers->wrong && !tried_every_board)
        shrink_rivals_example(&trial, task);
    rival->is_checked = true;
}
