/* The words and punctuation of an array, as JSON, C, Python and their relatives write it. */
#ifndef TOKENS_H
#define TOKENS_H

#include "input/fields.h"
#include "input/marks.h"

struct token {
    enum {
        END,          /* of the text */
        OPEN,         /* [ { ( */
        CLOSE,        /* ] } ) */
        COMMA,        /* , */
        SEMICOLON,    /* ; */
        VALUE,        /* a word, number or string */
        KEY,          /* one with a colon after it */
        CODE,         /* one like `array(` or `dtype=int`, or a stray colon */
        LINE_COMMENT, /* all that is left of the text */
        BLOCK_COMMENT /* its opening */
    } kind;
    struct field field;
};

struct token take_token(const struct marks *marks, struct span *text);

/* Where a line's array begins, after any code, or NULL if its brackets are just text. */
const char *find_array(const struct marks *marks, struct span text);

#endif
