/*
 * Rule 2: what a mark is. A token is one char, so a line's tokens are a span, and all later stages
 * work on those. An ASCII character stands for itself, and anything longer shrinks to one token:
 *
 *     text     │ 1.0 │ ❌ │ None │
 *     tokens   | 1 | ? | n |           where ? and n stand for codes that ASCII text does not use
 */
#ifndef TOKENS_H
#define TOKENS_H

#include "tool/input/lines.h"

/* The ways to spell a board. Each mark belongs to some, and a board's marks must share one. */
enum alphabet {
    DIGITS = 1, /* 0, 1 and 2. The others are X and O, and are named for their empty cell */
    BLANKS = 2,
    DOTS = 4, /* or whatever --marks names */
    DASHES = 8,
    UNDERSCORES = 16,
    BEES = 32,
    NULLS = 64,
    LETTERS = BLANKS | DOTS | DASHES | UNDERSCORES | BEES | NULLS,
    NUMBERED = 128 /* only a whole board can show this: each empty cell has its own number */
};

/* The token for a backslash before a double quote, which is an escape only in an array. */
enum { BEFORE_QUOTE = 5 };

/* What a line has in it. One that lacks these is spared the search for them. */
enum { HAS_BRACKET = 1, HAS_COMMENT_SIGN = 2, HAS_QUOTE = 4, HAS_NUL = 8, HAS_DIGIT = 16 };

struct lexer {
    const struct dialect *dialect;
    struct mark {
        unsigned char cell, alphabets; /* no alphabets for a token that is no mark */
    } marks[256];
    struct byte_class {
        unsigned char has;
        unsigned char first, second; /* where these meet in two bytes, a token may be longer */
        unsigned char starts;        /* it may begin such a token */
    } classes[256];

    struct line line;
    struct span tokens; /* the text itself, if each byte is a token */
    unsigned has;
    const struct origin {
        uint32_t byte, column;
    } * origins; /* where each token is in the text; NULL if each byte is a token */
};

/* Reads "X,O,EMPTY", which must outlive `marks`. False unless they are three different marks. */
bool parse_marks(const char *text, struct span marks[3]);

void lexer_begin(struct lexer *in, const struct dialect *dialect);
void lex(struct lexer *in, const struct line *line);

static inline unsigned alphabets_of(const struct lexer *in, char token)
{
    return in->marks[(unsigned char)token].alphabets;
}

/* The text that some tokens came from, and where in the source. */
static inline struct span text_of(const struct lexer *in, struct span tokens)
{
    if (!in->origins)
        return tokens;
    const struct origin *first = &in->origins[tokens.text - in->tokens.text];
    return (struct span){in->line.text.text + first->byte, first[tokens.length].byte - first->byte};
}

static inline struct place place_of(const struct lexer *in, const char *token)
{
    const size_t index = (size_t)(token - in->tokens.text);
    const size_t column = in->origins ? in->origins[index].column : index;
    return (struct place){in->line.number, in->line.offset + column + 1};
}

/* The text of what stood between quotes, with doubled quotes and, if asked, escapes undone. */
struct span unquote(const struct lexer *in, struct span tokens, bool is_json);

#endif
