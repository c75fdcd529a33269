/* `explain --steps` and `--trace`: two close views of a match. */
#ifndef STEPS_H
#define STEPS_H

#include "tool/pattern/matching.h"

/*
 * Slides each alternative along the string, and shows what stops it. With `are_directions`, the
 * alternatives are named as the row, the column and the diagonals. False if it was stopped.
 */
bool print_steps(struct pattern *pattern, const struct subject *subject, bool are_directions);

/* Says how to read what print_trace prints. */
void print_trace_key(void);

/* Prints PCRE2's steps, a row for each offset that it starts from. False if it was stopped. */
bool print_trace(struct pattern *pattern, const struct subject *subject);

#endif
