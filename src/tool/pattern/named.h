/*
 * The characters that a pattern's text names, which show what it was written for. 1[12]{2}\1 names
 * 1 and 2 in its first two items, but its count and its back-reference name nothing.
 */
#ifndef NAMED_H
#define NAMED_H

#include "tool/base/span.h"
#include "tool/pattern/subject.h"

/* Whether the pattern names the character, alone or in a class, even as in [^0]. */
bool names_character(struct span body, char c);

/*
 * TTT_X for 11|1.1, TTT_O for 222, and TTT_ANY for 111|222. NOBODY if the marks do not show the
 * player: the pattern names none, or has both between two bars, as [12] and 1.2.1 do.
 */
int named_player(struct span body, struct flattening flattening);

#endif
