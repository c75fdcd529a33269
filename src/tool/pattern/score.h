/* Scores a learner's pattern. It should match just the boards on which a player has a line. */
#ifndef SCORE_H
#define SCORE_H

#include "tool/game/example.h"
#include "tool/pattern/matching.h"

/* How the pattern does if it is meant for one player, or for either. */
struct score {
    unsigned long long missed, false_matches;
    struct example wrong, falsely_matched;
};

/* Set the first group of members, and leave the rest zero. */
struct scorecard {
    struct game game;
    struct pattern *pattern;
    int given_player; /* whose lines the pattern is for, or NOBODY if the user has not said */

    unsigned long long boards, matches;
    struct score scores[TTT_ANY + 1]; /* by player */
};

/* Adds one board. False if the pattern was stopped. */
bool score_board(struct scorecard *card, const int *cells);

/* The same for as many of the supply's boards as `seconds` allow, which may be INFINITY. */
bool score_boards(struct scorecard *card, struct supply supply, double seconds);

static inline unsigned long long wrong_for(const struct scorecard *card, int player)
{
    return card->scores[player].missed + card->scores[player].false_matches;
}

/*
 * The given player. Or else a player for whom the pattern is right, the player whose marks it
 * names, or the player for whom it gets fewest boards wrong, in that order.
 */
int best_player(const struct scorecard *card);

/*
 * Finds the best player for a pattern that nobody has scored, from as many boards as `seconds`
 * allow. False if the pattern was stopped; `player` is then the best for the boards before that.
 */
bool choose_player(struct pattern *pattern, const struct game *game, double seconds, int *player);

/* Looks for a wrong board with fewer marks, since a sample seldom holds the smallest. */
void shrink_wrong_board(struct scorecard *card, int player);

/* A board that has one player's line, and nothing else. */
struct lone_line {
    int line[TTT_MAX_SIDE];
    int player;
    int cells[MAX_CELLS];
    bool is_matched;
};

/* Which lines to try: one in every `one_in` of a direction, for each of `players`. */
struct line_choice {
    ttt_shape shape;
    int direction, one_in, players;
};

/*
 * Matches the pattern against each such board, X's before O's, and calls `take`. That returns
 * whether to try the same line for the other player. False if the pattern was stopped.
 */
bool try_lone_lines(struct pattern *pattern, struct line_choice choice,
                    bool (*take)(void *context, const struct lone_line *lone), void *context);

/* "X", "O" or "either player". */
const char *whose(int player);

/* What matters to a pattern for `player`, given who has a line. For example, "X has no line". */
const char *truth_for(int player, int players_with_lines);

#endif
