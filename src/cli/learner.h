/* What `explain`, `grade` and `compare` all do with a learner's pattern. */
#ifndef LEARNER_H
#define LEARNER_H

#include "cli/options.h"
#include "game/task.h"
#include "pattern/matching.h"

/* Compiles it for boards written as --marks and --separator say. NULL after reporting why not. */
struct pattern *compile_or_report(const struct options *options, const char *text,
                                  struct literal *literal);

struct task task_from(const struct options *options, const ttt_checker *oracle);

#endif
