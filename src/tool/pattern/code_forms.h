/* The lines of code that ttt understands, and what each asks of the pattern in it. */
#ifndef CODE_FORMS_H
#define CODE_FORMS_H

#include "tool/pattern/code_tokens.h"

enum language { NO_LANGUAGE, JAVASCRIPT, PYTHON, JAVA, PERL, PHP, RUBY };

/* How a line of code uses its pattern. */
struct use {
    const struct token *pattern;
    enum language language; /* NO_LANGUAGE if the pattern is in no call */
    uint32_t anchors;       /* PCRE2's options, for a call such as fullmatch */

    /* Each of these is NULL, or has NULL for its text, if the line has none. */
    struct span flags;       /* those that a call is given: "gi", or "re.I | re.X" */
    struct span separator;   /* what the line joins the board's rows with */
    const struct token *row; /* the variable for one of those rows */
};

/* `tokens` ends with END_OF_CODE. False if they are not in a form that ttt understands. */
bool understand_code(const struct token *tokens, struct use *use);

#endif
