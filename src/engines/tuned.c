/* Still PCRE2 on the dashed string, but with patterns that are written for speed. */
#include "engines/engine.h"
#include "engines/match.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Searches to try in order, O's before X's. Every match ends on one of the winner's marks. */
struct plan {
    int count;
    struct search {
        struct ttt_regex regex;
        size_t from;
    } searches[4];
};

/*
 * On 3x3 the time goes on calls, on searching, and on branches that the processor guesses wrong.
 * So one anchored pattern says where each of the 8 lines lies, and lines that begin alike share
 * their beginning.
 */
static const char LINES_3X3[] =
    "2(?:22|...2...2|....2....2)|.2...2...2|..2..(?:.2...2|2..2)|....222|........222|"
    "1(?:11|...1...1|....1....1)|.1...1...1|..1..(?:.1...1|1..1)|....111|........111";

/*
 * Alone and spelled out, "22222" lets PCRE2 search in strides. A longer row goes on as
 * "2{0,n}+(*SKIP)2", so that a run which falls short is not tried again from each of its marks.
 */
static void write_row(char *pattern, int k, int mark)
{
    enum { SPELLED = 10 };
    pattern += sprintf(pattern, "%.*s", k, mark == TTT_X ? "1111111111" : "2222222222");
    if (k > SPELLED)
        sprintf(pattern, "%d{0,%d}+(*SKIP)%d", mark, k - SPELLED - 1, mark);
}

/*
 * The other three directions. PCRE2 goes forward over a gap one character at a time, but back in
 * one jump. So start from a line's last mark and nest the look-behinds: in
 * "2(?<=2(?<=2.{16}).{16})" no gap is walked until every mark has been found.
 */
static void write_descents(char *pattern, ttt_shape shape, int mark)
{
    char *end = pattern + sprintf(pattern, "%d(?:", mark);
    for (int direction = 1; direction < TTT_DIRECTIONS; direction++) {
        for (int i = 1; i < shape.k; i++)
            end += sprintf(end, "(?<=%d", mark);
        for (int i = 1; i < shape.k; i++)
            end += sprintf(end, ".{%d})", ttt_gap(shape, direction) + 1);
        end += sprintf(end, direction + 1 < TTT_DIRECTIONS ? "|" : ")");
    }
}

static int add_search(struct plan *plan, const char *pattern, uint32_t options, int from)
{
    struct search *search = &plan->searches[plan->count++];
    search->from = (size_t)from;
    return ttt_compile(&search->regex, pattern, options);
}

static int prepare(ttt_shape shape, void **state)
{
    struct plan *plan = *state = malloc(sizeof *plan);
    if (!plan)
        return TTT_ERROR_MEMORY;
    plan->count = 0;
    if (shape.rows == 3 && shape.columns == 3 && shape.k == 3)
        return add_search(plan, LINES_3X3, PCRE2_ANCHORED, 0);

    char pattern[sizeof "(?<=2.{66})" * TTT_MAX_SIDE * 3];
    int error = 0;
    for (int mark = TTT_O; mark >= TTT_X && !error; mark--) {
        write_row(pattern, shape.k, mark);
        error = add_search(plan, pattern, 0, 0);
        if (!error && shape.k <= shape.rows) {
            write_descents(pattern, shape, mark); /* which cannot end above row k */
            error = add_search(plan, pattern, 0, (shape.k - 1) * (shape.columns + 1));
        }
    }
    return error;
}

static void release(void *state)
{
    struct plan *plan = state;
    for (int i = 0; i < plan->count; i++)
        pcre2_code_free(plan->searches[i].regex.code);
    free(plan);
}

static int verdict(const struct plan *plan, struct ttt_subject *subject)
{
    for (int i = 0; i < plan->count; i++) {
        int found = ttt_match(&plan->searches[i].regex, subject, plan->searches[i].from);
        if (found < 0)
            return found;
        if (found)
            return subject->flat[pcre2_get_ovector_pointer(subject->match)[1] - 1] - '0';
    }
    return strchr(subject->flat, '0') ? TTT_UNFINISHED : TTT_DRAW;
}

static void judge(const void *state, ttt_shape shape, const int *cells, size_t count, int *results)
{
    struct ttt_subject subject;
    ttt_subject_open(&subject, shape);
    for (size_t i = 0; i < count; i++, cells += ttt_cell_count(shape)) {
        ttt_write_flat(shape, cells, subject.flat);
        results[i] = verdict(state, &subject);
    }
    ttt_subject_close(&subject);
}

const struct ttt_engine ttt_engine_tuned = {"tuned", prepare, release, judge};
