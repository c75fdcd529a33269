/* After a board like 001-012-210, more of the same go straight from the bytes to the sink. */
#ifndef FAST_PATH_H
#define FAST_PATH_H

#include "tool/input/lines.h"

/* Takes such lines from those that have arrived, up to the first of any other kind. */
void read_flattened_lines(struct lines *lines, ttt_shape shape, const struct sink *sink);

#endif
