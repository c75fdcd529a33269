/* Says why a pattern is wrong, by trying it on boards that have just one thing on them. */
#ifndef DIAGNOSIS_H
#define DIAGNOSIS_H

#include "grade/report.h"
#include "pattern/score.h"

/* Gives each reason that it is sure of. */
void report_diagnosis(struct report *report, const struct scorecard *card, int player);

#endif
