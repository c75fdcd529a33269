/* The exit status, and the messages that say why ttt could not do its job. */
#ifndef TROUBLE_H
#define TROUBLE_H

#include <stdbool.h>

/* A finding is something that was checked, and is wrong. Trouble outranks a finding. */
enum status { ALL_WELL, FINDING, TROUBLE };

static inline enum status worse(enum status a, enum status b)
{
    return a > b ? a : b;
}

/* Sends on what has been printed. False if the output is closed, or some write to it has failed. */
bool flush_output(void);

/* Writes "ttt: ..." to stderr, and returns TROUBLE. */
__attribute__((format(printf, 1, 2))) enum status trouble(const char *format, ...);

/* Call before writing anything else to stderr. It keeps the message in its place in the output. */
void begin_message(void);

/* The status to exit with, after a last flush. */
enum status finish_output(enum status status);

#endif
