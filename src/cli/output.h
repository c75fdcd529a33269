/* What all commands print in the same way: messages, places and boards. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include "input/source.h"
#include "text/paint.h"
#include "text/progress.h"

/* 2 outranks 1. */
enum status { ALL_WELL, FINDING, TROUBLE };

/* Writes "ttt: ..." to stderr. */
__attribute__((format(printf, 1, 2))) enum status trouble(const char *format, ...);

/* Writes "ttt: NAME: CAUSE", both escaped. */
void trouble_with(const char *name, const char *cause);

/* Reports an unreadable record as "file:line:column: cause". Only the first 20 are shown. */
void report_unreadable(const struct record *record);
unsigned long long unreadable_records(void);

/* Input that prints its notes, and flushes the answers before it waits. */
struct input input_from(const struct dialect *dialect, const char *const *names, int count);

/* The status to exit with, after a count of the unreported records and a last flush. */
enum status finish_output(enum status status);

/* "file:line:column", and the last two parts of that. */
void print_place(FILE *stream, const struct record *record);
void print_line_and_column(FILE *stream, struct place place);

#endif
