/* Reads a command's arguments in turn. A file that cannot be read gives one error record. */
#ifndef SOURCE_H
#define SOURCE_H

#include "input/reader.h"

/* Set the first group of members, and leave the rest zero. */
struct input {
    const struct dialect *dialect;
    const char *const *names; /* each is a file if there is one, "-" for stdin, or else a board */
    int count;                /* with none, it reads stdin */
    bool files_only, in_batches;
    bool (*before_wait)(void); /* returns false to stop reading */
    void (*note)(const char *source, const char *note);

    struct reader *reader;
    int opened, file, error;
    bool is_open;
    const char *source, *argument;
    struct span unread;
    char argument_name[32];
    struct fault fault;
};

/* Call until it returns false, which frees what it holds. */
bool input_next(struct input *input, struct record *record);

/* The name of a file that is also standard output, and so would never end. Or NULL. */
const char *find_own_output(const struct input *input);

#endif
