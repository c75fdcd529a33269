#include "tool/explain/explanation.h"

#include "tool/base/numbers.h"
#include "tool/base/terminal.h"
#include "tool/explain/overlay.h"
#include "tool/explain/steps.h"
#include "tool/game/draw.h"
#include "tool/game/line.h"
#include "tool/pattern/parts.h"
#include "tool/pattern/score.h"

/* Drops alternatives from the front of a pattern, until the one that ends at `end` is in view. */
static struct span scroll_to(const struct literal *literal, const char *end, int width)
{
    const struct span body = span_of(literal->body);
    struct span rest = body;
    while (true) {
        const int room = rest.text == body.text ? width : width - 1; /* after an ellipsis */
        struct span after = rest;
        const bool all_fits = width_of(rest) <= room;
        const bool is_at_front = span_end(take_alternative(literal, &after)) >= end;
        const bool fits_between_ellipses = width_of(span_between(rest.text, end)) < width - 2;
        if (all_fits || is_at_front || fits_between_ellipses)
            break;
        rest = after;
    }
    return rest;
}

/* Writes what fits of a pattern, with any alternative that matched. Returns the width used. */
static int write_pattern(const struct literal *literal, const char *alternative_end, int width)
{
    const struct span body = span_of(literal->body);
    const struct span rest = alternative_end ? scroll_to(literal, alternative_end, width) : body;
    if (rest.text == body.text)
        return write_clipped(stdout, body, width);
    fputs("\u2026", stdout);
    return 1 + write_clipped(stdout, span_between(rest.text - 1, span_end(body)), width - 1);
}

static bool has_views(const struct explanation *e)
{
    return e->steps || e->trace;
}

/* The views that --steps and --trace ask for. False if the pattern was stopped. */
static bool print_views(const struct explanation *e, struct pattern *pattern, bool is_reference)
{
    if (e->steps && !print_steps(pattern, &e->subject, is_reference))
        return false;
    if (!e->trace)
        return true;
    putchar('\n');
    return print_trace(pattern, &e->subject);
}

/* The board, and what the views need above them. `missed` is a board with one line, or NULL. */
static void print_opening(const struct explanation *e, const struct overlay *overlay,
                          const int *missed)
{
    if (e->trace) {
        print_trace_key();
        putchar('\n');
    }
    draw_board_and_offsets(&e->subject, e->cells, overlay, missed);
    putchar('\n');
    if (has_views(e)) {
        draw_string(&e->subject, NULL, NULL);
        putchar('\n');
    }
}

static void print_heading(const char *name, const struct literal *literal,
                          const char *alternative_end)
{
    paint(BOLD, "%s  ", name);
    write_pattern(literal, alternative_end, SCREEN_WIDTH - 3 - (int)strlen(name));
    putchar('\n');
}

/* Keeps the reason that a pattern was stopped, since it may be freed first. Returns false. */
static bool give_up(const struct pattern *pattern, struct complaint *complaint)
{
    *complaint = *pattern_complaint(pattern);
    return false;
}

/* ---- A learner's pattern ---- */

static void print_whether_right(const struct explanation *e, int player, bool matches)
{
    const int players = players_with_lines(e->oracle, e->subject.shape, e->cells);
    if (players < 0) /* an error, and so there is nothing to say */
        return;
    const bool is_right = matches == includes(players, player);
    putchar('\n');
    say("The pattern is for %s. It %s, %s %s.", whose(player),
        matches ? "matches" : "does not match", is_right ? "and" : "but",
        truth_for(player, players));
}

bool explain_pattern(const struct explanation *e, struct pattern *pattern, int player,
                     struct complaint *complaint)
{
    struct overlay overlay;
    const enum outcome outcome = match_overlay(pattern, &e->subject, &overlay);
    if (outcome == STOPPED)
        return give_up(pattern, complaint);

    int line[TTT_MAX_SIDE];
    const bool has_missed =
        outcome == NO_MATCH && find_line(e->subject.shape, e->cells, player, line);
    int missed[MAX_CELLS];
    if (has_missed)
        lay_line(e->subject.shape, line, e->cells[line[0]], missed);
    print_opening(e, &overlay, has_missed ? missed : NULL);
    print_heading("Pattern", pattern_literal(pattern), overlay.alternative_end);
    if (!has_views(e))
        draw_string(&e->subject, &overlay, NULL);
    else if (!print_views(e, pattern, false))
        return give_up(pattern, complaint);
    print_whether_right(e, player, outcome == MATCH);
    if (has_missed)
        say("It misses %s.%s", name_line(e->subject.shape, line).text,
            e->steps ? "" : " --steps shows what stops it.");
    return true;
}

