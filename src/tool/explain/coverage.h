/* `explain --pattern` with no board: the cells that each alternative covers, and their line. */
#ifndef COVERAGE_H
#define COVERAGE_H

#include "tool/pattern/matching.h"

/*
 * Every picture is a board that the alternative was seen to match. `players` is whose lines to try
 * for an alternative that has no stencil. False, with a complaint, if it cannot show them all.
 */
bool explain_coverage(const struct pattern *pattern, ttt_shape shape, int players,
                      struct complaint *complaint);

#endif
