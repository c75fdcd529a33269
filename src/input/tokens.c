#include "input/tokens.h"

static const char OPENERS[] = "[{(";

static struct token token_up_to(struct token token, struct span *text, const char *end)
{
    token.field.raw = token.field.value = span_between(text->text, end);
    *text = span_between(end, span_end(*text));
    return token;
}

static struct token take_value(const struct marks *marks, struct span *text)
{
    const char *closed = after_quotes(*text);
    struct span rest = closed ? span_between(closed, span_end(*text)) : span_after(*text, 1);
    while (!closed && rest.length && !is_one_of(*rest.text, " \t,;:#[]{}()") &&
           !span_starts(rest, "//") && !span_starts(rest, "/*"))
        rest = span_after(rest, 1);

    struct token token = token_up_to((struct token){.kind = VALUE}, text, rest.text);
    struct span word = token.field.raw;
    if (closed) {
        token.field.value = span_between(word.text + 1, closed - 1);
        token.field.quoted = true;
    }
    struct span next = strip_start(rest, " \t");
    if (span_starts(next, ":")) {
        token.kind = KEY;
    } else if (!closed && !is_mark(marks, word)) {
        if (span_has(word, '=') || span_starts(next, "=") ||
            (rest.length && is_one_of(*rest.text, OPENERS)))
            token.kind = CODE;
    }
    return token;
}

struct token take_token(const struct marks *marks, struct span *text)
{
    *text = strip_start(*text, " \t");
    if (!text->length)
        return token_up_to((struct token){.kind = END}, text, text->text);
    if (span_starts(*text, "/*"))
        return token_up_to((struct token){.kind = BLOCK_COMMENT}, text, text->text + 2);
    if (span_starts(*text, "//") || (*text->text == '#' && !is_mark(marks, span_of("#"))))
        return token_up_to((struct token){.kind = LINE_COMMENT}, text, span_end(*text));

    struct token token = {.kind = CODE};
    if (is_one_of(*text->text, OPENERS))
        token.kind = OPEN;
    else if (is_one_of(*text->text, "]})"))
        token.kind = CLOSE;
    else if (is_one_of(*text->text, ",;"))
        token.kind = *text->text == ',' ? COMMA : SEMICOLON;
    else if (*text->text != ':')
        return take_value(marks, text);
    return token_up_to(token, text, text->text + 1);
}

/*
 * Whether what follows a bracket is a list, and not an aside such as "[3]" or "(spring, 1991)".
 * A bracket `leads` if it starts the line or follows an equals sign.
 */
static bool opens_list(const struct marks *marks, struct span text, bool leads)
{
    int values = 0;
    bool has_cells = false;
    for (;;) {
        struct token token = take_token(marks, &text);
        if (token.kind == CLOSE)
            return (values > 1 && has_cells) || (leads && span_is_all(text, " \t,;"));
        if (token.kind == VALUE) {
            values++;
            has_cells = has_cells || is_mark(marks, token.field.value);
            if (token.field.quoted || (values > 2 && (has_cells || leads)))
                return true;
        } else if (token.kind != COMMA && token.kind != SEMICOLON && token.kind != CODE) {
            return leads || !values || has_cells || token.kind == KEY;
        }
    }
}

const char *find_array(const struct marks *marks, struct span text)
{
    if (!span_has_any(text, OPENERS))
        return NULL;
    text = trim(text);
    /* The brackets of a declaration, as in "int board[3][3] =", come before its equals sign. */
    const char *equals =
        is_one_of(*text.text, OPENERS) ? NULL : memchr(text.text, '=', text.length);
    if (equals && span_has_any(span_between(equals, span_end(text)), OPENERS))
        text = strip_start(span_between(equals + 1, span_end(text)), " \t");

    /* Round brackets are a tuple at the start or doubled, and otherwise a call or an aside. */
    for (struct span rest = text; rest.length; rest = span_after(rest, 1)) {
        bool is_tuple = span_starts(rest, rest.text == text.text ? "(" : "((");
        if ((is_tuple || is_one_of(*rest.text, "[{")) &&
            opens_list(marks, span_after(rest, 1), rest.text == text.text))
            return rest.text;
    }
    return NULL;
}
