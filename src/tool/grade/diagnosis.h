/*
 * Says why a pattern is wrong. Each reason is found by experiment: the pattern does better once a
 * slip is mended, or it fails on a board that has just one thing on it.
 */
#ifndef DIAGNOSIS_H
#define DIAGNOSIS_H

#include "tool/grade/report.h"
#include "tool/pattern/score.h"

/* Gives each reason that it is sure of. */
void report_diagnosis(struct report *report, const struct scorecard *card, int player);

#endif
