#include "tool/pattern/pasted.h"

#include "tool/base/escape.h"
#include "tool/pattern/languages.h"

#include <ctype.h>

/* Code with more tokens than this is refused. Of a bare pattern, only this many are looked at. */
enum { MOST_TOKENS = 200 };

/* Cuts up the text, and ends the tokens with END_OF_CODE. Returns whether all of it fitted. */
static bool cut_into_tokens(struct span text, struct token tokens[MOST_TOKENS + 1])
{
    for (int i = 0; i < MOST_TOKENS; i++)
        tokens[i] = take_token(&text);
    tokens[MOST_TOKENS] = (struct token){.kind = END_OF_CODE, .text = {text.text, 0}};
    return take_token(&text).kind == END_OF_CODE;
}

/* A board has two different letters at most, so text with more is a name or a sentence. */
static bool has_words(struct span text)
{
    return count_different_letters(text) > 2;
}

static bool looks_like_pattern(const struct token *token)
{
    return token->kind == LITERAL && token->body.length >= 3 &&
           (!is_string(token) || span_has(token->body, '|') || !has_words(token->body));
}

static int count_patterns(const struct token *tokens)
{
    int count = 0;
    for (; tokens->kind != END_OF_CODE; tokens++) {
        if (looks_like_pattern(tokens))
            count++;
    }
    return count;
}

/* The first literal that looks like a pattern, or else the first literal, or NULL. */
static const struct token *likely_pattern(const struct token *tokens)
{
    const struct token *first = NULL;
    for (; tokens->kind != END_OF_CODE; tokens++) {
        if (looks_like_pattern(tokens))
            return tokens;
        if (!first && tokens->kind == LITERAL)
            first = tokens;
    }
    return first;
}

/* ---- Code, or a bare pattern? ---- */

static bool is_in_boards(char c, struct flattening flattening)
{
    return c == flattening.separator || memchr(flattening.marks, c, 3);
}

/* A call such as "test(", the operator =~, or a list of patterns. No bare pattern has these. */
static bool has_sign_of_code(const struct token *tokens)
{
    for (; tokens->kind != END_OF_CODE; tokens++) {
        const char next = *span_end(tokens->text);
        const bool is_call = tokens->kind == WORD && has_words(tokens->text) && next == '(';
        const bool is_binding = token_is(tokens, "=~") || token_is(tokens, "!~");
        if (is_call || is_binding || (looks_like_pattern(tokens) && next == ','))
            return true;
    }
    return false;
}

/* Whether what looks like a literal is only part of a bare pattern. */
static bool is_part_of_bare_pattern(const char *text, const struct token *literal)
{
    const struct span before = strip_start(span_between(text, literal->text.text), " \t\r\n(!");
    const struct span after = span_of(span_end(literal->text));
    const struct span bar = span_from(before, "|");
    if (bar.length && !span_starts(bar, "||")) /* 111|/1/, but two bars are code's "or" */
        return true;
    if (span_starts(after, "|") && !span_starts(after, "||")) /* /1/|111 */
        return true;
    if (!before.length)
        return false;
    if (is_one_of(*before.text, "0123456789?[^\\")) /* (?'a'1) */
        return true;
    if (span_starts(after, "]")) /* Ruby's s[/111/] */
        return false;
    return !has_words(before) && !span_has_any(before, " =:"); /* X../X../X */
}

static bool is_source_code(const char *text, const struct token *tokens,
                           struct flattening flattening)
{
    const struct token *literal = likely_pattern(tokens);
    if (has_sign_of_code(tokens))
        return true;
    if (!literal || is_part_of_bare_pattern(text, literal))
        return false;

    /* Where slashes part the rows, /111/ is a row between two others. Only /111/g is code. */
    const bool has_flags = literal->flags.length && islower((unsigned char)*literal->flags.text) &&
                           !is_in_boards(*literal->flags.text, flattening);
    return !is_in_boards(*literal->text.text, flattening) || has_flags;
}

/* The quote or sign at each end of a text such as ~111~, or an empty span. */
static struct span unknown_delimiter(const char *text, struct flattening flattening)
{
    if (span_starts(span_of(text), "\u201C") || span_starts(span_of(text), "\u2018"))
        return (struct span){text, strlen("\u201C")};
    const bool is_sign = is_one_of(*text, "#~%@!") && !is_in_boards(*text, flattening);
    const char *close = is_sign ? strchr(text + 1, *text) : NULL;
    const bool closes_it = close && span_is_all(span_of(close + 1), "imsxu");
    return (struct span){text, closes_it ? 1 : 0};
}

