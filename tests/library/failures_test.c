/*
 * The library when what it stands on fails. The linker sends its calls to malloc and to PCRE2
 * through the wrappers here, and PCRE2 is given the same malloc. Each trial runs in a child, so
 * that it makes the process's first call; AddressSanitizer and Valgrind check each for leaks.
 */
#include "support.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <pthread.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

static struct failures {
    int allocation;    /* the first to fail, from 1 */
    bool from_then_on; /* and all after it */
    bool no_jit;
    bool bad_compile;
    int match;         /* the one to fail, from 1 */
    bool hold_compile; /* the first, until is_held is cleared */
} failures;

static int allocations, matches;
static _Atomic int compilations;
static _Atomic bool is_held;

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
__typeof__(malloc) __real_malloc;
__typeof__(pcre2_compile) __real_pcre2_compile_8;
__typeof__(pcre2_jit_compile) __real_pcre2_jit_compile_8;
__typeof__(pcre2_match) __real_pcre2_match_8, __real_pcre2_jit_match_8;

void *__wrap_malloc(size_t size)
{
    allocations++;
    const bool fails = failures.from_then_on ? allocations >= failures.allocation
                                             : allocations == failures.allocation;
    return fails ? NULL : __real_malloc(size);
}

static void *allocate(size_t size, UNUSED void *context)
{
    return __wrap_malloc(size);
}

static void release(void *block, UNUSED void *context)
{
    free(block);
}

pcre2_code *__wrap_pcre2_compile_8(PCRE2_SPTR pattern, size_t length, uint32_t options, int *error,
                                   size_t *offset, UNUSED pcre2_compile_context *given)
{
    pcre2_general_context *general = pcre2_general_context_create(allocate, release, NULL);
    pcre2_compile_context *context = general ? pcre2_compile_context_create(general) : NULL;
    pcre2_code *code = NULL;
    compilations++;
    if (failures.hold_compile && compilations == 1) {
        is_held = true;
        while (is_held)
            nanosleep(&(struct timespec){0, 1000000}, NULL);
    }
    *error = PCRE2_ERROR_HEAP_FAILED;
    if (context)
        code = __real_pcre2_compile_8(failures.bad_compile ? (PCRE2_SPTR) "(" : pattern, length,
                                      options, error, offset, context);
    pcre2_compile_context_free(context);
    pcre2_general_context_free(general);
    return code;
}

int __wrap_pcre2_jit_compile_8(pcre2_code *code, uint32_t options)
{
    return failures.no_jit ? PCRE2_ERROR_JIT_BADOPTION : __real_pcre2_jit_compile_8(code, options);
}

#define WRAP_MATCH(name)                                                                           \
    int __wrap_##name(const pcre2_code *code, PCRE2_SPTR subject, size_t length, size_t from,      \
                      uint32_t options, pcre2_match_data *data, pcre2_match_context *context)      \
    {                                                                                              \
        if (failures.match && ++matches == failures.match)                                         \
            return PCRE2_ERROR_MATCHLIMIT;                                                         \
        return __real_##name(code, subject, length, from, options, data, context);                 \
    }
WRAP_MATCH(pcre2_match_8)
WRAP_MATCH(pcre2_jit_match_8)
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)

static const int X_HAS_WON[3][3] = {{0, 0, 1}, {0, 1, 2}, {1, 0, 2}};
static const int ON_A_LARGER_BOARD[16] = {0, 0, 0, 1, 0, 0, 1, 2, 0, 1, 0, 2, 0, 0, 0, 0};

/* Uses the library in one of several ways, all of which should end with X's win. */
static int use_library(int way)
{
    if (way == 0)
        return ttt_is_solved(X_HAS_WON);
    const char *engine = ttt_engine_name((way - 1) % 5);
    const bool larger = way > 5;
    ttt_checker *checker = NULL;
    int line[3];
    int result = ttt_checker_new(&checker, larger ? (ttt_shape){4, 4, 3} : CLASSIC, engine);
    if (!result)
        result =
            ttt_winning_line(checker, larger ? ON_A_LARGER_BOARD : (const int *)X_HAS_WON, line);
    ttt_checker_free(checker);
    return result;
}

enum { WAYS = 1 + 5 + 4 };
enum ending { WRONG = 1, REPORTED, SURVIVED, NOT_REACHED };

static enum ending in_child(enum ending (*trial)(int way), int way)
{
    fflush(NULL);
    const pid_t child = fork();
    if (child == 0) {
        const enum ending ending = trial(way);
        failures = (struct failures){0}; /* coverage is written at exit, and allocates */
        exit((int)ending * 2);           /* a leak makes the status odd */
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status) % 2, 0);
    if (WEXITSTATUS(status) / 2 == WRONG)
        fail_msg("way %d went wrong, failing allocation %d or match %d", way, failures.allocation,
                 failures.match);
    return (enum ending)(WEXITSTATUS(status) / 2);
}

static enum ending try_with_failures(int way)
{
    allocations = matches = 0;
    const int expected = failures.allocation ? TTT_ERROR_MEMORY : TTT_ERROR_PCRE2;
    const int result = use_library(way);
    const bool reached = allocations >= failures.allocation && matches >= failures.match;
    failures = (struct failures){0};
    if ((result != TTT_X_WINS && result != expected) || use_library(way) != TTT_X_WINS)
        return WRONG;

