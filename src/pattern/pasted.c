#include "pattern/pasted.h"

#include "text/span.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <ctype.h>
#include <pcre2.h>

/* In JavaScript an unset group matches "", [] and [^] are classes, and \u is an escape. */
static const uint32_t AS_JAVASCRIPT =
    PCRE2_MATCH_UNSET_BACKREF | PCRE2_ALLOW_EMPTY_CLASS | PCRE2_ALT_BSUX;

/* A literal in a line of code, and the code on each side of it. */
struct found {
    enum syntax { NO_LITERAL, STRING, RAW_STRING, JAVASCRIPT, PERL } syntax;
    struct span before, body, after;
};

static bool ends_with(struct span text, const char *end)
{
    return text.length >= strlen(end) &&
           span_starts(span_after(text, text.length - strlen(end)), end);
}

static bool ends_with_word(struct span text, const char *word)
{
    const size_t start = text.length - strlen(word);
    return ends_with(text, word) && (!start || !isalnum((unsigned char)text.text[start - 1]));
}

/* ---- Finding a literal ---- */

/* Whether a slash after this code opens a literal, and so is no sign of division. */
static bool expects_value(struct span code)
{
    return !code.length || is_one_of(span_end(code)[-1], "(=,:!&|?{;>[") ||
           ends_with_word(code, "return") || ends_with_word(code, "if");
}

/* What kind of literal a character opens, given the text before it. */
static enum syntax syntax_opened_by(char c, struct span before)
{
    const struct span code = strip_end(before, " \t\n");
    if (c == '`')
        return RAW_STRING;
    if (c == '"' || c == '\'') {
        /* r"..." in Python, @"..." in C#. The r that ends the word "expr" is no prefix. */
        const bool has_raw_prefix = before.length && is_one_of(span_end(before)[-1], "rR@") &&
                                    !ends_with_word(before, "expr");
        return has_raw_prefix ? RAW_STRING : STRING;
    }
    if (ends_with_word(before, "m") || ends_with_word(before, "qr") || ends_with(before, "%r"))
        return is_one_of(c, "/{!#") ? PERL : NO_LITERAL;
    if (c == '/' && ends_with(code, "~"))
        return PERL;
    return c == '/' && expects_value(code) ? JAVASCRIPT : NO_LITERAL;
}

/* The place of the closing delimiter, or NULL. Braces nest, and a slash in a class is text. */
static const char *find_close(const char *text, char open, const char *close)
{
    int braces = 0;
    bool in_class = false;
    for (; *text; text++) {
        if (braces == 0 && !in_class && strncmp(text, close, strlen(close)) == 0)
            return text;
        if (*text == '\\' && text[1])
            text++;
        else if (open == '{' && is_one_of(*text, "{}"))
            braces += *text == '{' ? 1 : -1;
        else if (open == '/' && is_one_of(*text, "[]"))
            in_class = *text == '[';
    }
    return NULL;
}

/* Whether a literal opens at `at` and is closed. */
static bool find_at(const char *line, const char *at, struct found *found)
{
    const struct span before = span_between(line, at);
    const enum syntax syntax = syntax_opened_by(*at, before);
    if (syntax == NO_LITERAL)
        return false;

    char close[4] = {*at};
    if (*at == '{')
        close[0] = '}';
    else if (is_one_of(*at, "\"'`") && at[1] == *at && at[2] == *at) /* Python's triple quotes */
        memset(close, *at, 3);
    const char *body = at + strlen(close);
    const char *end = find_close(body, *at, close);
    if (!end)
        return false;
    *found = (struct found){syntax, before, span_between(body, end), span_of(end + strlen(close))};
    return true;
}

/* Counts the literals that look like patterns. Chooses the first of them, or else any literal. */
static int find_patterns(const char *text, struct flattening flattening, struct found *chosen)
{
    int patterns = 0;
    for (const char *at = text; *at; at++) {
        struct found found;
        const bool is_in_boards = *at == flattening.separator || memchr(flattening.marks, *at, 3);
        if (is_in_boards || !find_at(text, at, &found))
            continue;
        const bool is_pattern = span_has_any(found.body, "|.") && found.body.length > 3;
        if (is_pattern)
            patterns++;
        if (chosen->syntax == NO_LITERAL || (is_pattern && patterns == 1))
            *chosen = found;
        at = found.after.text - 1;
    }
    return patterns;
}

/* In "111|/1/" or "(?'a'1)", what looks like a literal is only part of a bare pattern. */
static bool is_part_of_bare_pattern(const struct found *found)
{
    const struct span before = strip_start(found->before, " \t\n(!");
    const char *bar = memchr(before.text, '|', before.length);
    const bool has_bar_before = bar && bar[1] != '|'; /* two bars are code's "or" */
    const bool has_bar_after = span_starts(found->after, "|") && !span_starts(found->after, "||");
    const bool starts_like_pattern = before.length && is_one_of(*before.text, "0123456789?[^\\");
    return has_bar_before || has_bar_after || starts_like_pattern;
}

