/* Grades a learner's pattern: it should match just the boards on which a player has a line. */
#ifndef GRADE_H
#define GRADE_H

#include "sample/example.h"
#include "teach/pattern.h"

/* How the pattern does if it is meant for one player, or for either. */
struct score {
    unsigned long long missed, false_matches;
    struct example wrong, falsely_matched;
};

/* Set the first group of members, and leave the rest zero. */
struct grade {
    ttt_shape shape;
    const ttt_checker *oracle;
    struct pattern *pattern;
    struct flattening flattening;
    int first; /* who starts a game */

    unsigned long long boards;
    struct score scores[TTT_ANY + 1]; /* by player */
};

/* Whether the pattern matches a board. */
enum outcome grade_match(const struct grade *grade, const int *cells);

/* Adds a board to the scores, unless the outcome is that the pattern was stopped. */
enum outcome grade_board(struct grade *grade, const int *cells);

/* The player for whom it gets fewest boards wrong. */
int best_player(const struct grade *grade);

#endif
