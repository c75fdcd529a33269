/* For classify.c: lines with no X or O, that are drawn with strokes or have only separators. */
#ifndef MARKLESS_H
#define MARKLESS_H

#include "input/reading.h"

bool is_rule_of_grid(const struct context *c, const struct reading *l);

/* Whether it is drawn with strokes alone; or, where a grid has room for a rule, all but one. */
bool is_strokes(const struct context *c, struct span line);

enum line_kind classify_strokes(const struct context *c, const struct reading *l);

bool is_separators(const struct context *c, const struct reading *l);

enum line_kind classify_separators(const struct context *c, const struct reading *l);

/* Whether it is like "   /   /   ", whose quotes or slashes show that its spaces are meant. */
bool has_spaces_as_cells(const struct context *c, const struct reading *l);

#endif
