/*
 * A word that starts with a dash and is no flag may be a misspelled flag, like --summery. Or it may
 * be an argument, like the board --X-XOOX-. Only an argument is helped by putting -- before it.
 */
#ifndef STRAY_DASH_H
#define STRAY_DASH_H

#include "tool/game/cells.h"

/* "a file" or "a board" if the word could be that, and otherwise NULL. */
const char *could_be_input(const char *word, ttt_shape shape);

bool could_be_pattern(const char *word);

#endif
