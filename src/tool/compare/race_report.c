#include "tool/compare/race_report.h"

#include "tool/base/json.h"
#include "tool/compare/machine.h"
#include "tool/game/draw.h"

#include <math.h>

static bool is_in_any(const struct race *races, int count, const struct runner *runner)
{
    for (int i = 0; i < count; i++) {
        if (find_runner(&races[i], runner->name, runner->role))
            return true;
    }
    return false;
}

int list_runners(const struct race *races, int count, const struct runner *list[MOST_RUNNERS])
{
    int listed = 0;
    for (int i = 0; i < count; i++) {
        for (int j = 0; j < races[i].runner_count; j++) {
            if (!is_in_any(races, i, &races[i].runners[j]))
                list[listed++] = &races[i].runners[j];
        }
    }
    return listed;
}

struct phrase time_text(double ns)
{
    return ns < 999.95 ? phrase("%.1f", ns) : number((unsigned long long)ns);
}

struct phrase share_text(const struct race *race, int index)
{
    const unsigned long long count = race->verdicts[index];
    const double percent = count ? 100.0 * (double)count / (double)race->offered : 0;
    if (percent > 0 && percent < 1)
        return phrase("<1%%");
    if (percent > 99 && count < race->offered)
        return phrase(">99%%");
    return phrase("%.0f%%", percent);
}

struct phrase mix_text(const struct race *race)
{
    struct phrase mix;
    char *end = mix.text;
    for (int i = 0; i < VERDICTS; i++)
        end += sprintf(end, "%s%s %.8s", i ? ", " : "", VERDICT_NAMES[i].words,
                       share_text(race, i).text);
    return mix;
}

struct phrase setting_text(const struct race *race)
{
    const struct machine machine = this_machine();
    return phrase("%s, %s, PCRE2 %s%s, seed %llu", machine.processor, machine.compiler,
                  machine.pcre2, machine.has_jit ? "" : " without JIT",
                  (unsigned long long)race->game.seed);
}

const char *calling_text(const struct race *race)
{
    return race->calls == SINGLE_CALLS ? "Engines and rivals are called once a board."
                                       : "The engines are given boards in batches.";
}

const char *standing_text(enum standing standing)
{
    static const char *const words[] = {
        [SOUND] = "", [WRONG] = "wrong", [FAILED] = "failed", [SITS_OUT] = "sits out"};
    return words[standing];
}

/* ---- Text ---- */

enum { NAME_WIDTH = 18, SWEEP_NAME_WIDTH = 16, BAR_WIDTH = 22 };

static void print_name(const struct runner *runner, int width)
{
    printf("%*s", width - write_clipped(stdout, span_of(runner->name), width - 1), "");
}

static void print_disagreement(const struct race *race)
{
    paint(ALARM, "The engines disagree on %s of them", number(race->disagreements).text);
    printf(", such as %s:\n", flat_of(race->game.shape, race->example).text);
    for (const struct engine *e = race->engines; e < race->engines + race->engine_count; e++)
        printf("  %-9s%s\n", e->name, ttt_message(e->on_example));
}

/* ---- How a rival did when it was checked ---- */

static void print_answers(const struct race *race, const struct rival *rival)
{
    const struct answers *answers = &rival->answers;
    const char *which = rival->was_hurried           ? "the"
                        : is_sampled(&answers->game) ? "a sample of"
                                                     : "all";
    if (answers->wrong)
        paint(ALARM, "  is wrong on %s of", number(answers->wrong).text);
    else
        printf("  agrees with the oracle on");
    printf(" %s %s %sboards%s%s\n", which, number(answers->boards).text,
           answers->game.legal ? "legal " : "",
           rival->was_hurried ? " that there was time for" : "", answers->wrong ? ":" : ".");
    if (!answers->wrong)
        return;
    for (enum mistake kind = 0; kind < MISTAKES; kind++) {
        if (answers->mistakes[kind])
            printf("%8s  %s\n", number(answers->mistakes[kind]).text, describe_mistake(kind));
    }
    printf("  The smallest is %s:\n  it gives %s, not %s.\n",
           flat_of(race->game.shape, answers->example.cells).text, answers->given.text,
           describe_right_answer(answers, answers->example.cells).text);
}

