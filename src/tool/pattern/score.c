#include "tool/pattern/score.h"

#include "tool/base/clock.h"
#include "tool/base/terminal.h"
#include "tool/game/line.h"
#include "tool/pattern/parts.h"

bool score_board(struct scorecard *card, const int *cells)
{
    const struct game *game = &card->game;
    const enum outcome outcome = match_board(card->pattern, game->shape, cells);
    if (outcome == STOPPED)
        return false;
    const bool matches = outcome == MATCH;
    const int players = players_with_lines(game->oracle, game->shape, cells);
    card->boards++;
    if (matches)
        card->matches++;

    for (int player = TTT_X; player <= TTT_ANY; player++) {
        struct score *score = &card->scores[player];
        if (matches == includes(players, player))
            continue;
        offer_example(&score->wrong, game->shape, game->first, cells);
        if (matches) {
            score->false_matches++;
            offer_example(&score->falsely_matched, game->shape, game->first, cells);
        } else {
            score->missed++;
        }
    }
    return true;
}

bool score_boards(struct scorecard *card, struct supply supply, double seconds)
{
    const double deadline = seconds_now() + seconds;
    bool answered = true;
    while (answered && seconds_now() < deadline && supply_next(&supply)) {
        answered = score_board(card, supply.cells);
        show_progress(supply.made, supply.total);
    }
    hide_progress();
    return answered;
}

int best_player(const struct scorecard *card)
{
    if (card->given_player != NOBODY)
        return card->given_player;
    int best = TTT_X;
    for (int player = TTT_O; player <= TTT_ANY; player++) {
        if (wrong_for(card, player) < wrong_for(card, best))
            best = player;
    }
    const int named = named_player(pattern_body(card->pattern), pattern_flattening(card->pattern));
    return named != NOBODY && wrong_for(card, best) > 0 ? named : best;
}

bool choose_player(struct pattern *pattern, const struct game *game, double seconds, int *player)
{
    static struct scorecard card;
    card = (struct scorecard){.game = *game, .pattern = pattern};
    const bool answered = score_boards(&card, mixed_supply_for(game), seconds);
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
    const struct game *game = &shrinking->card->game;
    const int players = players_with_lines(game->oracle, game->shape, cells);
    const enum outcome wrong = includes(players, shrinking->player) ? NO_MATCH : MATCH;
    return match_board(shrinking->card->pattern, game->shape, cells) == wrong;
}

void shrink_wrong_board(struct scorecard *card, int player)
{
    struct shrinking shrinking = {card, player};
    if (is_sampled(&card->game))
        shrink_example(&card->scores[player].wrong, &card->game, pattern_is_wrong_on, &shrinking);
}

bool try_lone_lines(struct pattern *pattern, struct line_choice choice,
                    bool (*take)(void *context, const struct lone_line *lone), void *context)
{
    struct lone_line lone;
    int seen = 0;
    for (int cell = 0; cell < cell_count(choice.shape); cell++) {
        if (!line_from(choice.shape, cell, choice.direction, lone.line) ||
            seen++ % choice.one_in != 0)
            continue;
        for (lone.player = TTT_X; lone.player <= TTT_O; lone.player++) {
            if (!includes(choice.players, lone.player))
                continue;
            lay_line(choice.shape, lone.line, lone.player, lone.cells);
            const enum outcome outcome = match_board(pattern, choice.shape, lone.cells);
            if (outcome == STOPPED)
                return false;
            lone.is_matched = outcome == MATCH;
            if (!take(context, &lone))
                break;
        }
    }
    return true;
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
