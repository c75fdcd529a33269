/* Common slips. A slip is named only if the pattern does better once it is mended. */
#ifndef REPAIRS_H
#define REPAIRS_H

#include "pattern/score.h"

/*
 * Prints a sentence for each. Returns true if no other reason should be given: either mending the
 * slips makes the pattern right, or it seems to be written for other --marks or --separator.
 */
bool print_repairs(const struct scorecard *card, int player);

#endif
