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
 * So one pattern says where each of the 8 lines lies from the start of the string; lines that
 * begin alike share their beginning, and "-222" is tested as one word. Its last alternative skips
 * to the next of several strings, so one call passes over all the boards that nobody has won.
 */
static const char LINES_3X3[] =
    "...-222|.......-222|2(?:22|...2...2|....2....2)|.2...2...2|..2..(?:.2...2|2..2)|"
    "...-111|.......-111|1(?:11|...1...1|....1....1)|.1...1...1|..1..(?:.1...1|1..1)|"
    "............(*SKIP)(*FAIL)";

enum { STRING_3X3 = sizeof "001-012-210", STRINGS_AT_ONCE = 256 };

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
static char *write_look_behinds(char *end, int mark, int k, int step)
{
    enum { DEEPEST = 32 }; /* each level costs PCRE2's compiler some stack, so start a new nest */
    for (int found = 1; found < k; found += DEEPEST) {
        const int depth = k - found < DEEPEST ? k - found : DEEPEST;
        for (int i = 0; i < depth; i++)
            end += sprintf(end, "(?<=%d", mark);
        for (int i = 1; i < depth; i++)
            end += sprintf(end, ".{%d})", step);
        end += sprintf(end, ".{%d})", found * step); /* back past the marks found so far */
    }
    return end;
}

/* One pattern for the column and both diagonals: "2(?:COLUMN|DIAGONAL|ANTI-DIAGONAL)". */
static void write_descents(char *pattern, ttt_shape shape, int mark)
{
    char *end = pattern + sprintf(pattern, "%d(?:", mark);
    for (int direction = 1; direction < TTT_DIRECTIONS; direction++) {
        end = write_look_behinds(end, mark, shape.k, ttt_gap(shape, direction) + 1);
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
    if (ttt_is_classic(shape))
        return add_search(plan, LINES_3X3, PCRE2_NO_START_OPTIMIZE, 0);

    char pattern[sizeof "(?<=2.{666})" * TTT_MAX_SIDE * 3];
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

static size_t last_matched(const struct ttt_subject *subject)
{
    return pcre2_get_ovector_pointer(subject->match)[1] - 1;
}

/* The mark '1' is a win for X, and '2' for O. */
static int winner_of_match(const struct ttt_subject *subject)
{
    return subject->flat[last_matched(subject)] - '0';
}

static int without_winner(const char *flat)
{
    return strchr(flat, '0') ? TTT_UNFINISHED : TTT_DRAW;
}

static void judge_3x3(const struct ttt_regex *regex, ttt_shape shape, const int *cells,
                      size_t count, int *results)
{
    struct ttt_subject subject;
    ttt_subject_open(&subject, count * STRING_3X3);
    ttt_write_flats(shape, cells, count, subject.flat);
    for (size_t i = 0; i < count; i++)
        results[i] = without_winner(subject.flat + i * STRING_3X3);

    /* Each call skips to the next board that somebody has won. */
    size_t next = 0;
    while (next < count) {
        const int found = ttt_match(regex, &subject, next * STRING_3X3);
        if (!found)
            break;
        const size_t board = found < 0 ? next : last_matched(&subject) / STRING_3X3;
        results[board] = found < 0 ? found : winner_of_match(&subject);
        next = board + 1;
    }
    ttt_subject_close(&subject);
}

static int verdict(const struct plan *plan, struct ttt_subject *subject)
{
    for (int i = 0; i < plan->count; i++) {
        int found = ttt_match(&plan->searches[i].regex, subject, plan->searches[i].from);
        if (found)
            return found < 0 ? found : winner_of_match(subject);
    }
    return without_winner(subject->flat);
}

static void judge(const void *state, ttt_shape shape, const int *cells, size_t count, int *results)
{
    const struct plan *plan = state;
    if (ttt_is_classic(shape)) {
        for (size_t i = 0; i < count; i += STRINGS_AT_ONCE) {
            size_t some = count - i < STRINGS_AT_ONCE ? count - i : STRINGS_AT_ONCE;
            judge_3x3(&plan->searches[0].regex, shape, cells + i * 9, some, results + i);
        }
        return;
    }

    struct ttt_subject subject;
    ttt_subject_open(&subject, ttt_flat_length(shape));
    for (size_t i = 0; i < count; i++, cells += ttt_cell_count(shape)) {
        ttt_write_flat(shape, cells, subject.flat);
        results[i] = verdict(plan, &subject);
    }
    ttt_subject_close(&subject);
}

const struct ttt_engine ttt_engine_tuned = {
    .name = "tuned", .prepare = prepare, .release = release, .judge = judge};
