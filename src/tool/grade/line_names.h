/* Names a set of lines in few words, such as "row 3 and every diagonal". */
#ifndef LINE_NAMES_H
#define LINE_NAMES_H

#include "tool/game/line.h"

enum { MOST_LINES = MAX_CELLS * DIRECTIONS };

/* `is_in_set` goes by the line's number. Returns whether `most` names were enough for all. */
bool name_lines(ttt_shape shape, const bool *is_in_set, int most, struct phrase *words);

#endif
