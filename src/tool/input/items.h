/* Cuts code into items: brackets, punctuation, and the words and strings between them. */
#ifndef ITEMS_H
#define ITEMS_H

#include "tool/input/cut.h"

#define OPENERS "[{("
#define CLOSERS "]})"

enum item_kind {
    VALUE,
    KEY,  /* a value before a colon */
    CODE, /* the name in a call or an assignment, or a colon */
    OPEN,
    CLOSE,
    COMMA,
    SEMICOLON,
    LINE_COMMENT,
    BLOCK_COMMENT,
    END
};

struct item {
    enum item_kind kind;
    struct field field;
};

/* Removes the first item from the tokens. A LINE_COMMENT stays there. */
void take_item(const struct lexer *in, struct span *tokens, bool doubles_quotes, struct item *item);

/* The first bracket before any comment, or 0. */
char first_bracket(struct span text);

/*
 * Whether what follows a bracket is a list, and not an aside such as "[3]" or "(spring, 1991)".
 * A bracket `leads` if it starts the line or follows an equals sign.
 */
bool opens_list(const struct lexer *in, struct span tokens, bool leads);

/* Where an array begins among a line's tokens, or NULL. */
const char *find_array(const struct lexer *in, struct span tokens);

#endif
