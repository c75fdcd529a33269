#include "tool/pattern/code_tokens.h"

#include <ctype.h>

/* The text after the first `end` in it, or nothing if there is none. */
static struct span skip_past(struct span text, const char *end)
{
    const struct span found = span_from(text, end);
    return found.length ? span_after(found, strlen(end)) : found;
}

static struct span skip_spaces_and_comments(struct span code)
{
    for (;;) {
        code = strip_start(code, " \t\r\n");
        if (span_starts(code, "#") || span_starts(code, "//"))
            code = skip_past(code, "\n");
        else if (span_starts(code, "/*"))
            code = skip_past(code, "*/");
        else
            return code;
    }
}

static struct span word_at(struct span code)
{
    size_t length = 0;
    while (length < code.length &&
           (isalnum((unsigned char)code.text[length]) || code.text[length] == '_'))
        length++;
    return (struct span){code.text, length};
}

/* ---- Literals ---- */

static char closer_of(char quote)
{
    switch (quote) {
    case '(': return ')';
    case '[': return ']';
    case '{': return '}';
    case '<': return '>';
    default: return quote;
    }
}

/* Brackets nest, and a slash in a class such as [-/] closes nothing. */
const char *find_close(struct span text, char quote)
{
    const char closer = closer_of(quote);
    int depth = 0;
    bool in_class = false;
    for (const char *c = text.text; c < span_end(text); c++) {
        if (*c == closer && depth == 0 && !in_class)
            return c;
        if (*c == '\\' && c + 1 < span_end(text))
            c++;
        else if (quote == '/' && is_one_of(*c, "[]"))
            in_class = *c == '[';
        else if (closer != quote && (*c == quote || *c == closer))
            depth += *c == quote ? 1 : -1;
    }
    return NULL;
}

/* What would be the prefix, if a literal starts here: the r of r"...", or nothing. */
static struct span prefix_at(struct span code)
{
    static const char *const not_words[] = {"String.raw", "%r", "@"};
    for (size_t i = 0; i < sizeof not_words / sizeof *not_words; i++) {
        if (span_starts(code, not_words[i]))
            return (struct span){code.text, strlen(not_words[i])};
    }
    const struct span word = word_at(code);
    return word.length <= 2 ? word : (struct span){code.text, 0};
}

static const char *quotes_after(struct span prefix)
{
    if (span_is_listed(prefix, "m qr %r"))
        return "/{([<!#~";
    return prefix.length ? "\"'`" : "\"'`/";
}

/* Reads the literal that the code starts with. False if there is none, or it is never closed. */
static bool literal_at(struct span code, struct token *token)
{
    const struct span prefix = prefix_at(code);
    const struct span opening = span_after(code, prefix.length);
    if (!opening.length || !is_one_of(*opening.text, quotes_after(prefix)))
        return false;
    *token = (struct token){.kind = LITERAL, .prefix = prefix, .quote = *opening.text};

    const char triple[] = {token->quote, token->quote, token->quote, '\0'};
    const bool is_triple = is_string(token) && span_starts(opening, triple); /* as in Python */
    const size_t quotes = is_triple ? 3 : 1;
    const struct span inside = span_after(opening, quotes);
    const char *close =
        is_triple ? span_from(inside, triple).text : find_close(inside, token->quote);
    if (!close || close == span_end(code))
        return false;

    const struct span after = span_between(close + quotes, span_end(code));
    token->body = span_between(inside.text, close);
    token->flags = is_string(token) ? (struct span){after.text, 0} : word_at(after);
    token->text = span_between(code.text, span_end(token->flags));
    return true;
}

struct token take_token(struct span *code)
{
    *code = skip_spaces_and_comments(*code);
    struct token token;
    if (!code->length)
        return (struct token){.kind = END_OF_CODE, .text = *code};
    if (!literal_at(*code, &token)) {
        const struct span word = word_at(*code);
        const bool is_binding = span_starts(*code, "=~") || span_starts(*code, "!~");
        const struct span sign = {code->text, is_binding ? 2 : 1};
        token = word.length ? (struct token){.kind = WORD, .text = word}
                            : (struct token){.kind = SIGN, .text = sign};
    }
    *code = span_after(*code, token.text.length);
    return token;
}
