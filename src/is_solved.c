/*
 * The port of the JavaScript solution, and the place to start reading.
 * Who has won? Join the rows with dashes, try O's pattern and then X's, and look for an empty cell.
 *
 *     0 0 1
 *     0 1 2    001-012-102    This file needs only its header and PCRE2:
 *     1 0 2      1..1..1      cc -O2 game.c src/is_solved.c -Iinclude -lpcre2-8
 */
#include <ttt/ttt.h>

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdatomic.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

/*                            row column    diagonal    anti-diagonal */
static const char O_LINE[] = "222|2...2...2|2....2....2|2..2..2";
static const char X_LINE[] = "111|1...1...1|1....1....1|1..1..1";

struct matcher;
static bool matches(struct matcher *matcher, const pcre2_code *regex, const char *flat);

static int solve(const int board[3][3], const pcre2_code *o_line, const pcre2_code *x_line,
                 struct matcher *matcher)
{
    /* PCRE2 may read whole blocks of 32 bytes, so the string is aligned and has room to spare. */
    _Alignas(32) char flat[64] = "000-000-000";
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++)
            flat[4 * row + column] = (char)('0' + board[row][column]); /* 3 cells and a dash */
    }
    if (matches(matcher, o_line, flat))
        return TTT_O_WINS;
    if (matches(matcher, x_line, flat))
        return TTT_X_WINS;
    return strchr(flat, '0') ? TTT_UNFINISHED : TTT_DRAW;
}

/* ---- That is the whole trick. The rest is what JavaScript does for you. First, matching. ---- */

/* What one call needs in order to match. It lives on that call's stack. */
struct matcher {
    pcre2_match_data *match_data;
    int error; /* 0 unless a match has failed, in which case the verdict means nothing */

    max_align_t slots[32]; /* memory that is lent to PCRE2, so that it need not call malloc */
    size_t slots_used;
};

static bool matches(struct matcher *matcher, const pcre2_code *regex, const char *flat)
{
    const size_t length = strlen("000-000-000");
    const int code = pcre2_match(regex, (PCRE2_SPTR)flat, length, 0, 0, matcher->match_data, NULL);
    if (code < 0 && code != PCRE2_ERROR_NOMATCH)
        matcher->error = code == PCRE2_ERROR_NOMEMORY ? TTT_ERROR_MEMORY : TTT_ERROR_PCRE2;
    return code >= 0;
}

/* PCRE2's malloc. The slots are enough with JIT; without it, PCRE2 asks for 20 KiB more. */
static void *lend(size_t size, void *context)
{
    struct matcher *matcher = context;
    const size_t slots_wanted = size / sizeof(max_align_t) + 1;
    if (matcher->slots_used + slots_wanted > sizeof matcher->slots / sizeof(max_align_t))
        return malloc(size);
    void *block = &matcher->slots[matcher->slots_used];
    matcher->slots_used += slots_wanted;
    return block;
}

/* PCRE2's free. Only what came from malloc has to be given back. */
static void take_back(void *block, void *context)
{
    const struct matcher *matcher = context;
    const uintptr_t start = (uintptr_t)matcher->slots;
    const uintptr_t end = start + sizeof matcher->slots;
    if ((uintptr_t)block < start || (uintptr_t)block >= end)
        free(block);
}

/* The two patterns, compiled. Threads can share them. */
struct regexes {
    pcre2_code *o_line, *x_line;
};

static int solve_with(const struct regexes *regexes, const int board[3][3])
{
    struct matcher matcher;
    matcher.error = 0;
    matcher.slots_used = 0;

    /* Both of these fit in the slots, so neither can fail. */
    pcre2_general_context *memory = pcre2_general_context_create(lend, take_back, &matcher);
    matcher.match_data = pcre2_match_data_create(1, memory);

    const int verdict = solve(board, regexes->o_line, regexes->x_line, &matcher);
    pcre2_match_data_free(matcher.match_data);
    return matcher.error ? matcher.error : verdict;
}

/* ---- Compiling ---- */

/* Returns 0 or an error. With DOTALL a dot need not check for a newline, which is faster. */
static int compile(const char *pattern, pcre2_code **regex)
{
    int code = 0;
    size_t offset = 0;
    *regex = pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED, PCRE2_DOTALL, &code, &offset,
                           NULL);
    if (*regex)
        return 0;
    return code == PCRE2_ERROR_HEAP_FAILED ? TTT_ERROR_MEMORY : TTT_ERROR_PCRE2;
}

/* Returns 0, or an error with nothing left to free. */
static int compile_both(struct regexes *regexes)
{
    int error = compile(O_LINE, &regexes->o_line);
    if (error)
        return error;
    error = compile(X_LINE, &regexes->x_line);
    if (error)
        pcre2_code_free(regexes->o_line);
    return error;
}

/* ---- Compiling only once, whatever threads there are ---- */

enum { NOT_COMPILED, BEING_COMPILED, COMPILED };
static _Atomic int shared_state = NOT_COMPILED;
static struct regexes shared;

/* Compiles the shared patterns, unless another call has begun to. Returns 0 or an error. */
static int compile_shared(void)
{
    int expected = NOT_COMPILED;
    if (!atomic_compare_exchange_strong(&shared_state, &expected, BEING_COMPILED))
        return 0;
    const int error = compile_both(&shared);
    if (error) {
        shared_state = NOT_COMPILED; /* the next call tries again */
        return error;
    }
    /* JIT turns a pattern into machine code. Where it cannot, pcre2_match does without. */
    pcre2_jit_compile(shared.o_line, PCRE2_JIT_COMPLETE);
    pcre2_jit_compile(shared.x_line, PCRE2_JIT_COMPLETE);
    shared_state = COMPILED;
    return 0;
}

/*
 * For a call that comes while another thread is compiling. It must not wait: in the child of a
 * fork that thread is gone, and the wait would never end. It leaves out JIT for the same reason,
 * since JIT takes a lock that the other thread may hold.
 */
static int solve_with_own_copy(const int board[3][3])
{
    struct regexes own;
    const int error = compile_both(&own);
    if (error)
        return error;
    const int result = solve_with(&own, board);
    pcre2_code_free(own.o_line);
    pcre2_code_free(own.x_line);
    return result;
}

/* ---- The call ---- */

static bool cells_are_valid(const int board[3][3])
{
    for (int row = 0; row < 3; row++) {
        for (int column = 0; column < 3; column++) {
            if (board[row][column] < TTT_EMPTY || board[row][column] > TTT_O)
                return false;
        }
    }
    return true;
}

/* The name is in brackets because the header also has a macro of that name. */
int(ttt_is_solved)(const int board[3][3])
{
    if (!board)
        return TTT_ERROR_NULL;
    if (!cells_are_valid(board))
        return TTT_ERROR_CELL;

    if (shared_state == NOT_COMPILED) {
        const int error = compile_shared();
        if (error)
            return error;
    }
    return shared_state == COMPILED ? solve_with(&shared, board) : solve_with_own_copy(board);
}