static void print_slip(const struct race *race, const struct answers *answers)
{
    printf("  was right on the %s boards that it was checked on,\n",
           number(answers->boards - 1).text);
    paint(ALARM, "  but gave a wrong answer while it was timed.\n");
    printf("  The board was %s:\n  it gave %s, not %s.\n",
           flat_of(race->game.shape, answers->example.cells).text, answers->given.text,
           describe_right_answer(answers, answers->example.cells).text);
}

static void print_failure(const struct race *race, const struct rival *rival)
{
    const struct failure *failure = &rival->function.failure;
    paint(ALARM, "  %s.\n", failure->words.text);
    if (failure->board.found)
        printf("  The board was %s.\n", flat_of(race->game.shape, failure->board.cells).text);
    if (rival->answers.wrong)
        printf("  Before that it was wrong on %s of %s boards.\n",
               number(rival->answers.wrong).text, number(rival->answers.boards).text);
    if (failure->has_hung)
        puts("  If it is only slow, give a longer --timeout.");
}

static void print_rival(const struct race *race, const struct runner *runner)
{
    putchar('\n');
    write_clipped(stdout, span_of(runner->name), SCREEN_WIDTH - 1);
    putchar('\n');
    if (standing_of(runner) == FAILED)
        print_failure(race, runner->rival);
    else if (standing_of(runner) == SITS_OUT)
        puts("  sits this size out, since it returns TTT_ERROR_UNSUPPORTED.");
    else if (runner->rival->slipped)
        print_slip(race, &runner->rival->answers);
    else
        print_answers(race, runner->rival);
    if (runner->rival->has_printed && was_timed(runner))
        puts("  What it printed went to stderr. Printing slows a rival down.");
    if (runner->rival->function.writes && was_timed(runner))
        puts("  It writes to its board, or beside it, so its time includes making a copy.");
}

/* ---- One race ---- */

/* A bar that would be too short to see is drawn as a stroke. */
static void print_bar(double fraction)
{
    const long length = lround((double)BAR_WIDTH * fraction);
    if (length == 0)
        putchar('|');
    for (long i = 0; i < length; i++)
        putchar('#');
}

static double setup_seconds(const struct runner *engine)
{
    return ((const struct engine *)engine->state)->setup_seconds;
}

static void print_time(const struct runner *runner, double first_ns, double slowest_ns)
{
    print_name(runner, NAME_WIDTH);
    if (!was_timed(runner)) {
        printf("(%s)\n", standing_text(standing_of(runner)));
        return;
    }
    const double speed = first_ns / runner->ns_per_board;
    const int decimals = speed < 10 ? 2 : 1;
    if (runner->role == ENGINE_ROLE)
        printf("%5.1f ms", setup_seconds(runner) * 1e3);
    else
        printf("%8s", is_broken(runner) ? "(wrong)" : "");
    printf("%12s%7.0f%%%8.*fx  ", time_text(runner->ns_per_board).text, 100 * runner->spread,
           decimals, speed);
    print_bar(runner->ns_per_board / slowest_ns);
    putchar('\n');
}

/* The first runner is an engine. The costs come last, and have a table of their own. */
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
                   r->ns_per_board / jit->ns_per_board, r->description);
    }
    putchar('\n');
    say(this_machine().has_jit
            ? "So compile each pattern once, and ask for JIT."
            : "There is no JIT here, so call and jit are the interpreter's times.");
}

static void print_method(const struct race *race)
{
    say("Each time covers the whole job, from cells to verdict, on shuffled boards. It is one "
        "thread's CPU time, in the median round. %s",
        calling_text(race));
}

static void print_setting(const struct race *race)
{
    say("Measured with: %s.", setting_text(race).text);
}

