/* Finds the pattern in what a learner pastes: a bare pattern, or a line of code that holds one. */
#ifndef PASTED_H
#define PASTED_H

#include "pattern/subject.h"

#include <stdint.h>

enum { PATTERN_LIMIT = 16 << 10 };

/* A pattern without the quotes, slashes or code that stood round it. */
struct literal {
    uint32_t options; /* PCRE2's, for what its flags and its language mean */
    bool was_in_code; /* and so the body is only part of the text that was given */
    char body[PATTERN_LIMIT + 1];
};

/*
 * Returns NULL, or why no pattern can be taken. A character that the flattening uses, such as a
 * slash between rows, is never taken for the pattern's delimiter.
 */
const char *read_literal(const char *text, struct flattening flattening, struct literal *literal);

/* What a call such as fullmatch requires of a match, in words: "the whole string". Or NULL. */
const char *describe_anchors(const struct literal *literal);

#endif
