/* Names what is wrong with a graded pattern, by trying it on boards that have one thing on them. */
#ifndef DIAGNOSIS_H
#define DIAGNOSIS_H

#include "pattern/score.h"

/* Prints a sentence for each fault that it is sure of. */
void print_faults(const struct grade *grade, int player);

#endif
