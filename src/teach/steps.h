/* Slides each alternative of a pattern along the string, and shows what stops it. */
#ifndef STEPS_H
#define STEPS_H

#include "teach/pattern.h"

/* Takes the text up to the next bar that is outside any brackets, and that bar. */
struct span take_alternative(struct span *body);

/* With `are_directions`, the alternatives are named as the reference's four. */
enum outcome print_steps(struct pattern *pattern, const struct subject *subject,
                         bool are_directions);

#endif
