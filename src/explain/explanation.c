#include "explain/explanation.h"

#include "explain/draw.h"
#include "explain/steps.h"
#include "explain/trace.h"
#include "game/line.h"
#include "pattern/parts.h"
#include "pattern/score.h"
#include "text/paint.h"

/* One of the reference's two pattern tests. */
struct test {
    int player;
    struct literal literal;
    struct pattern *pattern;
};

struct remark {
    char text[SCREEN_WIDTH];
};

/* "3 dots, every 4th character" */
static struct remark describe_gap(const struct subject *subject, int direction)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const int dots = dots_for(subject, direction);
    const int step = dots + 1;
    const bool regular = step % 10 > 3 || step / 10 == 1;
    struct remark remark = {"no dots, side by side"};
    if (dots) {
        snprintf(remark.text, sizeof remark.text, "%d dot%s, every %d%s character", dots,
                 plural((unsigned)dots), step, endings[regular ? 0 : step % 10]);
    }
    return remark;
}

/* Clips a pattern to a width, but keeps in view the alternative that ends at `last`, if any does.
 */
static int write_pattern(struct span body, const char *last, int width)
{
    struct span rest = body;
    while (last && write_escaped(NULL, rest) > width - (rest.text > body.text)) {
        struct span after = rest;
        if (span_end(take_alternative(&after)) >= last ||
            write_escaped(NULL, span_between(rest.text, last)) < width - 2)
            break;
        rest = after;
    }
    if (rest.text == body.text)
        return write_clipped(stdout, body, width);
    fputs("\u2026", stdout);
    return 1 + write_clipped(stdout, span_between(rest.text - 1, span_end(body)), width - 1);
}

static void print_tests(const struct test tests[2], int result, const char *last)
{
    const int width = write_clipped(NULL, span_of(tests[0].literal.body), 47);
    const int winner = result > 0 ? result : 0;
    puts("The first test that succeeds gives the result:");
    for (int i = 0; i < 2; i++) {
        const int player = tests[i].player;
        printf("  %d. %c's pattern  ", i + 1, letter(player));
        const int used =
            write_pattern(span_of(tests[i].literal.body), player == winner ? last : NULL, 47);
        printf("%*s", (width < 14 ? 14 : width) - used + 3, "");
        if (player == winner)
            paint(ink_of(player), "matches\n");
        else
            puts(winner > player ? "not reached" : "no match");
    }
    printf("  3. %-*s", 16 + (width < 14 ? 14 : width), "a 0, which is an empty cell");
    puts(winner ? "not reached" : result == TTT_UNFINISHED ? "found" : "none");
}

static void print_alternatives(const struct subject *subject, const struct test *test)
{
    struct span alternatives[DIRECTIONS];
    struct span body = span_of(test->literal.body);
    int widest = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        alternatives[direction] = take_alternative(&body);
        int width = write_clipped(NULL, alternatives[direction], 30);
        widest = width > widest ? width : widest;
    }
    printf("A dot skips a character, and the cell below is %d characters on:\n", subject->stride);
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        printf("  ");
        const int width = write_clipped(stdout, alternatives[direction], 30);
        printf("%*s%-15s%s\n", widest - width + 2, "", direction_name(direction),
               describe_gap(subject, direction).text);
    }
}

static void print_verdict(const struct explanation *e, int result)
{
    int line[TTT_MAX_SIDE];
    if (result > 0 && ttt_winning_line(e->checker, e->cells, line) == result) {
        const bool both = players_with_lines(e->checker, e->subject.shape, e->cells) == TTT_ANY;
        say("Result %d: %s on %s.%s", result, ttt_message(result),
            name_line(e->subject.shape, line).text,
            both ? " X has a line too, but O is tested first." : "");
    } else {
        say("Result %d: %s. Nobody has a line, and %s.", result, ttt_message(result),
            result == TTT_DRAW ? "the board is full" : "a cell is still empty");
    }
}

/* The views that --steps and --trace ask for. */
static enum outcome print_views(const struct explanation *e, struct pattern *pattern,
                                bool is_reference)
{
    enum outcome outcome = e->steps ? print_steps(pattern, &e->subject, is_reference) : NO_MATCH;
    if (e->trace && outcome <= MATCH) {
        putchar('\n');
        outcome = print_trace(pattern, &e->subject);
    }
    return outcome;
}

