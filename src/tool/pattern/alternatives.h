/* The parts of a pattern's text: its alternatives, and the stencils of the plain ones. */
#ifndef ALTERNATIVES_H
#define ALTERNATIVES_H

#include "tool/base/span.h"
#include "tool/pattern/literal.h"

#include <ttt/ttt.h>

/* `explain` shows at most this many. */
enum { MOST_ALTERNATIVES = 64 };

/*
 * `rest` is the literal's body, or what earlier calls have left of it. This takes the text up to
 * the next bar that is outside any group, class or comment, and that bar. The literal must compile.
 */
struct span take_alternative(const struct literal *literal, struct span *rest);

bool has_empty_alternative(const struct literal *literal);

/* The length of what the text starts with: an escape, a class or one character. */
size_t atom_length(struct span text);

/* Whether a place in an alternative is within a look-ahead or look-behind, or at its end. */
bool is_in_look_around(struct span alternative, const char *at);

/*
 * A stencil is an alternative with its counts written out: "1(.{3}1){2}" has "1...1...1".
 * Returns its length, or 0 if the alternative has more in it than marks, dots, groups and counts.
 */
int make_stencil(struct span text, char stencil[TTT_FLAT_SIZE]);

#endif
