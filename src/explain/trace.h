/* What PCRE2's callouts show of a match. */
#ifndef TRACE_H
#define TRACE_H

#include "pattern/matching.h"

/* Says how to read what print_trace prints. */
void print_trace_key(void);

/* Prints every step, one attempt a line. */
enum outcome print_trace(struct pattern *pattern, const struct subject *subject);

/*
 * Matches, and fills in an overlay for draw.h: a dot for each character that a dot matched, and
 * the character itself where something else did. `last` is then at the end of the alternative
 * that matched, or NULL if that is not known.
 */
enum outcome match_overlay(struct pattern *pattern, const struct subject *subject, char *overlay,
                           const char **last);

#endif
