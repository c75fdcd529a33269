/* The reference solution: join the rows with dashes, then try two patterns and look for a 0. */
#include "engines/engine.h"
#include "engines/match.h"

#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>

/*                            row column    diagonal    anti-diagonal */
static const char O_LINE[] = "222|2...2...2|2....2....2|2..2..2";
static const char X_LINE[] = "111|1...1...1|1....1....1|1..1..1";

struct patterns {
    struct ttt_regex o, x;
};

static int verdict(const struct patterns *patterns, ttt_shape shape, const int *cells,
                   struct ttt_subject *subject)
{
    ttt_write_flat(shape, cells, subject->flat); /* "001-012-210" */

    int found = ttt_match(&patterns->o, subject, 0);
    if (found)
        return found < 0 ? found : TTT_O_WINS;
    found = ttt_match(&patterns->x, subject, 0);
    if (found)
        return found < 0 ? found : TTT_X_WINS;
    return strchr(subject->flat, '0') ? TTT_UNFINISHED : TTT_DRAW;
}

/* ---- The same as an engine, with the patterns that board/pattern.c writes for any shape ---- */

static void release(void *state)
{
    struct patterns *patterns = state;
    pcre2_code_free(patterns->o.code);
    pcre2_code_free(patterns->x.code);
    free(patterns);
}

static int compile(const char *o_line, const char *x_line, void **state)
{
    struct patterns *patterns = malloc(sizeof *patterns);
    if (!patterns)
        return TTT_ERROR_MEMORY;
    patterns->x.code = NULL;
    int error = ttt_compile(&patterns->o, o_line, 0);
    if (!error)
        error = ttt_compile(&patterns->x, x_line, 0);
    if (error)
        release(patterns);
    else
        *state = patterns;
    return error;
}

static int prepare(ttt_shape shape, void **state)
{
    char o_line[TTT_PATTERN_SIZE];
    char x_line[TTT_PATTERN_SIZE];
    ttt_pattern(shape, TTT_O, o_line, sizeof o_line);
    ttt_pattern(shape, TTT_X, x_line, sizeof x_line);
    return compile(o_line, x_line, state);
}

static void judge(const void *state, ttt_shape shape, const int *cells, size_t count, int *results)
{
    struct ttt_subject subject;
    ttt_subject_open(&subject, ttt_flat_length(shape));
    for (size_t i = 0; i < count; i++, cells += ttt_cell_count(shape))
        results[i] = verdict(state, shape, cells, &subject);
    ttt_subject_close(&subject);
}

const struct ttt_engine ttt_engine_regex = {"regex", prepare, release, judge};

/* A match begins and ends on a mark, and the line's other marks are evenly spaced between. */
int ttt_regex_line(const void *state, ttt_shape shape, const int *cells, int *line)
{
    struct ttt_subject subject;
    ttt_subject_open(&subject, ttt_flat_length(shape));
    int result = verdict(state, shape, cells, &subject);
    const size_t *match = pcre2_get_ovector_pointer(subject.match);
    for (int i = 0; result > 0 && i < shape.k; i++) {
        int step = i ? (int)(match[1] - 1 - match[0]) / (shape.k - 1) : 0;
        int offset = (int)match[0] + i * step;
        line[i] = offset - offset / (shape.columns + 1); /* less the dashes before it */
    }
    ttt_subject_close(&subject);
    return result;
}

/* ---- The one call ---- */

/* Compiles the reference's patterns once. Unlike pthread_once, it tries again after a failure. */
static int reference_patterns(void **patterns)
{
    static void *_Atomic compiled;
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

    *patterns = compiled;
    if (*patterns)
        return 0;
    pthread_mutex_lock(&lock);
    *patterns = compiled;
    int error = *patterns ? 0 : compile(O_LINE, X_LINE, patterns);
    compiled = *patterns;
    pthread_mutex_unlock(&lock);
    return error;
}

#undef ttt_is_solved
int ttt_is_solved(const int board[3][3])
{
    const ttt_shape shape = {3, 3, 3};
    const int *cells = (const int *)board;
    void *patterns = NULL;

    if (!cells)
        return TTT_ERROR_NULL;
    if (!ttt_cells_are_valid(cells, 9))
        return TTT_ERROR_CELL;
    int result = reference_patterns(&patterns);
    if (!result)
        judge(patterns, shape, cells, 1, &result);
    return result;
}
