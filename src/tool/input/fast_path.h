/* The one fast path. While lines are as `ttt boards` prints them, it takes them from the bytes. */
#ifndef FAST_PATH_H
#define FAST_PATH_H

#include "tool/input/table_row.h"

/* Whether a line was such a board. More of them would then change nothing in any other stage. */
bool is_flattened(const struct dialect *dialect, const struct draft *board,
                  const struct finding *finding);

/* Gives the sink as many such boards as have arrived, several to a record. */
void read_flattened_lines(struct lines *lines, ttt_shape shape, const struct sink *sink);

#endif
