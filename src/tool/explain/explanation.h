/* `ttt explain`: why a pattern matches a board or fails to. All of it comes from real matches. */
#ifndef EXPLANATION_H
#define EXPLANATION_H

#include "tool/pattern/matching.h"

struct explanation {
    struct subject subject;
    const ttt_checker *oracle;
    const int *cells;
    bool steps, trace; /* views to show in place of the overview */
};

/* Explains a learner's pattern. False, with a complaint, if it was stopped. */
bool explain_pattern(const struct explanation *explanation, struct pattern *pattern, int player,
                     struct complaint *complaint);

/* The same for the reference, the JavaScript solution's two patterns, with dashes or without. */
bool explain_reference(const struct explanation *explanation, struct complaint *complaint);

#endif
