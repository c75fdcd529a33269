/* `explain --trace`: every step that PCRE2 takes. */
#ifndef TRACE_H
#define TRACE_H

#include "tool/pattern/matching.h"

/* Says how to read what print_trace prints. */
void print_trace_key(void);

/* Prints the steps, a row for each offset that PCRE2 starts from. False if it was stopped. */
bool print_trace(struct pattern *pattern, const struct subject *subject);

#endif
