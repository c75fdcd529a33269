/* A learner's pattern gives the same answers in a race, whether or not PCRE2 can use JIT for it. */
#include "support.h"

#include "tool/game/line.h"
#include "tool/pattern/matching.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

static bool refuses_jit;
static int refusals;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
__typeof__(pcre2_jit_compile) __real_pcre2_jit_compile_8;

int __wrap_pcre2_jit_compile_8(pcre2_code *code, uint32_t options)
{
    if (!refuses_jit)
        return __real_pcre2_jit_compile_8(code, options);
    refusals++;
    return PCRE2_ERROR_JIT_BADOPTION;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static struct pattern *pattern_for(const char *text)
{
    static struct literal literal;
    struct complaint complaint;
    assert_true(read_literal(text, REFERENCE_FLATTENING, &literal, &complaint));
    struct pattern *pattern = pattern_new(&literal, REFERENCE_FLATTENING, &complaint);
    assert_non_null(pattern);
    return pattern;
}

static enum outcome race_on(struct pattern *pattern, ttt_shape shape, const int *cells)
{
    static struct subject subject;
    make_subject(&subject, shape, REFERENCE_FLATTENING, cells);
    return pattern_race(pattern, &subject);
}

TEST(a_right_pattern_is_right_on_every_board_with_jit_and_without)
{
    ttt_checker *oracle = checker_for(CLASSIC, "bitmask");
    for (int pass = 0; pass < 2; pass++) {
        refuses_jit = pass == 1;
        struct pattern *pattern = pattern_for("111|1...1...1|1....1....1|1..1..1");
        int cells[9] = {0};
        do {
            const bool x_has_line = includes(players_with_lines(oracle, CLASSIC, cells), TTT_X);
            expect_result(CLASSIC, cells, "the pattern", (int)race_on(pattern, CLASSIC, cells),
                          x_has_line ? MATCH : NO_MATCH);
        } while (next_board(CLASSIC, cells));
        pattern_free(pattern);
    }
    assert_int_equal(refusals, 1);
    ttt_checker_free(oracle);
}

TEST(without_jit_a_pattern_that_runs_away_is_stopped)
{
    refuses_jit = true;
    struct pattern *pattern = pattern_for("(?:.?.?.?){12}[34]");
    assert_int_equal(race_on(pattern, CLASSIC, cells_of("..X/.XO/OX.")), STOPPED);
    assert_non_null(strstr(pattern_complaint(pattern)->message, "ran away"));
    pattern_free(pattern);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_right_pattern_is_right_on_every_board_with_jit_and_without),
        cmocka_unit_test(without_jit_a_pattern_that_runs_away_is_stopped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
