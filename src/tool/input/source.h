/* Reads a command's arguments in turn. A file that cannot be read gives one error record. */
#ifndef SOURCE_H
#define SOURCE_H

#include "tool/input/record.h"

struct input {
    const struct dialect *dialect;
    const char *const *names; /* each is a file if there is one, "-" for stdin, or else a board */
    int count;                /* with none, it reads stdin */
    bool files_only;
    bool uses_fast_path;       /* see struct sink */
    bool (*before_wait)(void); /* returns false to stop reading */
    void (*note)(const char *source, const char *note);
};

/* Calls `take` with each record. */
void read_input(const struct input *input, void (*take)(void *context, const struct record *record),
                void *context);

/* The name of a file that is also standard output, and so would never end. Or NULL. */
const char *find_own_output(const struct input *input);

#endif
