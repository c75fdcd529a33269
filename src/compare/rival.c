#include "compare/rival.h"

#include "pattern/score.h"
#include "text/clock.h"

#include <dlfcn.h>
#include <limits.h>
#include <stdlib.h>

/* Each stage of a check ends after this long, so a slow rival gets fewer boards. */
static const double STAGE_SECONDS = 0.7;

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

static bool matches(struct rival *rival, struct flattening flattening, const int *cells,
                    struct subject *subject)
{
    int extent[2];
    make_subject(subject, rival->shape, flattening, cells);
    const enum outcome outcome = rival->is_checked ? pattern_race(rival->pattern, subject)
                                                   : pattern_match(rival->pattern, subject, extent);
    rival->was_stopped = rival->was_stopped || outcome > MATCH;
    return outcome == MATCH;
}

/* A pattern for one player runs again with the marks swapped; one for either, again without X's. */
static int ask_pattern(struct rival *rival, const int *cells)
{
    const struct flattening given = pattern_flattening(rival->pattern);
    struct flattening other = given;
    struct subject subject;
    if (rival->player == TTT_ANY) {
        other.marks[TTT_X] = given.marks[TTT_EMPTY];
        if (matches(rival, given, cells, &subject))
            return matches(rival, other, cells, &subject) ? TTT_O_WINS : TTT_X_WINS;
    } else {
        other.marks[TTT_X] = given.marks[TTT_O];
        other.marks[TTT_O] = given.marks[TTT_X];
        for (int player = TTT_O; player >= TTT_X; player--) {
            if (matches(rival, player == rival->player ? given : other, cells, &subject))
                return player;
        }
    }
    for (int i = 0; i < cell_count(rival->shape); i++) {
        if (cells[i] == TTT_EMPTY)
            return TTT_UNFINISHED;
    }
    return TTT_DRAW;
}

static int call(const struct rival *rival, const int *cells)
{
    const ttt_shape shape = rival->shape;
    if (rival->is_solved && is_classic(shape)) /* beside it, a `check` is most likely a helper */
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
    double deadline;
    char answer[16];
};

static struct span answer_for(struct trial *t, const int *cells)
{
    sprintf(t->answer, "%d", ask(t->rival, cells));
    return span_of(t->answer);
}

static bool has_time(struct trial *t)
{
    const bool is_late = seconds_now() > t->deadline;
    t->runner->was_hurried = t->runner->was_hurried || is_late;
    return !is_late && !t->rival->was_stopped;
}

static bool is_wrong(void *context, const int *cells)
{
    struct trial *t = context;
    return seconds_now() < t->deadline &&
           !is_right(t->runner->check, cells, answer_for(t, cells)) && !t->rival->was_stopped;
}

/* A slow rival is stopped early, so the first boards must be a fair sample. */
static struct supply mixed_supply_for(const struct task *task)
{
    struct supply supply = supply_for(task);
    supply.kind = is_sampled(task) ? HARD : EVERY_BOARD_MIXED;
    return supply;
}

static int choose_player(struct rival *rival, struct task task)
{
    static struct grade grade;
    grade = (struct grade){.task = task, .pattern = rival->pattern};
    struct supply supply = mixed_supply_for(&task);
    const double deadline = seconds_now() + STAGE_SECONDS / 2;
    while (!rival->was_stopped && seconds_now() < deadline && supply_next(&supply))
        rival->was_stopped = grade_board(&grade, supply.cells) > MATCH;
    return best_player(&grade);
}

static void check_rival(struct trial *t, const struct race *race, struct task task)
{
    struct answers *check = t->runner->check;
    struct supply supply = mixed_supply_for(&task);

    /* Making the boards is not the rival's time. */
    double left = 2 * STAGE_SECONDS;
    while (supply_next(&supply)) {
        t->deadline = seconds_now() + left;
        if (!has_time(t))
            break;
        const struct span answer = answer_for(t, supply.cells);
        left = t->deadline - seconds_now();
        grade_answer(check, supply.cells, answer);
    }
    t->deadline = seconds_now() + STAGE_SECONDS / 2;
    for (size_t i = 0;
         is_sampled(&task) && i < race->offered && i < supply.total / 4 && has_time(t); i++)
        grade_answer(check, board_at(race, i), answer_for(t, board_at(race, i)));

    t->deadline = seconds_now() + STAGE_SECONDS / 2;
    if (check->wrong && (is_sampled(&task) || t->runner->was_hurried)) {
        shrink_example(&check->example, task.shape, task.first, is_wrong, t);
        check->given = quote(answer_for(t, check->example.cells));
    }
}

void rival_enter(struct rival *rival, struct race *race, struct task task)
{
    struct answers *check = calloc(1, sizeof *check);
    if (!check) {
        race->error = TTT_ERROR_MEMORY;
        return;
    }
    check->task = task;
    check->codes = USUAL_CODES;
    struct runner *runner = &race->runners[race->runner_count++];
    *runner = (struct runner){.name = rival->name,
                              .role = RIVAL_ROLE,
                              .judge = ask_for_each,
                              .state = rival,
                              .check = check};
    rival->shape = task.shape;
    rival->is_checked = false;
    if (rival->pattern) {
        pattern_renew_budget(rival->pattern);
        rival->player = choose_player(rival, task);
    }
    check_rival(&(struct trial){.rival = rival, .runner = runner}, race, task);
    rival->is_checked = true;
}

static struct runner *runner_for(struct race *race, const struct rival *rival)
{
    struct runner *runner = race->runners;
    while (runner->state != rival)
        runner++;
    return runner;
}

void keep_to_its_size(struct race *races, int count, const struct rival *rival)
{
    bool has_size = false;
    for (int i = 0; i < count; i++)
        has_size = has_size || !is_wrong_rival(runner_for(&races[i], rival));
    for (struct race *race = races; has_size && race < races + count; race++) {
        struct runner *runner = runner_for(race, rival);
        if (is_wrong_rival(runner)) {
            free(runner->check);
            memmove(runner, runner + 1,
                    (size_t)(race->runners + --race->runner_count - runner) * sizeof *runner);
        }
    }
}
