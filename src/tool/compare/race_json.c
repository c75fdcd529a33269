#include "tool/compare/race_json.h"

#include "tool/compare/machine.h"
#include "tool/compare/results.h"
#include "tool/grade/report.h"

/* Prints `before`, and then a JSON string. */
static void print_string(const char *before, const char *text)
{
    printf("%s\"", before);
    print_json_text(span_of(text));
    putchar('"');
}

/* A failure counts as one more wrong answer, so a program that looks only at `wrong` sees it. */
static void print_trial(ttt_shape shape, const struct trial *trial)
{
    const struct answers *answers = &trial->answers;
    if (*trial->failure.words) {
        printf(",\"checked\":%llu", answers->boards + 1);
        print_json_wrong(shape, answers->wrong + 1, &trial->failure.board);
        print_string(",\"failure\":", trial->failure.words);
    } else {
        printf(",\"checked\":%llu", answers->boards);
        print_json_wrong(shape, answers->wrong, &answers->example);
        printf(",\"failure\":null");
    }
}

static void print_runner(const struct race *race, const struct runner *runner)
{
    print_string("{\"name\":", runner->name);
    if (was_timed(runner))
        printf(",\"ns_per_board\":%.2f,\"spread\":%.3f", runner->ns_per_board, runner->spread);
    else
        printf(",\"ns_per_board\":null,\"spread\":null");
    if (runner->role == ENGINE_ROLE)
        printf(",\"setup_ns\":%.0f", runner->setup_seconds * 1e9);
    if (runner->role == RIVAL_ROLE)
        print_trial(race->shape, runner->trial);
    putchar('}');
}

/* With no boards nothing was timed. Only the rivals, which were checked, are listed then. */
static void print_list(const struct race *race, const char *key, enum role role)
{
    const char *comma = "";
    printf(",\"%s\":[", key);
    for (const struct runner *r = race->runners; r < race->runners + race->runner_count; r++) {
        if (r->role == role && standing_of(r) != SITS_OUT &&
            (race->offered || role == RIVAL_ROLE)) {
            fputs(comma, stdout);
            print_runner(race, r);
            comma = ",";
        }
    }
    putchar(']');
}

static void print_sitting_out(const struct race *race)
{
    const char *comma = "";
    printf(",\"sitting_out\":[");
    for (const struct runner *r = race->runners; r < race->runners + race->runner_count; r++) {
        if (standing_of(r) == SITS_OUT) {
            print_string(comma, r->name);
            comma = ",";
        }
    }
    putchar(']');
}

static void print_setting(const struct race *race)
{
    const struct machine machine = this_machine();
    print_string(",\"machine\":{\"processor\":", machine.processor);
    print_string(",\"compiler\":", machine.compiler);
    print_string(",\"pcre2\":", machine.pcre2);
    printf(",\"jit\":%s},\"seed\":%llu", machine.has_jit ? "true" : "false",
           (unsigned long long)race->first_seed);
}

static void print_verdicts(const struct race *race)
{
    printf(",\"verdicts\":{");
    for (int i = 0; i < VERDICTS; i++)
        printf("%s\"%s\":%llu", i ? "," : "", VERDICT_NAMES[i].key,
               race->verdicts[verdict_index(VERDICT_NAMES[i].verdict)]);
    putchar('}');
}

void print_race_json(const struct race *race)
{
    printf("{\"rows\":%d,\"columns\":%d,\"k\":%d,\"boards\":%llu,\"disagreements\":%llu",
           race->shape.rows, race->shape.columns, race->shape.k, race->offered,
           race->disagreements);
    print_verdicts(race);
    print_setting(race);
    print_list(race, "engines", ENGINE_ROLE);
    print_list(race, "rivals", RIVAL_ROLE);
    print_sitting_out(race);
    if (count_role(race, COST_ROLE))
        print_list(race, "costs", COST_ROLE);
    puts("}");
}
