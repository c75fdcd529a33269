/* What `explain` and `grade` both do with a learner's pattern. */
#ifndef LEARNER_H
#define LEARNER_H

#include "cli/options.h"
#include "teach/pattern.h"

/* How --marks and --separator say that the learner flattens. False after reporting bad usage. */
bool choose_flattening(const struct options *options, struct flattening *flattening);

/* NULL after showing why it does not compile, with a caret under the place. */
struct pattern *compile_or_report(const char *text);

#endif
