/* What all commands print in the same way: their messages. */
#ifndef OUTPUT_H
#define OUTPUT_H

#include "tool/base/paint.h"
#include "tool/base/progress.h"
#include "tool/input/source.h"

/* The exit status. A finding is an illegal board or wrong work. Trouble outranks a finding. */
enum status { ALL_WELL, FINDING, TROUBLE };

static inline enum status worse(enum status a, enum status b)
{
    return a > b ? a : b;
}

/* Sends on what has been printed. False if the output is closed, or some write to it has failed. */
bool flush_answers(void);

/* Writes "ttt: ..." to stderr, and returns TROUBLE. */
__attribute__((format(printf, 1, 2))) enum status trouble(const char *format, ...);

/* The same for "ttt: NAME: CAUSE", with both escaped. */
enum status trouble_with(const char *name, const char *cause);

/* Reports an unreadable record as "file:line:column: cause". Only the first 20 are shown. */
void report_unreadable(const struct record *record);
unsigned long long unreadable_records(void);

/* Input that prints its notes, and flushes the answers before it waits. */
struct input input_from(const struct dialect *dialect, const char *const *names, int count);

/* The status to exit with, after a count of the unreported records and a last flush. */
enum status finish_output(enum status status);

#endif