static void print_opening(const struct explanation *e, const char *overlay)
{
    if (e->trace) {
        print_trace_key();
        putchar('\n');
    }
    draw_board(&e->subject, e->cells, overlay, true);
    putchar('\n');
    if (e->steps || e->trace) {
        draw_string(&e->subject, NULL, NULL);
        putchar('\n');
    }
}

static void print_heading(const char *name, struct span text, const char *last)
{
    paint(BOLD, "%s  ", name);
    write_pattern(text, last, SCREEN_WIDTH - 3 - (int)strlen(name));
    putchar('\n');
}

static void print_overview(const struct explanation *e, const struct test tests[2], int result,
                           const char *overlay, const char *last)
{
    const struct subject *subject = &e->subject;
    const struct test *shown = &tests[result != TTT_O_WINS];
    int direction = ROW;
    for (const char *c = shown->literal.body; last && c < last; c++)
        direction += *c == '|';
    char remark[2 * SCREEN_WIDTH];
    snprintf(remark, sizeof remark, "%s: %s", direction_name(direction),
             describe_gap(subject, direction).text);

    const int cells = cell_count(subject->shape);
    printf("With a dash between rows, the %d cell%s make%s %d character%s:\n", cells,
           plural((unsigned)cells), cells == 1 ? "s" : "", subject->length,
           plural((unsigned)subject->length));
    draw_string(subject, overlay, last ? remark : NULL);
    putchar('\n');
    print_tests(tests, result, last);
    putchar('\n');
    print_alternatives(subject, shown);
    putchar('\n');
}

static bool run_tests(const struct explanation *e, struct test tests[2],
                      struct complaint *complaint)
{
    char overlay[TTT_FLAT_SIZE];
    const char *last = NULL;
    int result = strchr(e->subject.text, '0') ? TTT_UNFINISHED : TTT_DRAW;
    int tried = 0;
    while (tried < 2 && result <= 0) {
        const struct test *test = &tests[tried++];
        const enum outcome outcome = match_overlay(test->pattern, &e->subject, overlay, &last);
        *complaint = *pattern_complaint(test->pattern);
        if (outcome > MATCH)
            return false;
        result = outcome == MATCH ? test->player : result;
    }

    print_opening(e, overlay);
    if (!e->steps && !e->trace)
        print_overview(e, tests, result, overlay, last);
    for (int i = 0; i < tried && (e->steps || e->trace); i++) {
        print_heading(tests[i].player == TTT_O ? "O's pattern" : "X's pattern",
                      span_of(tests[i].literal.body), tests[i].player == result ? last : NULL);
        const enum outcome outcome = print_views(e, tests[i].pattern, true);
        *complaint = *pattern_complaint(tests[i].pattern);
        if (outcome > MATCH)
            return false;
        putchar('\n');
    }
    print_verdict(e, result);
    return true;
}

bool explain_reference(const struct explanation *e, struct complaint *complaint)
{
    static struct test tests[2] = {{.player = TTT_O}, {.player = TTT_X}};
    for (int i = 0; i < 2; i++) {
        ttt_pattern(e->subject.shape, tests[i].player, tests[i].literal.body,
                    sizeof tests[i].literal.body);
        tests[i].pattern = pattern_new(&tests[i].literal, REFERENCE_FLATTENING, complaint);
    }
    const bool done = tests[0].pattern && tests[1].pattern && run_tests(e, tests, complaint);
    pattern_free(tests[0].pattern);
    pattern_free(tests[1].pattern);
    return done;
}

bool explain_pattern(const struct explanation *e, struct pattern *pattern, int player,
                     struct complaint *complaint)
{
    char overlay[TTT_FLAT_SIZE];
    const char *last = NULL;
    const enum outcome outcome = match_overlay(pattern, &e->subject, overlay, &last);
    bool done = outcome <= MATCH;
    if (done) {
        print_opening(e, overlay);
        print_heading("Pattern", pattern_body(pattern), last);
        if (e->steps || e->trace)
            done = print_views(e, pattern, false) <= MATCH;
        else
            draw_string(&e->subject, overlay, NULL);
    }
    *complaint = *pattern_complaint(pattern);
    const int players = players_with_lines(e->checker, e->subject.shape, e->cells);
    if (done && players >= 0) {
        putchar('\n');
        const bool is_right = (outcome == MATCH) == ((players & player) != 0);
        say("The pattern is for %s. It %s, %s %s.%s", whose(player),
            outcome == MATCH ? "matches" : "does not match", is_right ? "and" : "but",
            truth_for(player, players),
            outcome == NO_MATCH && !is_right && !e->steps ? " --steps shows what stops it." : "");
    }
    return done;
}
