/* Common slips, each named only if mending it is seen to make the pattern better. */
#ifndef REPAIRS_H
#define REPAIRS_H

#include "pattern/score.h"

/* Prints a sentence for each. Returns whether they leave nothing else to explain. */
bool print_repairs(const struct grade *grade, int player);

#endif
