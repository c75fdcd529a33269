/*
 * Cuts pasted code into words, signs and literals, and drops its spaces and comments:
 *
 *     re.search(r"111", s)  # rows        re  .  search  (  r"111"  ,  s  )
 */
#ifndef CODE_TOKENS_H
#define CODE_TOKENS_H

#include "tool/base/span.h"

struct token {
    struct span text; /* all of it */
    enum { END_OF_CODE, WORD, SIGN, LITERAL } kind;

    /* The parts of a literal. In qr/111/x they are the slash, qr, 111 and x. */
    char quote;
    struct span prefix, body, flags;
};

struct token take_token(struct span *code);

/* Where a literal that `quote` opened is closed, given the text after that quote. Or NULL. */
const char *find_close(struct span text, char quote);

/* Whether a literal is a string, rather than a regular expression such as /111/ or m{111}. */
static inline bool is_string(const struct token *token)
{
    return token->kind == LITERAL && is_one_of(token->quote, "\"'`");
}

static inline bool token_is(const struct token *token, const char *text)
{
    return span_equals(token->text, span_of(text));
}

#endif
