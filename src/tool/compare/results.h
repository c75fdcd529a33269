/* What the text, the JSON and the charts all say. A sweep is several races, smallest size first. */
#ifndef RESULTS_H
#define RESULTS_H

#include "tool/compare/race.h"

/* Every runner that is in any of the races, once. Returns how many. */
int list_runners(const struct race *races, int count, const struct runner *list[MOST_RUNNERS]);

/* The verdicts, in the order in which they are reported. */
struct verdict_name {
    int verdict;
    const char *key, *words;
};
extern const struct verdict_name VERDICT_NAMES[VERDICTS];

struct phrase {
    char text[320];
};

/* "14.6" or "3,744" */
struct phrase time_text(double ns);

/* How many of the boards had a verdict: "96%". Only none is "0%", and only all is "100%". */
struct phrase share_text(const struct race *race, int verdict);

/* "X wins 11%, O wins 6%, draws <1%, unfinished 83%" */
struct phrase mix_text(const struct race *race);

/* "AMD EPYC, gcc 12.2.0, PCRE2 10.42, seed 1" */
struct phrase setting_text(const struct race *race);

/* A sentence on how rivals are called, with a space before it. It is "" if there are none. */
const char *calling_text(const struct race *race);

/* "wrong", "failed" or "sits out". It is "" for a runner that is sound. */
const char *standing_text(enum standing standing);

#endif
