/* Says what a line of text is. It changes nothing but its own result. */
#ifndef CLASSIFY_H
#define CLASSIFY_H

#include "tool/input/reading.h"

enum line_kind classify(const struct context *context, struct reading *line);

#endif
