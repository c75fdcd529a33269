/* What is_solved.c does, for any shape, with the patterns from board/pattern_text.c. */
#include "engines/engine.h"
#include "engines/match.h"

#include <stdlib.h>
#include <string.h>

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

static void release(void *state)
{
    struct patterns *patterns = state;
    pcre2_code_free(patterns->o.code);
    pcre2_code_free(patterns->x.code);
    free(patterns);
}

static int compile(struct ttt_regex *regex, ttt_shape shape, int player)
{
    char pattern[TTT_PATTERN_SIZE];
    ttt_pattern(shape, player, pattern, sizeof pattern);
    return ttt_compile(regex, pattern, 0);
}

static int prepare(ttt_shape shape, void **state)
{
    struct patterns *patterns = *state = malloc(sizeof *patterns);
    if (!patterns)
        return TTT_ERROR_MEMORY;
    patterns->x.code = NULL;
    const int error = compile(&patterns->o, shape, TTT_O);
    return error ? error : compile(&patterns->x, shape, TTT_X);
}

static void judge(const void *state, ttt_shape shape, const int *cells, size_t count, int *results)
{
    struct ttt_subject subject;
    ttt_subject_open(&subject, ttt_flat_length(shape));
    for (size_t i = 0; i < count; i++, cells += ttt_cell_count(shape))
        results[i] = verdict(state, shape, cells, &subject);
    ttt_subject_close(&subject);
}

const struct ttt_engine ttt_engine_regex = {
    .name = "regex", .prepare = prepare, .release = release, .judge = judge};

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
