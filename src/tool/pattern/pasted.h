/*
 * Finds the pattern in what a learner pastes: a bare pattern, or a line of code that holds one.
 *
 * Code is either understood whole or refused, since any part of it could change the match. It is
 * cut into tokens (code_tokens.h), which must fit a known form (code_forms.h), and then its
 * literal is read as its language would read it (languages.h).
 */
#ifndef PASTED_H
#define PASTED_H

#include "tool/pattern/literal.h"
#include "tool/pattern/subject.h"

/* False, with a complaint, if no pattern can be taken. */
bool read_literal(const char *text, struct flattening flattening, struct literal *literal,
                  struct complaint *complaint);

#endif
