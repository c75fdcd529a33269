/* Runs a pattern that anyone may have written, under a budget, and reports PCRE2's steps. */
#ifndef MATCHING_H
#define MATCHING_H

#include "pattern/pasted.h"
#include "text/span.h"

/* A pattern that was stopped has neither matched nor failed to. */
enum outcome { NO_MATCH, MATCH, RAN_AWAY, BROKE_DOWN };

/* Why a pattern was refused or stopped. */
struct complaint {
    char message[256];
    const char *at; /* in the literal's body, or NULL */
};

struct pattern;

/* For strings that are flattened so. `literal` must outlive it. NULL with a complaint. */
struct pattern *pattern_new(const struct literal *literal, struct flattening flattening,
                            struct complaint *complaint);
void pattern_free(struct pattern *pattern);

const struct literal *pattern_literal(const struct pattern *pattern);
struct flattening pattern_flattening(const struct pattern *pattern);
struct span pattern_body(const struct pattern *pattern);

/* If it came out of a line of source, says what was taken. */
void print_taken(const struct pattern *pattern);

/* After RAN_AWAY or BROKE_DOWN. */
const struct complaint *pattern_complaint(const struct pattern *pattern);

/* On a match, `extent` has its start and end. All calls share one budget of time. */
enum outcome pattern_match(struct pattern *pattern, const struct subject *subject, int extent[2]);

void pattern_renew_budget(struct pattern *pattern);

/* As fast as PCRE2 can, with JIT and no budget of time: for a pattern that has shown itself safe.
 */
enum outcome pattern_race(struct pattern *pattern, const struct subject *subject);

/* PCRE2 is about to try `item` at `position`, in an attempt that began at `start`. */
struct step {
    int start, position;
    struct span item; /* part of the body; empty at its end */
    bool backtracked; /* the step before failed */
    struct span
        held; /* if the item is a back-reference to a group that is set, that group's text */
};

/* How far a step that fails gets: in 1{3} or a back-reference, the first characters may match. */
int pattern_reach(struct pattern *pattern, const struct subject *subject, const struct step *step);

/*
 * Matches with PCRE2's shortcuts off. If `on_step` returns false, that step is made to fail. All
 * calls share one budget of steps.
 */
enum outcome pattern_trace(struct pattern *pattern, const struct subject *subject,
                           bool (*on_step)(void *context, const struct step *step), void *context);

#endif
