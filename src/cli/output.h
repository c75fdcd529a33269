/* What all commands print in the same way: messages, progress, JSON strings and boards. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include "cli/options.h"
#include "teach/paint.h"

/* Writes "ttt: ..." to stderr. */
__attribute__((format(printf, 1, 2))) enum status trouble(const char *format, ...);

/* Reports an unreadable record as "file:line:column: cause". Only the first 20 are shown. */
void report_unreadable(const struct record *record);
unsigned long long unreadable_records(void);

/* A sink for `record` that notes skipped titles, and flushes the answers before it waits. */
struct sink make_sink(void *context, void (*record)(void *context, const struct record *record));

/* Shows how far long work has got, if stderr is a terminal. `total` is 0 if it is not known. */
void show_progress(unsigned long long done, unsigned long long total);
void hide_progress(void);

/* The status to exit with, after a count of the unreported records and a last flush. */
enum status finish_output(enum status status);

void print_flat(ttt_shape shape, const int *cells);
void print_place(FILE *stream, struct place place);

/* These two leave out the quotes. */
void print_json_text(struct span text);
void print_json_place(struct place place);

#endif
