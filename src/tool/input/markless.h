/* For classify.c: lines with no X or O, that are drawn with strokes or have only separators. */
#ifndef MARKLESS_H
#define MARKLESS_H

#include "tool/input/reading.h"

/* Whether it is "---" under a row like "X,-,-". That is a rule, and no row. */
bool is_short_rule(const struct context *c, const struct reading *l);

bool is_rule_of_grid(const struct context *c, const struct reading *l);

/* Whether it is drawn with strokes alone. Beside a grid one may be wrong, as in ---+-z-+---. */
bool is_strokes(const struct context *c, struct span line);

/* Such a line is a rule, unless it could be the empty board, even with a cell too few or many. */
enum line_kind classify_strokes(const struct context *c, const struct reading *l);

/* Whether it has only commas and the like, as in ",,,,,,,,". */
bool is_separators(const struct context *c, const struct reading *l);

/* Such a line is blank, unless its empty fields could be the empty board. */
enum line_kind classify_separators(const struct context *c, const struct reading *l);

/* Whether it is like "   /   /   ", whose quotes or slashes show that its spaces are meant. */
bool has_spaces_as_cells(const struct context *c, const struct reading *l);

#endif
