/* Feeds a reader from a file, standard input or an argument. Failures become error records. */
#ifndef SOURCE_H
#define SOURCE_H

#include "input/reader.h"

/* Reads the file of that name, or standard input for "-". */
void read_file(const struct dialect *dialect, const struct sink *sink, const char *name);

/* Reads each argument as a file if there is one of that name, else as a board. None is stdin. */
void read_arguments(const struct dialect *dialect, const struct sink *sink, char *const *arguments,
                    int count);

#endif