/* ---- The reference: the JavaScript solution's own two patterns ---- */

/* One of the solution's two pattern tests. */
struct test {
    int player;
    struct literal literal;
    struct pattern *pattern;
};

/* The "rd" of "3rd". */
static const char *ordinal_ending(int number)
{
    static const char *const endings[] = {"th", "st", "nd", "rd"};
    const bool is_teen = number / 10 == 1;
    return is_teen || number % 10 > 3 ? "th" : endings[number % 10];
}

/* "3 dots, every 4th character" */
static struct phrase describe_gap(const struct subject *subject, int direction)
{
    const int dots = dots_for(subject, direction);
    if (dots == 0)
        return phrase("no dots, side by side");
    return phrase("%d dot%s, every %d%s character", dots, plural((unsigned)dots), dots + 1,
                  ordinal_ending(dots + 1));
}

static void print_tests(const struct test tests[2], int result, const struct overlay *overlay)
{
    enum { NARROWEST = 14, WIDEST = 47 };
    const int width = larger(NARROWEST, clipped_width_of(span_of(tests[0].literal.body), WIDEST));
    bool has_matched = false;
    puts("The first test that succeeds gives the result:");
    for (int i = 0; i < 2; i++) {
        const int player = tests[i].player;
        const bool matches = result == player;
        printf("  %d. %c's pattern  ", i + 1, letter(player));
        const int used =
            write_pattern(&tests[i].literal, matches ? overlay->alternative_end : NULL, WIDEST);
        printf("%*s", width - used + 3, "");
        if (matches)
            paint(ink_of(player), "matches\n");
        else
            puts(has_matched ? "not reached" : "no match");
        has_matched = has_matched || matches;
    }
    printf("  3. %-*s", 16 + width, "a 0, which is an empty cell");
    if (has_matched)
        puts("not reached");
    else
        puts(result == TTT_UNFINISHED ? "found" : "none");
}

static void print_alternatives(const struct subject *subject, const struct test *test)
{
    struct span alternatives[DIRECTIONS];
    struct span body = span_of(test->literal.body);
    int widest = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        alternatives[direction] = take_alternative(&test->literal, &body);
        widest = larger(widest, clipped_width_of(alternatives[direction], 30));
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
    if (is_win(result) && ttt_winning_line(e->oracle, e->cells, line) == result) {
        const bool both = players_with_lines(e->oracle, e->subject.shape, e->cells) == TTT_ANY;
        say("Result %d: %s on %s.%s", result, ttt_message(result),
            name_line(e->subject.shape, line).text,
            both ? " X has a line too, but O is tested first." : "");
    } else {
        say("Result %d: %s. Nobody has a line, and %s.", result, ttt_message(result),
            result == TTT_DRAW ? "the board is full" : "a cell is still empty");
    }
}

/* Whether the marks that were matched are a line, and do not wrap round the board's edge. */
static bool has_matched_line(const struct explanation *e, const struct overlay *overlay)
{
    int matched[MAX_CELLS];
    int line[TTT_MAX_SIDE];
    find_matched_cells(&e->subject, overlay, matched);
    return find_line(e->subject.shape, matched, TTT_X, line);
}

static void print_verdict_without_dashes(const struct explanation *e, int result,
                                         const struct overlay *overlay)
{
    const int right = ttt_check(e->oracle, e->cells);
    if (!is_win(result) || has_matched_line(e, overlay)) {
        print_verdict(e, result);
        say("On this board nothing goes wrong without the dashes.%s",
            is_classic(e->subject.shape) ? " On 001-110-220 it does." : "");
        return;
    }
    say("The marks that match are not a line. With no dash to stop it, the match wraps round the "
        "edge: it runs off one side of the board and on at the other.");
    if (result == right)
        say("Result %d: %s. That is right only because %c has a real line too.", result,
            ttt_message(result), letter(result));
    else
        say("Result %d: %s. That is wrong. With the dashes the result is %d: %s.", result,
            ttt_message(result), right, ttt_message(right));
}

