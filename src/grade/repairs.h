/* Common slips. A slip is named only if the pattern does better once it is mended. */
#ifndef REPAIRS_H
#define REPAIRS_H

#include "pattern/score.h"

/* Prints a sentence for each. Returns whether they leave nothing else to explain. */
bool print_repairs(const struct scorecard *card, int player);

#endif
