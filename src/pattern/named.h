/*
 * The characters that a pattern's text names, which show what it was written for. 1[12]{2}\1 names
 * 1 and 2 in its first two items, but its count and its back-reference name nothing.
 */
#ifndef NAMED_H
#define NAMED_H

#include "pattern/subject.h"
#include "text/span.h"

/* Whether the pattern names the character, alone or in a class, even as in [^0]. */
bool names_character(struct span body, char c);

/*
 * TTT_X if, somewhere between its bars, the pattern asks for X's mark and not O's. TTT_O in the
 * same way, TTT_ANY for both, and NOBODY for neither.
 */
int named_player(struct span body, struct flattening flattening);

#endif
