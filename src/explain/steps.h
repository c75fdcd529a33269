/* Slides each alternative of a pattern along the string, and shows what stops it. */
#ifndef STEPS_H
#define STEPS_H

#include "pattern/matching.h"

/* With `are_directions`, the alternatives are named as the reference's four. */
enum outcome print_steps(struct pattern *pattern, const struct subject *subject,
                         bool are_directions);

#endif
