/* What `explain`, `grade` and `compare` all do with a learner's pattern. */
#ifndef COMPILE_PATTERN_H
#define COMPILE_PATTERN_H

#include "tool/options/options.h"
#include "tool/pattern/matching.h"

/* How a learner's code writes a board, by --marks and --separator. False after bad usage. */
bool choose_flattening(const struct options *options, struct flattening *flattening);

/* Takes the pattern from the text, and compiles it. NULL, with a whole message, if it cannot. */
struct pattern *compile_pattern(const char *text, struct flattening flattening,
                                struct literal *literal, struct complaint *error);

/* Reports such a message, and shows any place in the pattern that it means. */
void report_bad_pattern(const struct literal *literal, const struct complaint *error);

/* All three in one. NULL after reporting why not. */
struct pattern *compile_or_report(const struct options *options, const char *text,
                                  struct literal *literal);

#endif
