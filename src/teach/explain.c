#include "teach/explain.h"

#include "sample/line.h"
#include "teach/draw.h"
#include "teach/steps.h"
#include "teach/trace.h"
#include "text/paint.h"

/* One of the reference's two pattern tests. */
struct test {
    int player;
    char text[TTT_PATTERN_SIZE];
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

static void print_tests(const struct test tests[2], int result)
{
    const int winner = result > 0 ? result : 0;
    puts("The first test that succeeds gives the result:");
    for (int i = 0; i < 2; i++) {
        const int player = tests[i].player;
        printf("  %d. %c's pattern  ", i + 1, letter(player));
        const int width = write_clipped(stdout, span_of(tests[i].text), 47);
        printf("%*s", (width < 14 ? 14 - width : 0) + 3, "");
        if (player == winner)
            paint(ink_of(player), "matches\n");
        else
            puts(winner > player ? "not reached" : "no match");
    }
    const int width = write_clipped(NULL, span_of(tests[0].text), 47);
    printf("  3. %-*s", 16 + (width < 14 ? 14 : width), "a 0, which is an empty cell");
    puts(winner ? "not reached" : result == TTT_UNFINISHED ? "found" : "none");
}

static void print_alternatives(const struct subject *subject, const struct test *test)
{
    struct span alternatives[DIRECTIONS];
    struct span body = span_of(test->text);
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
    draw_board(&e->subject, e->cells, overlay, true);
    putchar('\n');
    if (e->steps || e->trace) {
        draw_string(&e->subject, NULL, NULL);
        putchar('\n');
    }
    if (e->trace) {
        print_trace_key();
        putchar('\n');
    }
}

static void print_heading(const char *name, struct span text)
{
    paint(BOLD, "%s  ", name);
    write_clipped(stdout, text, SCREEN_WIDTH - 3 - (int)strlen(name));
    putchar('\n');
}

static void print_overview(const struct explanation *e, const struct test tests[2], int result,
                           const char *overlay, const char *last)
{
    const struct subject *subject = &e->subject;
    const struct test *shown = &tests[result != TTT_O_WINS];
    int direction = ROW;
    for (const char *c = shown->text; last && c < last; c++)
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
    print_tests(tests, result);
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
                      span_of(tests[i].text));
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
    struct test tests[2] = {{.player = TTT_O}, {.player = TTT_X}};
    for (int i = 0; i < 2; i++) {
        ttt_pattern(e->subject.shape, tests[i].player, tests[i].text, sizeof tests[i].text);
        tests[i].pattern = pattern_new(tests[i].text, complaint);
    }
    const bool done = tests[0].pattern && tests[1].pattern && run_tests(e, tests, complaint);
    pattern_free(tests[0].pattern);
    pattern_free(tests[1].pattern);
    return done;
}

bool explain_pattern(const struct explanation *e, struct pattern *pattern,
                     struct complaint *complaint)
{
    static const char *const truths[] = {"nobody has a line", "X has a line", "O has a line",
                                         "both players have a line"};
    char overlay[TTT_FLAT_SIZE];
    const char *last = NULL;
    const enum outcome outcome = match_overlay(pattern, &e->subject, overlay, &last);
    bool done = outcome <= MATCH;
    if (done) {
        print_opening(e, overlay);
        print_heading("Pattern", pattern_body(pattern));
        if (e->steps || e->trace)
            done = print_views(e, pattern, false) <= MATCH;
        else
            draw_string(&e->subject, overlay, NULL);
    }
    *complaint = *pattern_complaint(pattern);
    const int players = players_with_lines(e->checker, e->subject.shape, e->cells);
    if (done && players >= 0) {
        putchar('\n');
        say("The pattern %s, %s %s.%s", outcome == MATCH ? "matches" : "does not match",
            (outcome == MATCH) == (players > 0) ? "and" : "but", truths[players],
            outcome == NO_MATCH && !e->steps ? " --steps shows what stops it." : "");
    }
    return done;
}
