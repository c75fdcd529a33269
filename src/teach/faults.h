/* Names what is wrong with a graded pattern, by trying it on boards that have one thing on them. */
#ifndef FAULTS_H
#define FAULTS_H

#include "teach/grade.h"

/* Prints a sentence for each fault that it is sure of. */
void print_faults(const struct grade *grade, int player);

#endif
