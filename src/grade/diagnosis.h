/* Says why a pattern is wrong, by trying it on boards that have just one thing on them. */
#ifndef DIAGNOSIS_H
#define DIAGNOSIS_H

#include "pattern/score.h"

/* Prints a sentence for each reason that it is sure of. */
void print_diagnosis(const struct scorecard *card, int player);

#endif
