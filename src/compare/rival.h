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
    bool is_checked;  /* and so may run unwatched */
    bool was_stopped; /* its pattern ran away, in the check or in the race */
};

/* Returns NULL, or why the library has no function to race. It stays loaded. */
const char *rival_load(struct rival *rival, const char *path);

bool rival_fits(const struct rival *rival, ttt_shape shape);

/* Checks it, after the race's boards have been offered, and enters it. */
void rival_enter(struct rival *rival, struct race *race, struct task task);

/* A pattern is for one size. If it is right at any, this takes it out of the races at the others.
 */
void keep_to_its_size(struct race *races, int count, const struct rival *rival);

#endif
