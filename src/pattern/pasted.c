#include "pattern/pasted.h"

#include "text/span.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <ctype.h>
#include <pcre2.h>

/* An unset group matches nothing, [] and [^] are classes, and \u is an escape. */
static const uint32_t AS_JAVASCRIPT =
    PCRE2_MATCH_UNSET_BACKREF | PCRE2_ALLOW_EMPTY_CLASS | PCRE2_ALT_BSUX;

struct found {
    enum { STRING, RAW_STRING, JAVASCRIPT, PERL } kind;
    struct span before, body, after;
};

static bool ends_with(struct span text, const char *end)
{
    return text.length >= strlen(end) &&
           span_starts(span_after(text, text.length - strlen(end)), end);
}

static bool holds(struct span text, const char *part)
{
    while (text.length && !span_starts(text, part))
        text = span_after(text, 1);
    return text.length > 0;
}

static bool ends_with_word(struct span text, const char *word)
{
    const size_t start = text.length - strlen(word);
    return ends_with(text, word) && (!start || !isalnum((unsigned char)text.text[start - 1]));
}

/* The place of the closing delimiter, or NULL. Braces nest, and a slash in a class is text. */
static const char *find_close(const char *text, char open, const char *close)
{
    int depth = 0;
    for (; *text; text++) {
        if (!depth && strncmp(text, close, strlen(close)) == 0)
            return text;
        if (*text == '\\' && text[1])
            text++;
        else if (open == '{')
            depth += (*text == '{') - (*text == '}');
        else if (open == '/' && is_one_of(*text, "[]"))
            depth = *text == '[';
    }
    return NULL;
}

/* Whether a literal opens at `at` and is closed. */
static bool find_at(const char *line, const char *at, struct found *found)
{
    const struct span before = span_between(line, at);
    const struct span code = strip_end(before, " \t\n");
    const bool is_perl =
        ends_with_word(before, "m") || ends_with_word(before, "qr") || ends_with(before, "%r");
    char close[4] = {*(*at == '{' ? "}" : at)};
    if (is_one_of(*at, "\"'`")) {
        if (at[1] == *at && at[2] == *at)
            memset(close, *at, 3);
        const bool is_raw =
            before.length && is_one_of(at[-1], "rR@") && !ends_with_word(before, "expr");
        found->kind = is_raw || *at == '`' ? RAW_STRING : STRING;
    } else if (is_perl ? is_one_of(*at, "/{!#") : *at == '/' && ends_with(code, "~")) {
        found->kind = PERL;
    } else if (*at == '/' && (!code.length || is_one_of(span_end(code)[-1], "(=,:!&|?{;>[") ||
                              ends_with_word(code, "return") || ends_with_word(code, "if"))) {
        found->kind = JAVASCRIPT;
    } else {
        return false;
    }
    const char *end = find_close(at + strlen(close), *at, close);
    if (end) {
        found->before = before;
        found->body = span_between(at + strlen(close), end);
        found->after = span_of(end + strlen(close));
    }
    return end != NULL;
}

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

/* What the code round a string does to it. */
static uint32_t options_round(const struct found *string)
{
    const struct span after = strip_start(string->after, ", \"'");
    uint32_t options =
        holds(string->before, "RegExp(") ? AS_JAVASCRIPT | options_for(letters_at(after)) : 0;
    options |= holds(after, "re.I") ? PCRE2_CASELESS : 0;
    options |= holds(after, "re.S") || holds(after, "re.DOTALL") ? PCRE2_DOTALL : 0;
    options |= holds(after, "re.X") || holds(after, "re.VERBOSE") ? PCRE2_EXTENDED : 0;
    if (holds(string->before, "fullmatch(") || holds(string->before, ".matches("))
        return options | PCRE2_ANCHORED | PCRE2_ENDANCHORED;
    return holds(string->before, "re.match(") ? options | PCRE2_ANCHORED : options;
}

/* In a call's string, "\\1" is \1, but "\1" is a control code: a mistake that must not be mended.
 */
static void copy_string(const struct found *string, char *end)
{
    const bool has_octal = span_has(string->before, '(') &&
                           !(holds(string->before, "preg_") && ends_with(string->before, "("));
    for (const char *c = string->body.text; c < span_end(string->body); c++) {
        const bool is_escape = *c == '\\' && string->kind == STRING;
        if (is_escape && has_octal && c[1] >= '1' && c[1] <= '7')
            *end++ = (char)(*++c - '0');
        else
            *end++ = *(is_escape && is_one_of(c[1], "\\\"'") ? ++c : c);
    }
    *end = '\0';
}

/* Counts the literals that look like patterns, and leaves the first of them, or else any other. */
static int find_patterns(const char *text, struct flattening flattening, struct found *chosen)
{
    int count = 0;
    for (const char *at = text; *at; at++) {
        struct found found;
        if (*at == flattening.separator || memchr(flattening.marks, *at, 3) ||
            !find_at(text, at, &found))
            continue;
        const bool is_pattern = span_has_any(found.body, "|.") && found.body.length > 3;
        if (is_pattern ? !count : !chosen->body.text)
            *chosen = found;
        count += is_pattern;
        at = found.after.text - 1;
    }
    return count;
}

const char *read_literal(const char *text, struct flattening flattening, struct literal *literal)
{
    struct found found = {.kind = RAW_STRING};
    const int count =
        strlen(text) > 2 * (size_t)PATTERN_LIMIT ? 0 : find_patterns(text, flattening, &found);

    /* In "111|/1/" or "(?'a'1)" the delimiters are part of a bare pattern. */
    const struct span code = strip_start(found.before, " \t\n(!");
    const char *bar = code.length ? memchr(code.text, '|', code.length) : NULL;
    literal->was_wrapped =
        found.body.text && !(bar && bar[1] != '|') &&
        !(code.length && (isdigit((unsigned char)*code.text) || is_one_of(*code.text, "?[^\\"))) &&
        !(span_starts(found.after, "|") && !span_starts(found.after, "||"));
    if (!literal->was_wrapped)
        found = (struct found){
            .kind = RAW_STRING, .before = span_of(""), .body = span_of(text), .after = span_of("")};
    else if (count > 1)
        return "that line holds more than one pattern; give one at a time";
    if (found.body.length > PATTERN_LIMIT)
        return "it is longer than the limit of 16 KiB";
    copy_string(&found, literal->body);

    /* PHP keeps its slashes and flags inside the string. */
    struct found inner;
    if (found.kind == STRING && *literal->body == '/' && flattening.separator != '/' &&
        find_at(literal->body, literal->body, &inner) &&
        letters_at(inner.after).length == inner.after.length) {
        literal->options = options_for(inner.after);
        memmove(literal->body, inner.body.text, inner.body.length);
        literal->body[inner.body.length] = '\0';
        return NULL;
    }
    const struct span flags = letters_at(found.after);
    literal->options = found.kind <= RAW_STRING ? options_round(&found) : options_for(flags);
    literal->options |= found.kind == JAVASCRIPT && !span_has(flags, 'x') ? AS_JAVASCRIPT : 0;
    return NULL;
}
