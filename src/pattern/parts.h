/* The parts of a pattern's text: its alternatives, and what the plain ones spell out. */
#ifndef PARTS_H
#define PARTS_H

#include "text/span.h"

#include <ttt/ttt.h>

/* Takes the text up to the next bar that is outside any brackets, and that bar. */
struct span take_alternative(struct span *body);

/* Whether a place in an alternative is within a look-ahead or look-behind, or at its end. */
bool is_in_look_around(struct span alternative, const char *at);

/* Spells "1(.{3}1){2}" as "1...1...1" and returns its length, or 0 if it is more than marks and
 * dots. */
int make_stencil(struct span text, char stencil[TTT_FLAT_SIZE]);

#endif
