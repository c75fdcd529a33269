/* `ttt explain`: why a pattern matches a board or fails to. All of it comes from real matches. */
#ifndef EXPLANATION_H
#define EXPLANATION_H

#include "tool/explain/overlay.h"

struct explanation {
    struct subject subject;
    const ttt_checker *checker;
    const int *cells;
    bool steps, trace; /* views to show in place of the overview */
};

/* Explains a learner's pattern. False, with a complaint, if it was stopped. */
bool explain_pattern(const struct explanation *explanation, struct pattern *pattern, int player,
                     struct complaint *complaint);

/* ---- The parts that reference.c uses too ---- */

static inline bool has_views(const struct explanation *e)
{
    return e->steps || e->trace;
}

/* The board, and what the views need above them. `missed` is a line to mark, or NULL. */
void print_opening(const struct explanation *e, const struct overlay *overlay, const int *missed);

/* Writes what fits of a pattern, with any alternative that matched. Returns the width used. */
int write_pattern(const struct literal *literal, const char *alternative_end, int width);
void print_heading(const char *name, const struct literal *literal, const char *alternative_end);

/* The views that --steps and --trace ask for. False if the pattern was stopped. */
bool print_views(const struct explanation *e, struct pattern *pattern, bool is_reference);

/* Keeps the reason that a pattern was stopped, since it may be freed first. Returns false. */
bool give_up(const struct pattern *pattern, struct complaint *complaint);

#endif
