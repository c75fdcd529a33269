/* `ttt explain`: why a pattern matches a board or fails to. All of it comes from real matches. */
#ifndef EXPLANATION_H
#define EXPLANATION_H

#include "pattern/matching.h"

struct explanation {
    struct subject subject;
    const ttt_checker *checker;
    const int *cells;
    bool steps, trace; /* views to show in place of the overview */
};

/*
 * The first explains the solution's own two patterns, and the second a learner's. Both return
 * false, with a complaint, if a pattern was stopped.
 */
bool explain_reference(const struct explanation *explanation, struct complaint *complaint);
bool explain_pattern(const struct explanation *explanation, struct pattern *pattern, int player,
                     struct complaint *complaint);

#endif
