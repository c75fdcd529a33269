#include "tool/compare/race_text.h"

#include "tool/base/paint.h"
#include "tool/compare/costs.h"
#include "tool/compare/machine.h"
#include "tool/compare/results.h"
#include "tool/game/notation.h"

#include <math.h>

enum { NAME_WIDTH = 18, SWEEP_NAME_WIDTH = 16, BAR_WIDTH = 22 };

static void print_name(const struct runner *runner, int width)
{
    printf("%*s", width - write_clipped(stdout, span_of(runner->name), width - 1), "");
}

static void print_disagreement(const struct race *race)
{
    paint(ALARM, "The engines disagree on %s of them", number(race->disagreements).text);
    printf(", such as %s:\n", flat_of(race->shape, race->example).text);
    for (const struct runner *r = race->runners; r < race->runners + race->engine_count; r++)
        printf("  %-9s%s\n", r->name, ttt_message(r->on_example));
}

/* ---- How a rival did in its trial ---- */

static void print_answers(const struct race *race, const struct trial *trial)
{
    const struct answers *answers = &trial->answers;
    const char *which = trial->was_hurried           ? "the"
                        : is_sampled(&answers->task) ? "a sample of"
                                                     : "all";
    if (answers->wrong)
        paint(ALARM, "  is wrong on %s of", number(answers->wrong).text);
    else
        printf("  agrees with the oracle on");
    printf(" %s %s %sboards%s%s\n", which, number(answers->boards).text,
           answers->task.legal ? "legal " : "",
           trial->was_hurried ? " that there was time for" : "", answers->wrong ? ":" : ".");
    if (!answers->wrong)
        return;
    for (enum mistake kind = 0; kind < MISTAKES; kind++) {
        if (answers->mistakes[kind])
            printf("%8s  %s\n", number(answers->mistakes[kind]).text, describe_mistake(kind));
    }
    const int right = ttt_check(race_oracle(race), answers->example.cells);
    printf("  The smallest is %s:\n  it gives %s, not '%d' (%s).\n",
           flat_of(race->shape, answers->example.cells).text, answers->given.text, right,
           ttt_message(right));
}

static void print_failure(const struct race *race, const struct trial *trial)
{
    const struct failure *failure = &trial->failure;
    paint(ALARM, "  %s.\n", failure->words);
    if (failure->board.found)
        printf("  The board was %s.\n", flat_of(race->shape, failure->board.cells).text);
    if (trial->answers.wrong)
        printf("  Before that it was wrong on %s of %s boards.\n",
               number(trial->answers.wrong).text, number(trial->answers.boards).text);
    if (failure->has_hung)
        puts("  If it is only slow, give a longer --timeout.");
}

static void print_trial(const struct race *race, const struct runner *rival)
{
    putchar('\n');
    write_clipped(stdout, span_of(rival->name), SCREEN_WIDTH - 1);
    putchar('\n');
    if (standing_of(rival) == FAILED)
        print_failure(race, rival->trial);
    else if (standing_of(rival) == SITS_OUT)
        puts("  sits this size out, since it returns TTT_ERROR_UNSUPPORTED.");
    else
        print_answers(race, rival->trial);
    if (rival->trial->has_printed && was_timed(rival))
        puts("  What it printed went to stderr. Printing slows a rival down.");
    if (rival->trial->needs_copies && was_timed(rival))
        puts("  It writes to its board, or beside it, so its time includes making a copy.");
}

/* ---- One race ---- */

/* A bar that would be too short to see is drawn as a stroke. */
static void print_bar(double fraction)
{
    const long length = lround(BAR_WIDTH * fraction);
    if (length == 0)
        putchar('|');
    for (long i = 0; i < length; i++)
        putchar('#');
}

static void print_time(const struct runner *runner, double regex_ns, double slowest_ns)
{
    print_name(runner, NAME_WIDTH);
    if (!was_timed(runner)) {
        printf("(%s)\n", standing_text(standing_of(runner)));
        return;
    }
    const double speed = regex_ns / runner->ns_per_board;
    const int decimals = speed < 10 ? 2 : 1;
    if (runner->role == ENGINE_ROLE)
        printf("%5.1f ms", runner->setup_seconds * 1e3);
    else
        printf("%8s", is_broken(runner) ? "(wrong)" : "");
    printf("%12s%7.0f%%%8.*fx  ", time_text(runner->ns_per_board).text, 100 * runner->spread,
           decimals, speed);
    print_bar(runner->ns_per_board / slowest_ns);
    putchar('\n');
}

/* The first runner is the regex engine. The costs come last, and have a table of their own. */
static void print_times(const struct race *race)
{
    const int count = race->runner_count - count_role(race, COST_ROLE);
    double slowest = 0;
    for (int i = 0; i < count; i++)
        slowest = fmax(slowest, race->runners[i].ns_per_board);
    paint(BOLD, "\n%-*s%8s%12s%8s%9s  %s\n", NAME_WIDTH, "engine", "set-up", "ns a board", "spread",
          "speed", "time");
    for (int i = 0; i < count; i++)
        print_time(&race->runners[i], race->runners[0].ns_per_board, slowest);
}

