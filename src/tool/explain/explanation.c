#include "tool/explain/explanation.h"

#include "tool/base/paint.h"
#include "tool/explain/draw.h"
#include "tool/explain/steps.h"
#include "tool/explain/trace.h"
#include "tool/game/line.h"
#include "tool/pattern/alternatives.h"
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

int write_pattern(const struct literal *literal, const char *alternative_end, int width)
{
    const struct span body = span_of(literal->body);
    const struct span rest = alternative_end ? scroll_to(literal, alternative_end, width) : body;
    if (rest.text == body.text)
        return write_clipped(stdout, body, width);
    fputs("\u2026", stdout);
    return 1 + write_clipped(stdout, span_between(rest.text - 1, span_end(body)), width - 1);
}

bool print_views(const struct explanation *e, struct pattern *pattern, bool is_reference)
{
    if (e->steps && !print_steps(pattern, &e->subject, is_reference))
        return false;
    if (!e->trace)
        return true;
    putchar('\n');
    return print_trace(pattern, &e->subject);
}

void print_opening(const struct explanation *e, const struct overlay *overlay, const int *missed)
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

void print_heading(const char *name, const struct literal *literal, const char *alternative_end)
{
    paint(BOLD, "%s  ", name);
    write_pattern(literal, alternative_end, SCREEN_WIDTH - 3 - (int)strlen(name));
    putchar('\n');
}

bool give_up(const struct pattern *pattern, struct complaint *complaint)
{
    *complaint = *pattern_complaint(pattern);
    return false;
}

/* ---- A learner's pattern ---- */

static void print_whether_right(const struct explanation *e, int player, bool matches)
{
    const int players = players_with_lines(e->checker, e->subject.shape, e->cells);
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
    print_opening(e, &overlay, has_missed ? line : NULL);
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
