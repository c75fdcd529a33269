/* Grades a learner's pattern: it should match just the boards on which a player has a line. */
#ifndef SCORE_H
#define SCORE_H

#include "game/example.h"
#include "game/task.h"
#include "pattern/matching.h"

/* How the pattern does if it is meant for one player, or for either. */
struct score {
    unsigned long long missed, false_matches;
    struct example wrong, falsely_matched;
};

/* Set the first group of members, and leave the rest zero. */
struct grade {
    struct task task;
    struct pattern *pattern;

    unsigned long long boards, matches;
    struct score scores[TTT_ANY + 1]; /* by player */
};

/* Whether the pattern matches a board. */
enum outcome grade_match(const struct grade *grade, const int *cells);

/* Adds a board to the scores, unless the outcome is that the pattern was stopped. */
enum outcome grade_board(struct grade *grade, const int *cells);

/* The same for all that are left, up to one on which it is stopped. */
enum outcome grade_boards(struct grade *grade, struct supply *supply);

static inline unsigned long long wrong_for(const struct grade *grade, int player)
{
    return grade->scores[player].missed + grade->scores[player].false_matches;
}

/* The task's player, or else the one for whom it gets fewest boards wrong. */
int best_player(const struct grade *grade);

/* A sample's boards are seldom the smallest. */
void shrink_wrong_board(struct grade *grade, int player);

/* "X", "O" or "either player"; and, given who has a line, "X has no line". */
const char *whose(int player);
const char *truth_for(int player, int players);

#endif
