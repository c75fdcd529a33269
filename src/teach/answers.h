/* Grades the answers of someone's own checker, and sorts the wrong ones by kind. */
#ifndef ANSWERS_H
#define ANSWERS_H

#include "sample/example.h"
#include "sample/line.h"
#include "text/span.h"

enum mistake {
    MISSED_LINE, /* one kind for each direction */
    WIN_AS_DRAW = MISSED_LINE + DIRECTIONS,
    WRONG_WINNER,
    FALSE_WIN,
    DRAW_AS_UNFINISHED,
    UNFINISHED_AS_DRAW,
    MISTAKES
};

/* Set the first group of members, and leave the rest zero. */
struct answers {
    ttt_shape shape;
    const ttt_checker *oracle;
    int first; /* who starts a game */

    unsigned long long boards, wrong;
    unsigned long long mistakes[MISTAKES];
    struct example example;
    int given, right; /* the answers for the example */

    /* Which boards have been answered, a bit each, on shapes of up to EVERY_BOARD_LIMIT cells. */
    unsigned long long distinct;
    unsigned char seen[531441 / 8 + 1];
};

/* The code that a label spells, or false. */
bool parse_answer(struct span label, int *answer);

void grade_answer(struct answers *answers, const int *cells, int answer);

void print_mistakes(const struct answers *answers);

#endif
