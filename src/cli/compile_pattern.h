/* What `explain`, `grade` and `compare` all do with a learner's pattern. */
#ifndef COMPILE_PATTERN_H
#define COMPILE_PATTERN_H

#include "cli/command_line.h"
#include "pattern/matching.h"

/* Compiles it for boards written as --marks and --separator say. NULL after reporting why not. */
struct pattern *compile_or_report(const struct options *options, const char *text,
                                  struct literal *literal);

#endif