    /* Once ttt_is_solved has worked, it has kept its patterns, whatever went wrong before. */
    const int so_far = compilations;
    if (way == 0 && (use_library(way) != TTT_X_WINS || compilations != so_far))
        return WRONG;
    if (result == expected)
        return REPORTED;
    return reached ? SURVIVED : NOT_REACHED; /* the interpreter takes over from a failed JIT */
}

/* Only ttt_is_solved remembers anything between calls, so only it needs a child for each try. */
static enum ending fail_each_allocation(int way)
{
    const struct failures kind = failures;
    int reported = 0;
    enum ending ending = REPORTED;
    for (int allocation = 1; ending != NOT_REACHED && ending != WRONG; allocation++) {
        failures = kind;
        failures.allocation = allocation;
        ending = way ? try_with_failures(way) : in_child(try_with_failures, way);
        reported += ending == REPORTED;
    }
    return ending == WRONG || reported < 3 ? WRONG : REPORTED;
}

TEST(each_allocation_fails_in_turn)
{
    for (int trial = 0; trial < 4 * WAYS; trial++) {
        failures = (struct failures){.from_then_on = trial & 1, .no_jit = trial & 2};
        assert_int_equal(in_child(fail_each_allocation, trial / 4), REPORTED);
    }
}

TEST(a_failure_of_pcre2_is_an_error_and_not_a_miss)
{
    for (int way = 0; way < WAYS; way++) {
        failures = (struct failures){.bad_compile = true};
        assert_int_equal(in_child(try_with_failures, way), REPORTED);
        for (failures = (struct failures){.match = 1}; failures.match <= 2; failures.match++)
            assert_int_equal(in_child(try_with_failures, way), REPORTED);
    }
}

static const ttt_coding INTS = {sizeof(int), TTT_X, TTT_O, TTT_EMPTY};

static enum ending judge_every_board(int engine)
{
    int counts[4] = {0};
    int board[3][3] = {{0}};
    ttt_checker *checker = checker_for(CLASSIC, ttt_engine_name(engine));
    ttt_is_solved(board);
    allocations = 0;
    do {
        const int result = ttt_is_solved(board);
        if (is_verdict(result) && result == ttt_check(checker, (int *)board) &&
            result == ttt_is_solved_as(INTS, board) && result == ttt_check_as(checker, INTS, board))
            counts[result + 1]++;
    } while (next_board(CLASSIC, (int *)board));
    ttt_checker_free(checker);
    if (memcmp(counts, (int[]){11093, 32, 4123, 4435}, sizeof counts) != 0)
        return WRONG;
    return allocations ? SURVIVED : NOT_REACHED;
}

TEST(verdicts_are_the_same_without_jit_and_with_it_nothing_is_allocated)
{
    uint32_t has_jit = 0;
    pcre2_config(PCRE2_CONFIG_JIT, &has_jit);
    for (int engine = 0; ttt_engine_name(engine); engine++) {
        failures = (struct failures){.no_jit = true};
        assert_int_equal(in_child(judge_every_board, engine), SURVIVED);
        failures = (struct failures){0};
        assert_int_equal(in_child(judge_every_board, engine), has_jit ? NOT_REACHED : SURVIVED);
    }
}

static void *call(void *result)
{
    *(int *)result = ttt_is_solved(X_HAS_WON);
    return NULL;
}

static enum ending call_once(UNUSED int way)
{
    alarm(60);
    return ttt_is_solved(X_HAS_WON) == TTT_X_WINS ? SURVIVED : WRONG;
}

/* While another thread is held in the first call, this one calls too, and so does a child. */
static enum ending call_during_the_first_call(UNUSED int way)
{
    pthread_t other;
    int result = 0;
    int status = 0;
    compilations = 0;
    pthread_create(&other, NULL, call, &result);
    while (!is_held)
        nanosleep(&(struct timespec){0, 1000000}, NULL);
    const pid_t child = fork();
    if (child == 0) /* exec, as the held thread's memory would count as a leak */
        execlp(call_once(0) == SURVIVED ? "true" : "false", "child", (char *)NULL);
    waitpid(child, &status, 0);
    bool is_right = status == 0 && call_once(0) == SURVIVED;
    failures.bad_compile = true;
    is_right = is_right && ttt_is_solved(X_HAS_WON) == TTT_ERROR_PCRE2;
    failures.bad_compile = false;
    is_held = false;
    pthread_join(other, NULL);

    const int so_far = compilations;
    return is_right && result == TTT_X_WINS && call_once(0) == SURVIVED && compilations == so_far
               ? SURVIVED
               : WRONG;
}

TEST(no_call_waits_for_the_first_even_after_a_fork)
{
    failures = (struct failures){.hold_compile = true};
    assert_int_equal(in_child(call_during_the_first_call, 0), SURVIVED);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_allocation_fails_in_turn),
        cmocka_unit_test(a_failure_of_pcre2_is_an_error_and_not_a_miss),
        cmocka_unit_test(verdicts_are_the_same_without_jit_and_with_it_nothing_is_allocated),
        cmocka_unit_test(no_call_waits_for_the_first_even_after_a_fork),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
