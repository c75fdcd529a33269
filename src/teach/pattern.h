/* Runs a pattern that anyone may have written, under a budget, and reports PCRE2's steps. */
#ifndef PATTERN_H
#define PATTERN_H

#include "teach/subject.h"
#include "text/span.h"

enum { PATTERN_LIMIT = 16 << 10 };

/* A pattern that was stopped has neither matched nor failed to. */
enum outcome { NO_MATCH, MATCH, RAN_AWAY, BROKE_DOWN };

/* Why a pattern was refused or stopped. */
struct complaint {
    char message[256];
    const char *at; /* in the pattern's text, or NULL */
};

struct pattern;

/* `text` may be written /.../flags, and must outlive the pattern. NULL with a complaint. */
struct pattern *pattern_new(const char *text, struct complaint *complaint);
void pattern_free(struct pattern *pattern);

/* Its text without any slashes and flags. */
struct span pattern_body(const struct pattern *pattern);

/* After RAN_AWAY or BROKE_DOWN. */
const struct complaint *pattern_complaint(const struct pattern *pattern);

/* On a match, `extent` has its start and end. All calls share one budget of time. */
enum outcome pattern_match(struct pattern *pattern, const struct subject *subject, int extent[2]);

/* PCRE2 is about to try `item` at `position`, in an attempt that began at `start`. */
struct step {
    int start, position;
    struct span item; /* part of the body; empty at its end */
    bool backtracked; /* the step before failed */
};

/*
 * Matches with PCRE2's shortcuts off. If `on_step` returns false, that step is made to fail. All
 * calls share one budget of steps.
 */
enum outcome pattern_trace(struct pattern *pattern, const struct subject *subject,
                           bool (*on_step)(void *context, const struct step *step), void *context);

#endif