/* ---- Code ---- */

/* Quotes the code with its pattern left out, as in 're.sub(…, "", s)'. */
static bool refuse_code(const char *text, const struct token *pattern, struct complaint *complaint)
{
    if (!pattern)
        return complain(complaint, "it looks like code, but has no pattern between quotes, "
                                   "slashes or other delimiters that ttt knows");
    enum { MOST_BEFORE = 48 }; /* which is as much as a quotation shows */
    const char *start =
        pattern->text.text - text > MOST_BEFORE ? pattern->text.text - MOST_BEFORE : text;
    struct quoted before = quote(span_between(start, pattern->text.text));
    const struct quoted after = quote(span_of(span_end(pattern->text)));
    before.text[strlen(before.text) - 1] = '\0';
    return complain(complaint, "ttt does not know what the code %s\u2026%s does with the pattern",
                    before.text, after.text + 1);
}

static bool check_separator(const struct use *use, struct flattening flattening,
                            struct complaint *complaint)
{
    const char separator[] = {flattening.separator, '\0'};
    const char *expected = flattening.separator == '\n' ? "\\n" : separator;
    if (!use->separator.text || span_equals(use->separator, span_of(expected)))
        return true;
    if (use->separator.length > 1 && !span_equals(use->separator, span_of("\\n")))
        return complain(complaint,
                        "the code joins the rows with %s, but a separator is one character",
                        quote(use->separator).text);
    return complain(complaint, "the code joins the rows with %s, so it needs --separator %s",
                    quote(use->separator).text,
                    use->separator.length ? quote(use->separator).text : "none");
}

/* PHP writes its patterns as '/111/', alone or after "$name =". */
static bool is_php_string(const struct token *tokens, const struct use *use,
                          struct flattening flattening)
{
    return use->language == NO_LANGUAGE && is_string(use->pattern) &&
           !use->pattern->prefix.length && span_starts(use->pattern->body, "/") &&
           flattening.separator != '/' && (use->pattern == tokens || token_is(tokens, "$"));
}

/* In Perl, $s = /111/ is a slip for $s =~ /111/, and never looks at $s. */
static bool lacks_tilde(const struct token *tokens, const struct use *use)
{
    return use->language == NO_LANGUAGE && token_is(tokens, "$") && *use->pattern->text.text == '/';
}

static bool refuse_length(struct complaint *complaint)
{
    return complain(complaint, "it is longer than the limit of 16 KiB");
}

static bool read_code(const char *text, const struct token *tokens, struct flattening flattening,
                      struct literal *literal, struct complaint *complaint)
{
    struct use use;
    if (count_patterns(tokens) > 1)
        return complain(complaint, "it holds more than one pattern, or a pattern in pieces");
    if (!understand_code(tokens, &use) || lacks_tilde(tokens, &use))
        return refuse_code(text, likely_pattern(tokens), complaint);
    if (use.pattern->body.length > PATTERN_LIMIT)
        return refuse_length(complaint);
    if (is_php_string(tokens, &use, flattening))
        use.language = PHP;
    return check_separator(&use, flattening, complaint) && translate(&use, literal, complaint);
}

bool read_literal(const char *text, struct flattening flattening, struct literal *literal,
                  struct complaint *complaint)
{
    static struct token tokens[MOST_TOKENS + 1];
    const bool is_whole = cut_into_tokens(span_of(text), tokens);
    *literal = (struct literal){.was_in_code = is_source_code(text, tokens, flattening)};
    if (literal->was_in_code && !is_whole)
        return complain(complaint, "the code is past the limit of %d tokens", MOST_TOKENS);
    if (literal->was_in_code)
        return read_code(text, tokens, flattening, literal, complaint);

    const struct span delimiter = unknown_delimiter(text, flattening);
    if (delimiter.length) {
        literal->was_in_code = true;
        return complain(complaint, "ttt does not know the delimiter %s", quote(delimiter).text);
    }
    if (strlen(text) > PATTERN_LIMIT)
        return refuse_length(complaint);
    memcpy(literal->body, text, strlen(text) + 1);
    return true;
}
