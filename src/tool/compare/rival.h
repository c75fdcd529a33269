/* Someone's own pattern or function, as a way to judge a board. */
#ifndef RIVAL_H
#define RIVAL_H

#include "tool/compare/library.h"
#include "tool/pattern/matching.h"

/* Set `name`, and either `pattern` or `library`. It must lie in shared memory. */
struct rival {
    const char *name;
    struct pattern *pattern;
    struct literal literal;
    struct library library;

    ttt_shape shape; /* of the race that is going on */
    int player;      /* whose lines the pattern finds */
    bool has_hung;   /* its function did not return, so it is not tried at another size */

    bool was_stopped; /* its pattern ran away, in the trial or in the race */
    struct complaint complaint;
};

/* Its result for one board, with care: a pattern has a budget, and a function gets a copy. */
int rival_ask(struct rival *rival, const int *cells);

/* A runner's `judge`, whose state is the rival. It has no safeguards: hold a trial first. */
int rival_judge(void *state, const int *cells, size_t count, int *results);

/* Notes that its pattern was stopped, and why. */
void rival_stop(struct rival *rival);

#endif
