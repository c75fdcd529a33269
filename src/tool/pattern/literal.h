/* Reads a learner's pattern, which is bare or written /.../flags. Code round it is refused. */
#ifndef LITERAL_H
#define LITERAL_H

#include "tool/pattern/subject.h"

#include <stdint.h>

enum { PATTERN_LIMIT = 16 << 10 };

/* A pattern as PCRE2 is to be given it. */
struct literal {
    uint32_t options;     /* PCRE2's, for what its flags and its language mean */
    const char *language; /* whose way of reading /.../ is used; NULL for a bare pattern */
    char body[PATTERN_LIMIT + 1];
};

/* Why a pattern was refused or stopped. */
struct complaint {
    char message[600];
    const char *at; /* in the literal's body, or NULL */
};

/* Fills in a complaint that points nowhere. Returns false, for the caller to return in turn. */
__attribute__((format(printf, 2, 3))) bool complain(struct complaint *complaint, const char *format,
                                                    ...);

/* False, with a complaint, if the text is refused. */
bool read_literal(const char *text, struct flattening flattening, struct literal *literal,
                  struct complaint *complaint);

/* Whether it has the flag y, and so must match at the start. And a way to take that flag away. */
bool is_sticky(const struct literal *literal);
void remove_stickiness(struct literal *literal);

#endif
