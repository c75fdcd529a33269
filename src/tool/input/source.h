/* Reads a command's arguments in turn. A file that cannot be read gives one error record. */
#ifndef SOURCE_H
#define SOURCE_H

#include "tool/base/trouble.h"
#include "tool/input/record.h"

struct input {
    const struct dialect *dialect;
    const char *const *names; /* each is a file if there is one, "-" for stdin, or else a board */
    int count;                /* with none, it reads stdin */
    bool files_only;
    bool uses_fast_path; /* see struct sink */
};

/*
 * Calls `take` with each record, and prints the reader's notes. Before it waits for input it
 * flushes the output, and it stops if that fails.
 */
void read_input(const struct input *input, void (*take)(void *context, const struct record *record),
                void *context);

/* The name of a file that is also standard output, and so would never end. Or NULL. */
const char *find_own_output(const struct input *input);

/* "file:line:column", and only the ":line:column" of that. */
void print_place(FILE *stream, const struct record *record);
struct phrase line_and_column(struct place place);

/* Reports an unreadable record as "file:line:column: cause". Only the first 20 are shown. */
void report_unreadable(const struct record *record);

/* Says how many were not shown, if any. Returns TROUBLE if any record at all was unreadable. */
enum status sum_up_unreadable(void);

#endif
