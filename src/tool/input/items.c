#include "tool/input/items.h"

#include "tool/input/damage.h"

#include <ctype.h>

static const enum item_kind PUNCTUATION[256] = {
    ['['] = OPEN,  ['{'] = OPEN,  ['('] = OPEN,      [']'] = CLOSE, ['}'] = CLOSE,
    [')'] = CLOSE, [','] = COMMA, [';'] = SEMICOLON, [':'] = CODE};

static enum item_kind punctuation_of(char token)
{
    return PUNCTUATION[(unsigned char)token];
}

static bool ends_word(struct span rest)
{
    if (!rest.length || punctuation_of(*rest.text) != VALUE || is_one_of(*rest.text, " \t"))
        return true;
    if (*rest.text == '#')
        return rest.length == 1 || !isalnum((unsigned char)rest.text[1]);
    return span_starts(rest, "//") || span_starts(rest, "/*");
}

/* In a quoted field of a table, the string "X" is written ""X"". */
static bool take_doubled_string(struct span *tokens, struct field *field)
{
    if (!span_starts(*tokens, "\"\""))
        return false;
    const struct span inside = span_after(*tokens, 2);
    const struct span rest = span_from(inside, "\"\"");
    if (!rest.length)
        return false;
    *field = (struct field){span_between(tokens->text, rest.text + 2),
                            span_between(inside.text, rest.text), true};
    *tokens = span_after(rest, 2);
    return true;
}

static bool take_string(struct span *tokens, struct field *field)
{
    const char *closed = after_quotes(*tokens);
    if (!closed)
        return false;
    *field = (struct field){span_between(tokens->text, closed),
                            span_between(tokens->text + 1, closed - 1), true};
    *tokens = span_between(closed, span_end(*tokens));
    return true;
}

/* A word is a value, unless it names a function or a variable, or is a key. */
static enum item_kind take_word(struct span *tokens, struct field *field)
{
    const char *start = tokens->text;
    struct span rest = *tokens;
    bool has_equals = false;
    do {
        has_equals = has_equals || *rest.text == '=';
        rest = span_after(rest, 1);
    } while (!ends_word(rest));
    const struct span word = span_between(start, rest.text);
    *field = (struct field){word, word, false};
    *tokens = rest;

    const struct span next = strip_start(rest, " \t");
    if (span_starts(next, ":"))
        return KEY;
    const bool is_call = word.length > 1 && rest.length && punctuation_of(*rest.text) == OPEN;
    return is_call || has_equals || span_starts(next, "=") ? CODE : VALUE;
}

static enum item_kind take_value(struct span *tokens, bool doubles_quotes, struct field *field)
{
    const bool is_string =
        is_one_of(*tokens->text, "\"'") &&
        ((doubles_quotes && take_doubled_string(tokens, field)) || take_string(tokens, field));
    if (!is_string)
        return take_word(tokens, field);
    return span_starts(strip_start(*tokens, " \t"), ":") ? KEY : VALUE;
}

static enum item_kind kind_at(const struct lexer *in, struct span tokens)
{
    if (!tokens.length)
        return END;
    if (*tokens.text == '#')
        return alphabets_of(in, '#') ? VALUE : LINE_COMMENT;
    if (span_starts(tokens, "//"))
        return LINE_COMMENT;
    return span_starts(tokens, "/*") ? BLOCK_COMMENT : punctuation_of(*tokens.text);
}

void take_item(const struct lexer *in, struct span *tokens, bool doubles_quotes, struct item *item)
{
    *tokens = strip_start(*tokens, " \t");
    item->kind = kind_at(in, *tokens);
    if (item->kind == VALUE) {
        item->kind = take_value(tokens, doubles_quotes, &item->field);
        return;
    }
    struct span sign = {tokens->text, 1};
    if (item->kind == END || item->kind == LINE_COMMENT)
        sign.length = 0;
    if (item->kind == BLOCK_COMMENT)
        sign.length = 2;
    item->field = (struct field){sign, sign, false};
    *tokens = span_after(*tokens, sign.length);
}

/* ---- Which bracket begins an array? ---- */

char first_bracket(struct span text)
{
    for (; text.length; text = span_after(text, 1)) {
        if (span_starts(text, "# ") || span_starts(text, "//"))
            break;
        if (is_one_of(*text.text, OPENERS CLOSERS))
            return *text.text;
    }
    return '\0';
}

/* Whether words follow the bracket, as in "[Games]" or the link "[the rules](rules.md)". */
static bool opens_words(const struct lexer *in, struct span tokens)
{
    const struct span near = {tokens.text, tokens.length < 200 ? tokens.length : 200};
    const char *closer = memchr(near.text, ']', near.length);
    if (!closer)
        return false;
    const struct span inside = span_between(tokens.text, closer);
    const struct span after = trim(span_between(closer + 1, span_end(tokens)));
    const bool is_alone = span_is_all(after, PADDING) && !span_has_any(inside, "\"',[");
    return (span_starts(after, "(") || is_alone) && count_words(in, inside) > 0 &&
           !is_mostly_marks(in, inside);
}

static bool is_between_values(enum item_kind kind)
{
    return kind == COMMA || kind == SEMICOLON || kind == CODE;
}

bool opens_list(const struct lexer *in, struct span tokens, bool leads)
{
    int values = 0;
    bool has_cells = false;
    struct item item;
    for (;;) {
        take_item(in, &tokens, false, &item);
        if (is_between_values(item.kind))
            continue;
        if (item.kind != VALUE)
            break;
        values++;
        has_cells = has_cells || mark_of(in, symbol_of(item.field.value)).alphabets;
        if (item.field.quoted || (values > 2 && (has_cells || leads)))
            return true;
    }
    if (item.kind == CLOSE)
        return (values > 1 && has_cells) || (leads && span_is_all(tokens, " \t,;"));
    return leads || !values || has_cells || item.kind == KEY;
}

const char *find_array(const struct lexer *in, struct span tokens)
{
    tokens = trim(tokens);
    /* The brackets of a declaration, as in "int board[3][3] =", come before its equals sign. */
    const char *equals = !tokens.length || is_one_of(*tokens.text, OPENERS)
                             ? NULL
                             : memchr(tokens.text, '=', tokens.length);
    if (equals && span_has_any(span_between(equals, span_end(tokens)), OPENERS))
        tokens = strip_start(span_between(equals + 1, span_end(tokens)), " \t");

    /* Round brackets are a tuple at the start or doubled, and otherwise a call or an aside. */
    if (span_starts(tokens, "[["))
        return tokens.text;
    for (struct span rest = tokens; rest.length; rest = span_after(rest, 1)) {
        const bool leads = rest.text == tokens.text;
        const bool is_opener = is_one_of(*rest.text, "[{") || span_starts(rest, leads ? "(" : "((");
        const bool is_terminal_code = !leads && rest.text[-1] == UNPRINTABLE;
        if (is_opener && !is_terminal_code && !opens_words(in, span_after(rest, 1)) &&
            opens_list(in, span_after(rest, 1), leads))
            return rest.text;
    }
    return NULL;
}