/* ---- What it means ---- */

static uint32_t options_for(struct span flags)
{
    return (span_has(flags, 'i') ? PCRE2_CASELESS : 0) |
           (span_has(flags, 'm') ? PCRE2_MULTILINE : 0) |
           (span_has(flags, 's') ? PCRE2_DOTALL : 0) | (span_has(flags, 'x') ? PCRE2_EXTENDED : 0) |
           (span_has(flags, 'y') ? PCRE2_ANCHORED : 0);
}

static struct span letters_at(struct span text)
{
    return span_between(text.text, strip_start(text, "abcdefghijklmnopqrstuvwxyz").text);
}

/* The options that the code round a string gives it, as in re.match("...", s, re.I). */
static uint32_t options_round(const struct found *string)
{
    const struct span after = strip_start(string->after, ", \"'");
    uint32_t options = span_contains(string->before, "RegExp(")
                           ? AS_JAVASCRIPT | options_for(letters_at(after))
                           : 0;
    options |= span_contains(after, "re.I") ? PCRE2_CASELESS : 0;
    options |= span_contains(after, "re.S") || span_contains(after, "re.DOTALL") ? PCRE2_DOTALL : 0;
    options |=
        span_contains(after, "re.X") || span_contains(after, "re.VERBOSE") ? PCRE2_EXTENDED : 0;
    if (span_contains(string->before, "fullmatch(") || span_contains(string->before, ".matches("))
        return options | PCRE2_ANCHORED | PCRE2_ENDANCHORED;
    return span_contains(string->before, "re.match(") ? options | PCRE2_ANCHORED : options;
}

static uint32_t options_of(const struct found *found)
{
    const struct span flags = letters_at(found->after);
    if (found->syntax == STRING || found->syntax == RAW_STRING)
        return options_round(found);
    if (found->syntax == JAVASCRIPT && !span_has(flags, 'x')) /* JavaScript has no such flag */
        return options_for(flags) | AS_JAVASCRIPT;
    return options_for(flags);
}

/*
 * Copies the body, with a string's escapes undone. In a call's string "\\1" gives \1, but "\1"
 * gives a control code. That is the learner's mistake, so it is kept for the grade to show.
 */
static void copy_body(const struct found *found, char *end)
{
    const bool is_in_call = span_has(found->before, '(');
    const bool is_php = span_contains(found->before, "preg_") && ends_with(found->before, "(");
    for (const char *c = found->body.text; c < span_end(found->body); c++) {
        const bool is_escape = *c == '\\' && found->syntax == STRING;
        if (is_escape && is_in_call && !is_php && c[1] >= '1' && c[1] <= '7')
            *end++ = (char)(*++c - '0');
        else if (is_escape && is_one_of(c[1], "\\\"'"))
            *end++ = *++c;
        else
            *end++ = *c;
    }
    *end = '\0';
}

/* PHP keeps its slashes and flags inside the string, as in '/111/i'. */
static void remove_php_slashes(struct literal *literal)
{
    struct found inner;
    if (*literal->body != '/' || !find_at(literal->body, literal->body, &inner) ||
        letters_at(inner.after).length != inner.after.length)
        return;
    literal->options = options_for(inner.after);
    memmove(literal->body, inner.body.text, inner.body.length);
    literal->body[inner.body.length] = '\0';
}

const char *read_literal(const char *text, struct flattening flattening, struct literal *literal)
{
    struct found found = {.syntax = NO_LITERAL};
    const bool is_far_too_long = strlen(text) > 2 * (size_t)PATTERN_LIMIT;
    const int patterns = is_far_too_long ? 0 : find_patterns(text, flattening, &found);

    literal->was_in_code = found.syntax != NO_LITERAL && !is_part_of_bare_pattern(&found);
    if (!literal->was_in_code)
        found = (struct found){RAW_STRING, span_of(""), span_of(text), span_of("")};
    else if (patterns > 1)
        return "that line holds more than one pattern; give one at a time";
    if (found.body.length > PATTERN_LIMIT)
        return "it is longer than the limit of 16 KiB";

    copy_body(&found, literal->body);
    literal->options = options_of(&found);
    if (found.syntax == STRING && flattening.separator != '/')
        remove_php_slashes(literal);
    return NULL;
}

const char *describe_anchors(const struct literal *literal)
{
    if (literal->options & PCRE2_ENDANCHORED)
        return "the whole string";
    return literal->options & PCRE2_ANCHORED ? "at the start of the string" : NULL;
}
