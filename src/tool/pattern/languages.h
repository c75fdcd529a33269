/* What a literal and its flags mean in each language, as far as PCRE2 can be made to agree. */
#ifndef LANGUAGES_H
#define LANGUAGES_H

#include "tool/pattern/code_forms.h"
#include "tool/pattern/literal.h"

/*
 * Fills in `literal`, so that PCRE2 matches as the code would. Returns false, with a complaint, if
 * the pattern has anything whose meaning in that language is not listed. The pattern's body must
 * be no longer than PATTERN_LIMIT.
 */
bool translate(const struct use *use, struct literal *literal, struct complaint *complaint);

#endif