/* The alternatives are in the order of the directions, so count the bars before this one's end. */
static int direction_matched(const struct test *test, const struct overlay *overlay)
{
    int direction = ROW;
    for (const char *c = test->literal.body; c < overlay->alternative_end; c++) {
        if (*c == '|')
            direction++;
    }
    return direction;
}

static void print_overview(const struct explanation *e, const struct test tests[2], int result,
                           const struct overlay *overlay)
{
    const struct subject *subject = &e->subject;
    const struct test *shown = result == TTT_O_WINS ? &tests[0] : &tests[1];
    const int cells = cell_count(subject->shape);
    printf("With %s between rows, the %d cell%s make%s %d character%s:\n",
           subject->flattening.separator ? "a dash" : "nothing", cells, plural((unsigned)cells),
           cells == 1 ? "s" : "", subject->length, plural((unsigned)subject->length));

    if (overlay->alternative_end) {
        const int direction = direction_matched(shown, overlay);
        const struct phrase remark =
            phrase("%s: %s", direction_name(direction), describe_gap(subject, direction).text);
        draw_string(subject, overlay, remark.text);
    } else {
        draw_string(subject, overlay, NULL);
    }
    putchar('\n');
    print_tests(tests, result, overlay);
    putchar('\n');
    print_alternatives(subject, shown);
    putchar('\n');
}

/* The views of each test in turn, up to the test that matches. */
static bool print_views_of_tests(const struct explanation *e, const struct test tests[2],
                                 int result, const struct overlay *overlay,
                                 struct complaint *complaint)
{
    for (const struct test *test = tests; test < tests + 2; test++) {
        const bool matches = result == test->player;
        print_heading(test->player == TTT_O ? "O's pattern" : "X's pattern", &test->literal,
                      matches ? overlay->alternative_end : NULL);
        if (!print_views(e, test->pattern, true))
            return give_up(test->pattern, complaint);
        putchar('\n');
        if (matches)
            break;
    }
    return true;
}

static bool explain_tests(const struct explanation *e, const struct test tests[2],
                          struct complaint *complaint)
{
    struct overlay overlay;
    int result = strchr(e->subject.text, '0') ? TTT_UNFINISHED : TTT_DRAW;
    for (const struct test *test = tests; test < tests + 2 && !is_win(result); test++) {
        const enum outcome outcome = match_overlay(test->pattern, &e->subject, &overlay);
        if (outcome == STOPPED)
            return give_up(test->pattern, complaint);
        if (outcome == MATCH)
            result = test->player;
    }

    print_opening(e, &overlay, NULL);
    if (!has_views(e))
        print_overview(e, tests, result, &overlay);
    else if (!print_views_of_tests(e, tests, result, &overlay, complaint))
        return false;
    if (e->subject.flattening.separator)
        print_verdict(e, result);
    else
        print_verdict_without_dashes(e, result, &overlay);
    return true;
}

/* The pattern that a learner would write for a string with no dashes: each gap is shorter. */
static void write_pattern_without_dashes(const struct subject *subject, int player, char *end)
{
    const char mark = subject->flattening.marks[player];
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const int dots = dots_for(subject, direction);
        end += sprintf(end, "%s%c", direction == ROW ? "" : "|", mark);
        for (int i = 1; i < subject->shape.k; i++) {
            if (dots > 4)
                end += sprintf(end, ".{%d}%c", dots, mark);
            else
                end += sprintf(end, "%.*s%c", dots, "....", mark);
        }
    }
}

bool explain_reference(const struct explanation *e, struct complaint *complaint)
{
    static struct test tests[2] = {{.player = TTT_O}, {.player = TTT_X}};
    for (int i = 0; i < 2; i++) {
        struct literal *literal = &tests[i].literal;
        if (e->subject.flattening.separator)
            ttt_pattern(e->subject.shape, tests[i].player, literal->body, sizeof literal->body);
        else
            write_pattern_without_dashes(&e->subject, tests[i].player, literal->body);
        tests[i].pattern = pattern_new(literal, e->subject.flattening, complaint);
    }
    const bool done = tests[0].pattern && tests[1].pattern && explain_tests(e, tests, complaint);
    pattern_free(tests[0].pattern);
    pattern_free(tests[1].pattern);
    return done;
}
