#include "compare/results.h"

#include "compare/costs.h"
#include "text/paint.h"

enum { NAME_WIDTH = 18, BAR_WIDTH = 22 };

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
    for (int i = 0; i < race->runner_count; i++)
        count += race->runners[i].role == role;
    return count;
}

bool has_finding(const struct race *race)
{
    bool has = race->disagreements;
    for (int i = 0; i < race->runner_count; i++)
        has = has || is_wrong_rival(&race->runners[i]);
    return has;
}

int list_runners(const struct race *races, int count, const struct runner *list[MOST_RUNNERS])
{
    int listed = 0;
    for (const struct race *race = races; race < races + count; race++) {
        for (const struct runner *r = race->runners; r < race->runners + race->runner_count; r++) {
            bool is_new = true;
            for (const struct race *earlier = races; earlier < race; earlier++)
                is_new = is_new && !find_runner(earlier, r->name, r->role);
            if (is_new)
                list[listed++] = r;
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
    const struct answers *check = rival->check;
    const char *which = rival->was_hurried         ? "the"
                        : is_sampled(&check->task) ? "a sample of"
                                                   : "all";
    putchar('\n');
    write_clipped(stdout, span_of(rival->name), SCREEN_WIDTH - 1);
    if (check->wrong)
        paint(ALARM, "\n  is wrong on %s of", number(check->wrong).text);
    else
        printf("\n  agrees with the oracle on");
    printf(" %s %s %sboards%s%s\n", which, number(check->boards).text,
           check->task.legal ? "legal " : "", rival->was_hurried ? " that there was time for" : "",
           check->wrong ? ":" : ".");
    if (!check->wrong)
        return;
    print_mistakes(check);
    const int right = ttt_check(race_oracle(race), check->example.cells);
    printf("  The smallest is %s:\n  it gives %s, not '%d' (%s).\n",
           flat_of(race->shape, check->example.cells).text, check->given.text, right,
           ttt_message(right));
}

static void print_times(const struct race *race)
{
    const struct runner *end = race->runners + race->runner_count - count_role(race, COST_ROLE);
    double slowest = 0;
    for (const struct runner *r = race->runners; r < end; r++)
        slowest = r->ns_per_board > slowest ? r->ns_per_board : slowest;
    paint(BOLD, "\n%-*s%8s%12s%8s%9s  %s\n", NAME_WIDTH, "engine", "set-up", "ns a board", "spread",
          "speed", "time");
    for (const struct runner *r = race->runners; r < end; r++) {
        const double speed = race->runners->ns_per_board / r->ns_per_board;
        print_name(r, NAME_WIDTH);
        if (r->role == ENGINE_ROLE)
            printf("%5.1f ms", r->setup_seconds * 1e3);
        else
            printf("%8s", is_wrong_rival(r) ? "(wrong)" : "");
        printf("%12s%7.0f%%%8.*fx  ", time_text(r->ns_per_board).text, 100 * r->spread,
               speed < 10 ? 2 : 1, speed);
        const int length = (int)(BAR_WIDTH * r->ns_per_board / slowest + 0.5);
        for (int i = 0; i < length || i == 0; i++)
            putchar(length ? '#' : '|');
        putchar('\n');
    }
}

static void print_costs(const struct race *race, const struct runner *jit)
{
    paint(BOLD, "\n%-*s%12s%9s  %s\n", NAME_WIDTH, "cost", "ns a board", "to jit", "the time of");
    for (const struct runner *r = race->runners; r < race->runners + race->runner_count; r++) {
        if (r->role == COST_ROLE)
            printf("%-*s%12s%8.2fx  %s\n", NAME_WIDTH, r->name, time_text(r->ns_per_board).text,
                   r->ns_per_board / jit->ns_per_board, describe_cost(r->name));
    }
    putchar('\n');
    say(costs_have_jit() ? "So compile each pattern once, and ask for JIT."
                         : "There is no JIT here, so call and jit are the interpreter's times.");
}

static void print_method(bool has_rivals)
{
    say("A time runs from cells to verdict, flattening included, on shuffled boards, and is the "
        "median of many rounds.%s",
        has_rivals ? " A rival is called once a board, and the engines in batches." : "");
}

void print_race(const struct race *race)
{
    say("%s board%s of %dx%d with k = %d: %s.", number(race->offered).text, plural(race->offered),
        race->shape.rows, race->shape.columns, race->shape.k, race->kind);
    if (race->disagreements)
        print_disagreement(race);
    else if (race->offered)
        printf("All %d engines agree.\n", race->engine_count);
    for (const struct runner *r = race->runners; r < race->runners + race->runner_count; r++) {
        if (r->check)
            print_check(race, r);
    }
    if (!race->offered)
        return;
    print_times(race);
    putchar('\n');
    if (race->offered > race->room)
        say("The times are for %s of the boards, chosen at random.", number(race->room).text);
    print_method(count_role(race, RIVAL_ROLE));
    say("Half of the rounds lie within the spread. Speed is relative to regex.");
    const struct runner *jit = find_runner(race, "jit", COST_ROLE);
    if (jit)
        print_costs(race, jit);
}

void print_sweep(const struct race *races, int count)
{
    const struct runner *list[MOST_RUNNERS];
    const int listed = list_runners(races, count, list);
    const struct race *end = races + count;
    paint(BOLD, "%-16s", "ns a board");
    for (const struct race *race = races; race < end; race++) {
        char size[32];
        sprintf(size, "%dx%d", race->shape.rows, race->shape.columns);
        paint(BOLD, "%9s", size);
    }
    printf("\n%-16s", "k");
    for (const struct race *race = races; race < end; race++)
        printf("%9d", race->shape.k);
    for (int i = 0; i < listed; i++) {
        putchar('\n');
        print_name(list[i], 16);
        for (const struct race *race = races; race < end; race++) {
            const struct runner *r = find_runner(race, list[i]->name, list[i]->role);
            printf(" %8s", !r                  ? "-"
                           : is_wrong_rival(r) ? "wrong"
                                               : time_text(r->ns_per_board).text);
        }
    }
    printf("\n\n");
    say("The boards are positions of random games. A dash is a size that the engine or rival is "
        "not for.");
    print_method(count_role(races, RIVAL_ROLE) || count_role(end - 1, RIVAL_ROLE));

    for (const struct race *race = races; race < end; race++) {
        if (has_finding(race))
            printf("\nOn %dx%d with k = %d:\n", race->shape.rows, race->shape.columns,
                   race->shape.k);
        if (race->disagreements)
            print_disagreement(race);
        for (const struct runner *r = race->runners; r < race->runners + race->runner_count; r++) {
            if (is_wrong_rival(r))
                print_check(race, r);
        }
    }
}

static void print_json_list(const struct race *race, const char *key, enum role role)
{
    const char *comma = "";
    printf(",\"%s\":[", key);
    for (const struct runner *r = race->runners; r < race->runners + race->runner_count; r++) {
        if (r->role != role || (!race->offered && role != RIVAL_ROLE))
            continue;
        printf("%s{\"name\":\"", comma);
        print_json_text(span_of(r->name));
        printf(race->offered ? "\",\"ns_per_board\":%.2f,\"spread\":%.3f"
                             : "\",\"ns_per_board\":null",
               r->ns_per_board, r->spread);
        if (role == ENGINE_ROLE)
            printf(",\"setup_ns\":%.0f", r->setup_seconds * 1e9);
        if (role == RIVAL_ROLE) {
            printf(",\"checked\":%llu,\"wrong\":%llu,\"example\":", r->check->boards,
                   r->check->wrong);
            printf(r->check->wrong ? "\"%s\"" : "null",
                   flat_of(race->shape, r->check->example.cells).text);
        }
        putchar('}');
        comma = ",";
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
