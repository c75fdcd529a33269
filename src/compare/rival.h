/* Someone's own pattern or function, which is checked against the oracle and then raced. */
#ifndef RIVAL_H
#define RIVAL_H

#include "compare/race.h"
#include "pattern/matching.h"

/* Set `name`, and either `pattern` or call rival_load. */
struct rival {
    const char *name;
    struct pattern *pattern;
    struct literal literal;

    int (*check)(const int *cells, int rows, int columns, int k);
    int (*is_solved)(const int board[3][3]);
    bool writes; /* to the board that it is given, and so gets a copy */

    ttt_shape shape;
    int player;       /* whose lines the pattern finds */
    bool is_checked;  /* its check is over, so it runs at full speed, with no budget */
    bool was_stopped; /* its pattern ran away, in the check or in the race */
};

/* Returns NULL, or why the library has no function to race. It stays loaded. */
const char *rival_load(struct rival *rival, const char *path);

bool rival_fits(const struct rival *rival, ttt_shape shape);

/* Checks it against the oracle, and enters it in the race. The race must have its boards. */
void rival_enter(struct rival *rival, struct race *race, const struct task *task);

#endif