static void print_costs(const struct race *race, const struct runner *jit)
{
    paint(BOLD, "\n%-*s%12s%9s  %s\n", NAME_WIDTH, "cost", "ns a board", "vs jit", "what is timed");
    for (const struct runner *r = race->runners; r < race->runners + race->runner_count; r++) {
        if (r->role == COST_ROLE)
            printf("%-*s%12s%8.2fx  %s\n", NAME_WIDTH, r->name, time_text(r->ns_per_board).text,
                   r->ns_per_board / jit->ns_per_board, describe_cost(r->name));
    }
    putchar('\n');
    say(this_machine().has_jit
            ? "So compile each pattern once, and ask for JIT."
            : "There is no JIT here, so call and jit are the interpreter's times.");
}

static void print_method(const struct race *race)
{
    say("Each time covers the whole job, from cells to verdict, on shuffled boards. It is one "
        "thread's CPU time, in the median round.%s",
        calling_text(race));
}

static void print_setting(const struct race *race)
{
    say("Measured with: %s.", setting_text(race).text);
}

void print_race(const struct race *race)
{
    say("%s board%s of %dx%d with k = %d: %s.", number(race->offered).text, plural(race->offered),
        race->shape.rows, race->shape.columns, race->shape.k, race->description);
    if (race->offered)
        say("Verdicts: %s.", mix_text(race).text);
    if (race->disagreements)
        print_disagreement(race);
    else if (race->offered)
        printf("All %d engines agree.\n", race->engine_count);
    for (const struct runner *r = race->runners; r < race->runners + race->runner_count; r++) {
        if (r->role == RIVAL_ROLE)
            print_trial(race, r);
    }
    if (!race->offered)
        return;
    print_times(race);
    putchar('\n');
    if (race->offered > race->room)
        say("The times are for %s of the boards, chosen at random.", number(race->room).text);
    print_method(race);
    say("About half of the rounds lie within the spread. Speed is relative to regex.");
    print_setting(race);
    const struct runner *jit = find_runner(race, "jit", COST_ROLE);
    if (jit)
        print_costs(race, jit);
}

/* ---- A sweep ---- */

static void print_sweep_headings(const struct race *races, int count)
{
    paint(BOLD, "%-*s", SWEEP_NAME_WIDTH, "ns a board");
    for (int i = 0; i < count; i++) {
        char size[32];
        sprintf(size, "%dx%d", races[i].shape.rows, races[i].shape.columns);
        paint(BOLD, "%9s", size);
    }
    printf("\n%-*s", SWEEP_NAME_WIDTH, "k");
    for (int i = 0; i < count; i++)
        printf("%9d", races[i].shape.k);
    putchar('\n');
}

static void print_sweep_row(const struct race *races, int count, const struct runner *runner)
{
    print_name(runner, SWEEP_NAME_WIDTH);
    for (int i = 0; i < count; i++) {
        const struct runner *at_size = find_runner(&races[i], runner->name, runner->role);
        if (!at_size || standing_of(at_size) == SITS_OUT)
            printf(" %8s", "-");
        else if (is_broken(at_size))
            printf(" %8s", standing_text(standing_of(at_size)));
        else
            printf(" %8s", time_text(at_size->ns_per_board).text);
    }
    putchar('\n');
}

static void print_sweep_verdicts(const struct race *races, int count)
{
    paint(BOLD, "\nverdicts\n");
    for (const struct verdict_name *name = VERDICT_NAMES; name < VERDICT_NAMES + VERDICTS; name++) {
        printf("%-*s", SWEEP_NAME_WIDTH, name->words);
        for (int i = 0; i < count; i++)
            printf(" %8s", share_text(&races[i], name->verdict).text);
        putchar('\n');
    }
}

static void print_findings(const struct race *race)
{
    printf("\nOn %dx%d with k = %d:\n", race->shape.rows, race->shape.columns, race->shape.k);
    if (race->disagreements)
        print_disagreement(race);
    for (int i = 0; i < race->runner_count; i++) {
        const struct runner *runner = &race->runners[i];
        if (!is_broken(runner))
            continue;
        print_trial(race, runner);
        if (runner->trial->failure.has_hung)
            puts("  It was not tried at any larger size.");
    }
}

void print_sweep(const struct race *races, int count)
{
    const struct runner *list[MOST_RUNNERS];
    const int listed = list_runners(races, count, list);
    print_sweep_headings(races, count);
    for (int i = 0; i < listed; i++)
        print_sweep_row(races, count, list[i]);
    print_sweep_verdicts(races, count);
    putchar('\n');
    say("The boards are positions of random games. A dash means that the engine or rival does not "
        "take that size.");
    print_method(&races[0]);
    print_setting(&races[0]);
    for (int i = 0; i < count; i++) {
        if (has_finding(&races[i]))
            print_findings(&races[i]);
    }
}
