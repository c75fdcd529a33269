/* Runs a pattern that anyone may have written, under a budget, and reports PCRE2's steps. */
#ifndef MATCHING_H
#define MATCHING_H

#include "tool/base/span.h"
#include "tool/pattern/literal.h"
#include "tool/pattern/subject.h"

/* A pattern is STOPPED if it runs away or PCRE2 fails. It has then neither matched nor missed. */
enum outcome { NO_MATCH, MATCH, STOPPED };

struct pattern;

/*
 * Compiles a pattern for boards that are flattened in this way. `literal` must outlive it.
 * Returns NULL, with a complaint, if it does not compile.
 */
struct pattern *pattern_new(const struct literal *literal, struct flattening flattening,
                            struct complaint *complaint);
void pattern_free(struct pattern *pattern);

const struct literal *pattern_literal(const struct pattern *pattern);
struct flattening pattern_flattening(const struct pattern *pattern);
struct span pattern_body(const struct pattern *pattern);

/* Why it was last STOPPED. The message is empty if it never was. */
const struct complaint *pattern_complaint(const struct pattern *pattern);

/* All calls share one budget of CPU time, until it is renewed. */
enum outcome pattern_match(struct pattern *pattern, const struct subject *subject);
void pattern_renew_budget(struct pattern *pattern);

/* From now on, its time comes out of the budget of `owner`, which must outlive it. */
void pattern_share_budget(struct pattern *pattern, struct pattern *owner);

/* Flattens the board as the pattern expects, and calls pattern_match. */
enum outcome match_board(struct pattern *pattern, ttt_shape shape, const int *cells);

/* Where the match lies, straight after pattern_match has given MATCH. */
struct extent {
    int start, end;
};
struct extent pattern_extent(const struct pattern *pattern);

/* Matches as fast as PCRE2 can, with JIT and no budget. Only for a pattern that has proved safe. */
enum outcome pattern_race(struct pattern *pattern, const struct subject *subject);

/* PCRE2 is about to try `item` at `position`, in an attempt that began at `start`. */
struct match_step {
    int start, position;
    struct span item; /* part of the body, such as "1" or ".{3}"; empty at the body's end */
    bool backtracked; /* the step before failed */
    struct span held; /* for a back-reference to a group that is set, that group's text */
};

/* How far a step that fails gets: in 1{3} or a back-reference, the first characters may match. */
int pattern_reach(struct pattern *pattern, const struct subject *subject,
                  const struct match_step *step);

/*
 * Matches with PCRE2's shortcuts off. If `on_step` returns false, that step is made to fail. All
 * calls share one budget of steps.
 */
enum outcome pattern_trace(struct pattern *pattern, const struct subject *subject,
                           bool (*on_step)(void *context, const struct match_step *step),
                           void *context);

#endif
