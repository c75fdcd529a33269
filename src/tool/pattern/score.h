/* Scores a learner's pattern. It should match just the boards on which a player has a line. */
#ifndef SCORE_H
#define SCORE_H

#include "tool/game/example.h"
#include "tool/game/task.h"
#include "tool/pattern/matching.h"

/* How the pattern does if it is meant for one player, or for either. */
struct score {
    unsigned long long missed, false_matches;
    struct example wrong, falsely_matched;
};

/* Set the first group of members, and leave the rest zero. */
struct scorecard {
    struct task task;
    struct pattern *pattern;

    unsigned long long boards, matches;
    struct score scores[TTT_ANY + 1]; /* by player */
};

/* Matches the pattern against a board, without scoring it. */
enum outcome match_board(const struct scorecard *card, const int *cells);

/* Adds one board, or all that the supply has left. False if the pattern was stopped. */
bool score_board(struct scorecard *card, const int *cells);
bool score_boards(struct scorecard *card, struct supply *supply);

static inline unsigned long long wrong_for(const struct scorecard *card, int player)
{
    return card->scores[player].missed + card->scores[player].false_matches;
}

/*
 * The task's player. Or else a player for whom the pattern is right, the player whose marks it
 * names, or the player for whom it gets fewest boards wrong, in that order.
 */
int best_player(const struct scorecard *card);

/*
 * Finds the best player for a pattern that nobody has scored, from as many boards as `seconds`
 * allow. False if the pattern was stopped; `player` is then the best for the boards before that.
 */
bool choose_player(struct pattern *pattern, const struct task *task, double seconds, int *player);

/* Looks for a wrong board with fewer marks, since a sample seldom holds the smallest. */
void shrink_wrong_board(struct scorecard *card, int player);

/* "X", "O" or "either player". */
const char *whose(int player);

/* What matters to a pattern for `player`, given who has a line. For example, "X has no line". */
const char *truth_for(int player, int players_with_lines);

#endif
