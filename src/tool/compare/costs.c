#include "tool/compare/costs.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

static struct {
    ttt_shape shape;
    char patterns[TTT_O + 1][TTT_PATTERN_SIZE]; /* by player */
    pcre2_code *codes[TTT_O + 1];               /* by player, compiled without JIT */
    pcre2_code *empty;                          /* the empty pattern, which matches at once */
    pcre2_match_data *match;
    char flat[TTT_FLAT_SIZE + 64];
    int length;
    bool has_jit;
} bench;

static pcre2_code *compile(const char *pattern)
{
    int error = 0;
    size_t offset = 0;
    return pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED, PCRE2_DOTALL, &error, &offset,
                         NULL);
}

/* Only the time of these matters. Each returns an error from the library, or else any verdict. */
static int flatten(const int *cells)
{
    bench.length = ttt_flatten(bench.shape, cells, bench.flat, sizeof bench.flat);
    return bench.length < 0 ? bench.length : TTT_DRAW;
}

static int call(const int *cells)
{
    (void)cells;
    const int found = (bench.has_jit ? pcre2_jit_match : pcre2_match)(
        bench.empty, (PCRE2_SPTR)bench.flat, 1, 0, 0, bench.match, NULL);
    return found < 0 ? TTT_ERROR_PCRE2 : TTT_DRAW;
}

static int solve(const int *cells, bool compiles)
{
    flatten(cells);
    for (int player = TTT_O; player >= TTT_X; player--) {
        pcre2_code *code = compiles ? compile(bench.patterns[player]) : bench.codes[player];
        pcre2_match_data *match = compiles ? pcre2_match_data_create(1, NULL) : bench.match;
        const int found =
            pcre2_match(code, (PCRE2_SPTR)bench.flat, (size_t)bench.length, 0, 0, match, NULL);
        if (compiles) {
            pcre2_match_data_free(match);
            pcre2_code_free(code);
        }
        if (found != PCRE2_ERROR_NOMATCH)
            return found < 0 ? TTT_ERROR_PCRE2 : player;
    }
    return strchr(bench.flat, '0') ? TTT_UNFINISHED : TTT_DRAW;
}

static int interpret(const int *cells)
{
    return solve(cells, false);
}

static int compile_and_interpret(const int *cells)
{
    return solve(cells, true);
}

static struct cost {
    const char *name, *description;
    int (*do_once)(const int *cells); /* NULL for the regex engine itself */
} costs[] = {{"flatten", "building the string alone", flatten},
             {"call", "a JIT call that does nothing", call},
             {"jit", "the whole job, as regex does it", NULL},
             {"interpreter", "the whole job without JIT", interpret},
             {"compile", "no JIT, compiling on each call", compile_and_interpret}};
enum { COSTS = sizeof costs / sizeof *costs };

static int do_for_each(void *state, const int *cells, size_t count, int *results)
{
    const struct cost *cost = state;
    for (size_t i = 0; i < count; i++, cells += cell_count(bench.shape)) {
        results[i] = cost->do_once(cells);
        if (!is_verdict(results[i]))
            return results[i];
    }
    return 0;
}

void costs_enter(struct race *race)
{
    bench.shape = race->game.shape;
    for (int player = TTT_X; player <= TTT_O; player++) {
        ttt_pattern(race->game.shape, player, bench.patterns[player], TTT_PATTERN_SIZE);
        bench.codes[player] = compile(bench.patterns[player]);
    }
    bench.empty = compile("");
    bench.match = pcre2_match_data_create(1, NULL);
    bench.has_jit = bench.match && pcre2_jit_compile(bench.empty, PCRE2_JIT_COMPLETE) == 0;

    const struct runner regex = runner_for(&race->engines[0], race->calls);
    for (struct cost *cost = costs; cost < costs + COSTS; cost++) {
        race->runners[race->runner_count++] =
            (struct runner){.name = cost->name,
                            .description = cost->description,
                            .role = COST_ROLE,
                            .judge = cost->do_once ? do_for_each : regex.judge,
                            .state = cost->do_once ? cost : regex.state};
    }
}

void costs_end(void)
{
    pcre2_code_free(bench.codes[TTT_X]);
    pcre2_code_free(bench.codes[TTT_O]);
    pcre2_code_free(bench.empty);
    pcre2_match_data_free(bench.match);
}
