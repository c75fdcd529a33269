/* `explain --steps`: slides each alternative along the string, and shows what stops it. */
#ifndef STEPS_H
#define STEPS_H

#include "tool/pattern/matching.h"

/*
 * With `are_directions`, the alternatives are named as the row, the column and the diagonals.
 * False if the pattern was stopped.
 */
bool print_steps(struct pattern *pattern, const struct subject *subject, bool are_directions);

#endif
