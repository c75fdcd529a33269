/* Common slips. A slip is named only if the pattern does better once it is mended. */
#ifndef REPAIRS_H
#define REPAIRS_H

#include "tool/grade/report.h"
#include "tool/pattern/score.h"

/*
 * Gives a reason for each. Returns true if no other reason should be given: either mending the
 * slips makes the pattern right, or it seems to be written for other --marks or --separator.
 */
bool report_repairs(struct report *report, const struct scorecard *card, int player);

#endif
