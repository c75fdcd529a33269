/* Says why a pattern is wrong, by trying it on boards that have just one thing on them. */
#ifndef DIAGNOSIS_H
#define DIAGNOSIS_H

#include "tool/grade/report.h"
#include "tool/pattern/score.h"

/* Gives each reason that it is sure of. */
void report_diagnosis(struct report *report, const struct scorecard *card, int player);

#endif
