/*
 * Says why a pattern is wrong. Each reason is found by experiment: the pattern does better once a
 * slip is mended, or it fails on a board that has just one thing on it.
 */
#ifndef DIAGNOSIS_H
#define DIAGNOSIS_H

#include "tool/pattern/score.h"

/* It starts as all zeros. */
struct diagnosis {
    int count;
    struct phrase reasons[16];
    struct phrase advice; /* for the teacher: the flags with which it does better, if any */
};

/* Finds each reason that it can be sure of, in what is left of the pattern's budget. */
void diagnose(const struct scorecard *card, int player, struct diagnosis *diagnosis);

#endif
