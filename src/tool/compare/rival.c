#include "tool/compare/rival.h"

void rival_stop(struct rival *rival)
{
    rival->was_stopped = true;
    rival->complaint = *pattern_complaint(rival->pattern);
}

/* pattern_match or pattern_race. */
typedef enum outcome matcher(struct pattern *pattern, const struct subject *subject);

static bool matches(struct rival *rival, matcher *match, struct flattening flattening,
                    const int *cells)
{
    struct subject subject;
    make_subject(&subject, rival->shape, flattening, cells);
    const enum outcome outcome = match(rival->pattern, &subject);
    if (outcome == STOPPED)
        rival_stop(rival);
    return outcome == MATCH;
}

/* If a pattern matches either player, hide X's marks and match again to see who won. */
static int winner_by_shared_pattern(struct rival *rival, matcher *match, const int *cells)
{
    struct flattening flattening = pattern_flattening(rival->pattern);
    if (!matches(rival, match, flattening, cells))
        return NOBODY;
    flattening.marks[TTT_X] = flattening.marks[TTT_EMPTY];
    return matches(rival, match, flattening, cells) ? TTT_O : TTT_X;
}

/* If a pattern is for one player, swap the marks to find the other player's lines. */
static int winner_by_own_pattern(struct rival *rival, matcher *match, const int *cells)
{
    const struct flattening given = pattern_flattening(rival->pattern);
    struct flattening swapped = given;
    swapped.marks[TTT_X] = given.marks[TTT_O];
    swapped.marks[TTT_O] = given.marks[TTT_X];
    if (matches(rival, match, rival->player == TTT_O ? given : swapped, cells))
        return TTT_O;
    if (matches(rival, match, rival->player == TTT_X ? given : swapped, cells))
        return TTT_X;
    return NOBODY;
}

static int ask_pattern(struct rival *rival, matcher *match, const int *cells)
{
    const int winner = rival->player == TTT_ANY ? winner_by_shared_pattern(rival, match, cells)
                                                : winner_by_own_pattern(rival, match, cells);
    if (winner != NOBODY)
        return winner;
    for (int i = 0; i < cell_count(rival->shape); i++) {
        if (cells[i] == TTT_EMPTY)
            return TTT_UNFINISHED;
    }
    return TTT_DRAW;
}

int rival_ask(struct rival *rival, const int *cells)
{
    if (rival->pattern)
        return ask_pattern(rival, pattern_match, cells);
    return library_ask(&rival->library, rival->shape, cells);
}

int rival_judge(void *state, const int *cells, size_t count, int *results)
{
    struct rival *rival = state;
    if (!rival->pattern) {
        library_ask_each(&rival->library, rival->shape, cells, count, results);
        return 0;
    }
    for (size_t i = 0; i < count && !rival->was_stopped; i++, cells += cell_count(rival->shape))
        results[i] = ask_pattern(rival, pattern_race, cells);
    return 0;
}
