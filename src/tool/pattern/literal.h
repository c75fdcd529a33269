/* A learner's pattern as PCRE2 is to be given it, or the reason that it cannot be. */
#ifndef LITERAL_H
#define LITERAL_H

#include <stdbool.h>
#include <stdint.h>

enum { PATTERN_LIMIT = 16 << 10 };

/* A pattern without the quotes, slashes or code that stood round it. */
struct literal {
    uint32_t options;     /* PCRE2's, for what its flags and its language mean */
    bool was_in_code;     /* and so the body is only part of the text that was given */
    const char *language; /* such as "Python", or NULL if the code does not show one */
    char body[PATTERN_LIMIT + 1];
};

/* What a call such as fullmatch requires of a match, in words: "the whole string". Or NULL. */
const char *describe_anchors(const struct literal *literal);

/* Lets the pattern match anywhere in the string. */
void remove_anchors(struct literal *literal);

/* Why a pattern was refused or stopped. */
struct complaint {
    char message[600];
    const char *at; /* in the literal's body, or NULL */
};

/* Fills in a complaint that points nowhere. Returns false, for the caller to return in turn. */
__attribute__((format(printf, 2, 3))) bool complain(struct complaint *complaint, const char *format,
                                                    ...);

#endif
