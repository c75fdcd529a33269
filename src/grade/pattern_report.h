/* What `grade` prints about a pattern. */
#ifndef PATTERN_REPORT_H
#define PATTERN_REPORT_H

#include "pattern/score.h"

/* `pasted` is the text as the user gave it, which goes into the command at the report's end. */
void print_pattern_report(const struct scorecard *card, int player, const char *pasted);
void print_pattern_json(const struct scorecard *card, int player);

#endif
