#include "compare/results.h"

#include "compare/costs.h"
#include "game/notation.h"
#include "grade/report.h"
#include "text/paint.h"

#include <math.h>

enum { NAME_WIDTH = 18, SWEEP_NAME_WIDTH = 16, BAR_WIDTH = 22 };

struct time_text time_text(double ns)
{
    struct time_text time;
    if (ns < 999.95)
        sprintf(time.text, "%.1f", ns);
    else
        sprintf(time.text, "%s", number((unsigned long long)ns).text);
    return time;
}

static int count_role(const struct race *race, enum role role)
{
    int count = 0;
    for (int i = 0; i < race->runner_count; i++) {
        if (race->runners[i].role == role)
            count++;
    }
    return count;
}

bool has_finding(const struct race *race)
{
    for (int i = 0; i < race->runner_count; i++) {
        if (is_wrong_rival(&race->runners[i]))
            return true;
    }
    return race->disagreements > 0;
}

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

static void print_check(const struct race *race, const struct runner *rival)
{
    const struct answers *answers = rival->answers;
    const char *which = rival->was_hurried           ? "the"
                        : is_sampled(&answers->task) ? "a sample of"
                                                     : "all";
    putchar('\n');
    write_clipped(stdout, span_of(rival->name), SCREEN_WIDTH - 1);
    if (answers->wrong)
        paint(ALARM, "\n  is wrong on %s of", number(answers->wrong).text);
    else
        printf("\n  agrees with the oracle on");
    printf(" %s %s %sboards%s%s\n", which, number(answers->boards).text,
           answers->task.legal ? "legal " : "",
           rival->was_hurried ? " that there was time for" : "", answers->wrong ? ":" : ".");
    if (!answers->wrong)
        return;
    print_mistakes(answers);
    const int right = ttt_check(race_oracle(race), answers->example.cells);
    printf("  The smallest is %s:\n  it gives %s, not '%d' (%s).\n",
           flat_of(race->shape, answers->example.cells).text, answers->given.text, right,
           ttt_message(right));
}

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
    const double speed = regex_ns / runner->ns_per_board;
    const int decimals = speed < 10 ? 2 : 1;
    print_name(runner, NAME_WIDTH);
    if (runner->role == ENGINE_ROLE)
        printf("%5.1f ms", runner->setup_seconds * 1e3);
    else
        printf("%8s", is_wrong_rival(runner) ? "(wrong)" : "");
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
    say(costs_have_jit() ? "So compile each pattern once, and ask for JIT."
                         : "There is no JIT here, so call and jit are the interpreter's times.");
}

static bool has_rivals(const struct race *race)
{
    return count_role(race, RIVAL_ROLE) > 0;
}

static void print_method(bool with_rivals)
{
    say("Each time covers the whole job, from cells to verdict, on shuffled boards. It is the "
        "median of many rounds.%s",
        with_rivals ? " A rival is called once a board, and the engines in batches." : "");
}

void print_race(const struct race *race)
{
    say("%s board%s of %dx%d with k = %d: %s.", number(race->offered).text, plural(race->offered),
        race->shape.rows, race->shape.columns, race->shape.k, race->description);
    if (race->disagreements)
        print_disagreement(race);
    else if (race->offered)
        printf("All %d engines agree.\n", race->engine_count);
    for (const struct runner *r = race->runners; r < race->runners + race->runner_count; r++) {
        if (r->role == RIVAL_ROLE)
            print_check(race, r);
    }
    if (!race->offered)
        return;
    print_times(race);
    putchar('\n');
    if (race->offered > race->room)
        say("The times are for %s of the boards, chosen at random.", number(race->room).text);
    print_method(has_rivals(race));
    say("Half of the rounds lie within the spread. Speed is relative to regex.");
    const struct runner *jit = find_runner(race, "jit", COST_ROLE);
    if (jit)
        print_costs(race, jit);
}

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
        if (!at_size)
            printf(" %8s", "-");
        else if (is_wrong_rival(at_size))
            printf(" %8s", "wrong");
        else
            printf(" %8s", time_text(at_size->ns_per_board).text);
    }
    putchar('\n');
}

static void print_findings(const struct race *race)
{
    printf("\nOn %dx%d with k = %d:\n", race->shape.rows, race->shape.columns, race->shape.k);
    if (race->disagreements)
        print_disagreement(race);
    for (int i = 0; i < race->runner_count; i++) {
        if (is_wrong_rival(&race->runners[i]))
            print_check(race, &race->runners[i]);
    }
}

void print_sweep(const struct race *races, int count)
{
    const struct runner *list[MOST_RUNNERS];
    const int listed = list_runners(races, count, list);
    print_sweep_headings(races, count);
    for (int i = 0; i < listed; i++)
        print_sweep_row(races, count, list[i]);
    putchar('\n');
    say("The boards are positions of random games. A dash means that the engine or rival does not "
        "take that size.");
    print_method(has_rivals(&races[0]) || has_rivals(&races[count - 1]));
    for (int i = 0; i < count; i++) {
        if (has_finding(&races[i]))
            print_findings(&races[i]);
    }
}

static void print_runner_json(const struct race *race, const struct runner *runner)
{
    printf("{\"name\":\"");
    print_json_text(span_of(runner->name));
    if (race->offered)
        printf("\",\"ns_per_board\":%.2f,\"spread\":%.3f", runner->ns_per_board, runner->spread);
    else
        printf("\",\"ns_per_board\":null");
    if (runner->role == ENGINE_ROLE)
        printf(",\"setup_ns\":%.0f", runner->setup_seconds * 1e9);
    if (runner->role == RIVAL_ROLE) {
        const struct answers *answers = runner->answers;
        printf(",\"checked\":%llu", answers->boards);
        print_json_wrong(race->shape, answers->wrong, &answers->example);
    }
    putchar('}');
}

/* With no boards nothing was timed. Only the rivals, which were checked, are listed then. */
static void print_json_list(const struct race *race, const char *key, enum role role)
{
    const char *comma = "";
    printf(",\"%s\":[", key);
    for (int i = 0; i < race->runner_count; i++) {
        if (race->runners[i].role == role && (race->offered || role == RIVAL_ROLE)) {
            fputs(comma, stdout);
            print_runner_json(race, &race->runners[i]);
            comma = ",";
        }
    }
    putchar(']');
}

void print_race_json(const struct race *race)
{
    printf("{\"rows\":%d,\"columns\":%d,\"k\":%d,\"boards\":%llu,\"disagreements\":%llu",
           race->shape.rows, race->shape.columns, race->shape.k, race->offered,
           race->disagreements);
    print_json_list(race, "engines", ENGINE_ROLE);
    print_json_list(race, "rivals", RIVAL_ROLE);
    if (count_role(race, COST_ROLE))
        print_json_list(race, "costs", COST_ROLE);
    puts("}");
}
