/* The fast path, for lines that are exactly what `ttt boards` prints. */
#ifndef PLAIN_H
#define PLAIN_H

#include "input/reader.h"

/* Takes such lines from the start of `text` while there are any, and returns how many. */
size_t read_plain_lines(const struct dialect *dialect, const struct sink *sink, struct span *text);

#endif
