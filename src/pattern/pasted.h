/* Finds the pattern in what a learner pastes: a bare pattern, or a line of source with one in it.
 */
#ifndef PASTED_H
#define PASTED_H

#include "pattern/subject.h"

#include <stdint.h>

enum { PATTERN_LIMIT = 16 << 10 };

struct literal {
    uint32_t options; /* PCRE2's, for what its flags and its language mean */
    bool was_wrapped; /* the body is not just the text that was given */
    char body[PATTERN_LIMIT + 1];
};

/* Returns NULL, or why no pattern can be taken. What the flattening uses delimits nothing. */
const char *read_literal(const char *text, struct flattening flattening, struct literal *literal);

#endif
