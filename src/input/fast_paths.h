/* The fast paths. While boards are written like the last, these take them from the bytes. */
#ifndef PLAIN_H
#define PLAIN_H

#include "input/tokens.h"

/* Each takes as many as have arrived and fit in MAX_CELLS of cells, and returns how many. */

/* Lines exactly as `ttt boards` prints them. */
size_t read_plain_lines(const struct dialect *dialect, struct lines *lines, int *cells);

#endif