void print_race(const struct race *race)
{
    say("%s board%s of %dx%d with k = %d: %s.", number(race->offered).text, plural(race->offered),
        race->game.shape.rows, race->game.shape.columns, race->game.shape.k, race->description);
    if (race->offered)
        say("Verdicts: %s.", mix_text(race).text);
    if (race->disagreements)
        print_disagreement(race);
    else if (race->offered)
        printf("All %d engines agree.\n", race->engine_count);
    for (const struct runner *r = race->runners; r < race->runners + race->runner_count; r++) {
        if (r->role == RIVAL_ROLE)
            print_rival(race, r);
    }
    if (!race->offered)
        return;
    print_times(race);
    putchar('\n');
    if (race->offered > race->room)
        say("The times are for %s of the boards, chosen at random.", number(race->room).text);
    print_method(race);
    say("About half of the rounds lie within the spread. Speed is relative to %s.",
        race->runners[0].name);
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
        const ttt_shape shape = races[i].game.shape;
        paint(BOLD, "%9s", phrase("%dx%d", shape.rows, shape.columns).text);
    }
    printf("\n%-*s", SWEEP_NAME_WIDTH, "k");
    for (int i = 0; i < count; i++)
        printf("%9d", races[i].game.shape.k);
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
    for (int row = 0; row < VERDICTS; row++) {
        printf("%-*s", SWEEP_NAME_WIDTH, VERDICT_NAMES[row].words);
        for (int i = 0; i < count; i++)
            printf(" %8s", share_text(&races[i], row).text);
        putchar('\n');
    }
}

static void print_findings(const struct race *race)
{
    printf("\nOn %dx%d with k = %d:\n", race->game.shape.rows, race->game.shape.columns,
           race->game.shape.k);
    if (race->disagreements)
        print_disagreement(race);
    for (int i = 0; i < race->runner_count; i++) {
        const struct runner *runner = &race->runners[i];
        if (!is_broken(runner))
            continue;
        print_rival(race, runner);
        if (runner->rival->function.failure.has_hung)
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

/* ---- JSON ---- */

/* A failure counts as one more wrong answer, so a program that looks only at `wrong` sees it. */
static void print_rival_json(ttt_shape shape, const struct rival *rival)
{
    const struct answers *answers = &rival->answers;
    const struct failure *failure = &rival->function.failure;
    if (*failure->words.text) {
        json_count("checked", answers->boards + 1);
        json_wrong_boards(shape, answers->wrong + 1, &failure->board);
        json_string("failure", failure->words.text);
    } else {
        json_count("checked", answers->boards);
        json_wrong_boards(shape, answers->wrong, &answers->example);
        json_null("failure");
    }
}

static void print_runner_json(const struct race *race, const struct runner *runner)
{
    json_object(NULL);
    json_string("name", runner->name);
    if (was_timed(runner)) {
        json_decimal("ns_per_board", runner->ns_per_board, 2);
        json_decimal("spread", runner->spread, 3);
    } else {
        json_null("ns_per_board");
        json_null("spread");
    }
    if (runner->role == ENGINE_ROLE)
        json_decimal("setup_ns", setup_seconds(runner) * 1e9, 0);
    if (runner->role == RIVAL_ROLE)
        print_rival_json(race->game.shape, runner->rival);
    json_end();
}

/* With no boards nothing was timed. Only the rivals, which were checked, are listed then. */
static void print_runners_json(const struct race *race, const char *key, enum role role)
{
    json_list(key);
    for (const struct runner *r = race->runners; r < race->runners + race->runner_count; r++) {
        if (r->role == role && standing_of(r) != SITS_OUT && (race->offered || role == RIVAL_ROLE))
            print_runner_json(race, r);
    }
    json_end();
}

static void print_machine_json(void)
{
    const struct machine machine = this_machine();
    json_object("machine");
    json_string("processor", machine.processor);
    json_string("compiler", machine.compiler);
    json_string("pcre2", machine.pcre2);
    json_bool("jit", machine.has_jit);
    json_end();
}

void print_race_json(const struct race *race)
{
    json_object(NULL);
    json_integer("rows", race->game.shape.rows);
    json_integer("columns", race->game.shape.columns);
    json_integer("k", race->game.shape.k);
    json_count("boards", race->offered);
    json_count("disagreements", race->disagreements);
    json_object("verdicts");
    for (int i = 0; i < VERDICTS; i++)
        json_count(VERDICT_NAMES[i].key, race->verdicts[i]);
    json_end();
    print_machine_json();
    json_count("seed", race->game.seed);
    json_string("calls", race->calls == SINGLE_CALLS ? "single" : "batch");

    print_runners_json(race, "engines", ENGINE_ROLE);
    print_runners_json(race, "rivals", RIVAL_ROLE);
    json_list("sitting_out");
    for (const struct runner *r = race->runners; r < race->runners + race->runner_count; r++) {
        if (standing_of(r) == SITS_OUT)
            json_string(NULL, r->name);
    }
    json_end();
    if (count_role(race, COST_ROLE))
        print_runners_json(race, "costs", COST_ROLE);
    json_end();
}
