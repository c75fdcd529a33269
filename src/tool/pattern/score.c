#include "tool/pattern/score.h"

#include "tool/base/clock.h"
#include "tool/base/progress.h"
#include "tool/game/line.h"
#include "tool/pattern/named.h"

enum outcome match_board(const struct scorecard *card, const int *cells)
{
    struct subject subject;
    make_subject(&subject, card->task.shape, pattern_flattening(card->pattern), cells);
    return pattern_match(card->pattern, &subject);
}

bool score_board(struct scorecard *card, const int *cells)
{
    const struct task *task = &card->task;
    const enum outcome outcome = match_board(card, cells);
    if (outcome == STOPPED)
        return false;
    const bool matches = outcome == MATCH;
    const int players = players_with_lines(task->oracle, task->shape, cells);
    card->boards++;
    if (matches)
        card->matches++;

    for (int player = TTT_X; player <= TTT_ANY; player++) {
        struct score *score = &card->scores[player];
        if (matches == includes(players, player))
            continue;
        offer_example(&score->wrong, task->shape, task->first, cells);
        if (matches) {
            score->false_matches++;
            offer_example(&score->falsely_matched, task->shape, task->first, cells);
        } else {
            score->missed++;
        }
    }
    return true;
}

bool score_boards(struct scorecard *card, struct supply *supply)
{
    bool answered = true;
    while (answered && supply_next(supply)) {
        answered = score_board(card, supply->cells);
        show_progress(supply->made, supply->total);
    }
    hide_progress();
    return answered;
}

int best_player(const struct scorecard *card)
{
    if (card->task.player != NOBODY)
        return card->task.player;
    int best = TTT_X;
    for (int player = TTT_O; player <= TTT_ANY; player++) {
        if (wrong_for(card, player) < wrong_for(card, best))
            best = player;
    }
    const int named = named_player(pattern_body(card->pattern), pattern_flattening(card->pattern));
    return named != NOBODY && wrong_for(card, best) > 0 ? named : best;
}

bool choose_player(struct pattern *pattern, const struct task *task, double seconds, int *player)
{
    static struct scorecard card;
    card = (struct scorecard){.task = *task, .pattern = pattern};
    struct supply supply = mixed_supply_for(task);
    const double deadline = seconds_now() + seconds;
    const bool may_take_long = seconds > 1;

    bool answered = true;
    while (answered && seconds_now() < deadline && supply_next(&supply)) {
        answered = score_board(&card, supply.cells);
        if (may_take_long)
            show_progress(supply.made, supply.total);
    }
    if (may_take_long)
        hide_progress();
    *player = best_player(&card);
    return answered;
}

struct shrinking {
    const struct scorecard *card;
    int player;
};

static bool pattern_is_wrong_on(void *context, const int *cells)
{
    const struct shrinking *shrinking = context;
    const struct task *task = &shrinking->card->task;
    const int players = players_with_lines(task->oracle, task->shape, cells);
    const enum outcome wrong = includes(players, shrinking->player) ? NO_MATCH : MATCH;
    return match_board(shrinking->card, cells) == wrong;
}

void shrink_wrong_board(struct scorecard *card, int player)
{
    struct shrinking shrinking = {card, player};
    if (is_sampled(&card->task))
        shrink_example(&card->scores[player].wrong, &card->task, pattern_is_wrong_on, &shrinking);
}

const char *whose(int player)
{
    return player == TTT_X ? "X" : player == TTT_O ? "O" : "either player";
}

const char *truth_for(int player, int players_with_lines)
{
    static const char *const truths[] = {[NOBODY] = "nobody has a line",
                                         [TTT_X] = "X has a line",
                                         [TTT_O] = "O has a line",
                                         [TTT_ANY] = "both players have a line"};
    if (player == TTT_ANY)
        return truths[players_with_lines];
    if (includes(players_with_lines, player))
        return truths[player];
    return player == TTT_X ? "X has no line" : "O has no line";
}
