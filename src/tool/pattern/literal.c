#include "tool/pattern/literal.h"

#include "tool/base/escape.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <ctype.h>
#include <pcre2.h>
#include <stdarg.h>

bool complain(struct complaint *complaint, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(complaint->message, sizeof complaint->message, format, arguments);
    va_end(arguments);
    complaint->at = NULL;
    return false;
}

bool is_sticky(const struct literal *literal)
{
    return literal->options & PCRE2_ANCHORED;
}

void remove_stickiness(struct literal *literal)
{
    literal->options &= ~PCRE2_ANCHORED;
}

#define SPACES " \t\r\n"

/* ---- /.../flags ---- */

struct language {
    const char *name, *flags;
    uint32_t options;
    const char *escapes; /* the letters and digits that mean after a backslash what PCRE2's do */
};

#define COMMON_ESCAPES "dDwWsSbBnrtkx123456789"

/* In JavaScript an unset group matches "", [] and [^] are classes, and \u is an escape. */
static const struct language JAVASCRIPT = {
    "JavaScript", "gimsuyd", PCRE2_MATCH_UNSET_BACKREF | PCRE2_ALLOW_EMPTY_CLASS | PCRE2_ALT_BSUX,
    COMMON_ESCAPES "u"};

/* For a pattern with the flag x, which JavaScript lacks. */
static const struct language PERL = {"Perl", "gimosx", 0, COMMON_ESCAPES "AZzgK"};

static uint32_t option_for(char flag)
{
    switch (flag) {
    case 'i': return PCRE2_CASELESS;
    case 'm': return PCRE2_MULTILINE;
    case 's': return PCRE2_DOTALL;
    case 'x': return PCRE2_EXTENDED;
    case 'y': return PCRE2_ANCHORED;
    default: return 0;
    }
}

/* A place in a pattern. An escape such as \] is passed in one step. */
struct cursor {
    struct span rest;
    bool in_class;
};

static void step(struct cursor *at)
{
    const char c = *at->rest.text;
    if (c == '[' || c == ']')
        at->in_class = c == '[';
    at->rest = span_after(at->rest, c == '\\' && at->rest.length > 1 ? 2 : 1);
}

/* Whether the text is "/body/flags", with perhaps a semicolon after it. */
static bool cut_at_slashes(const char *text, struct flattening flattening, struct span *body,
                           struct span *flags)
{
    const struct span whole = strip_end(strip_start(span_of(text), SPACES), SPACES ";");
    if (!span_starts(whole, "/"))
        return false;
    struct cursor at = {span_after(whole, 1), false};
    while (at.rest.length && (*at.rest.text != '/' || at.in_class))
        step(&at);
    if (!at.rest.length)
        return false;
    *body = span_between(whole.text + 1, at.rest.text);
    *flags = span_after(at.rest, 1);

    /* Where slashes part the rows, /111/ is a row between two others. Only /111/g has flags. */
    const bool has_flags = flags->length && !is_in_boards(*flags->text, flattening);
    return span_is_all(*flags, "abcdefghijklmnopqrstuvwxyz") &&
           (has_flags || !is_in_boards('/', flattening));
}

/* Whether the next two characters could mean something else in the language than in PCRE2. */
static bool is_foreign(const struct language *language, struct cursor at)
{
    const char first = at.rest.text[0];
    const char second = at.rest.text[1];
    if (first == '\\')
        return isalnum((unsigned char)second) && !is_one_of(second, language->escapes);
    if (language == &PERL) /* a variable */
        return first == '@' || (first == '$' && (isalnum((unsigned char)second) || second == '{'));
    return at.in_class && first == '[' && is_one_of(second, ":.="); /* as in [[:digit:]] */
}

static bool read_as_its_language(struct span flags, struct literal *literal,
                                 struct complaint *complaint)
{
    const struct language *language = span_has(flags, 'x') ? &PERL : &JAVASCRIPT;
    literal->language = language->name;
    literal->options = language->options;
    for (; flags.length; flags = span_after(flags, 1)) {
        const char flag = *flags.text;
        if (!is_one_of(flag, language->flags))
            return complain(complaint, "ttt does not know the flag '%c' in %s", flag,
                            language->name);
        if (span_has(span_after(flags, 1), flag))
            return complain(complaint, "it has the flag '%c' twice", flag);
        literal->options |= option_for(flag);
    }
    for (struct cursor at = {span_of(literal->body), false}; at.rest.length; step(&at)) {
        if (at.rest.length > 1 && is_foreign(language, at))
            return complain(complaint,
                            "%s can mean something else in %s than in PCRE2, which ttt uses",
                            quote((struct span){at.rest.text, 2}).text, language->name);
    }
    return true;
}

/* ---- What is refused ---- */

/* What Perl's m{111} or Ruby's %r{111} has round the pattern counts as quotes too. */
static struct span find_perls_quotes(const char *text, struct flattening flattening)
{
    static const char *const openers[] = {"m{", "m!", "m#", "qr{", "qr!", "qr#", "%r{", "%r!"};
    for (size_t i = 0; i < sizeof openers / sizeof *openers; i++) {
        const char *opener = strstr(text, openers[i]);
        if (!opener || is_in_boards(*opener, flattening))
            continue;
        const char *open = opener + strlen(openers[i]) - 1;
        const char *close = strrchr(open + 1, *open == '{' ? '}' : *open);
        if (close)
            return span_between(open, close + 1);
    }
    return (struct span){NULL, 0};
}

/* A pair of quotes or slashes is taken for code. A refusal is safe, so the rule can be rough. */
static bool has_no_code(const char *text, struct flattening flattening, struct complaint *complaint)
{
    struct span longest = find_perls_quotes(text, flattening); /* with its quotes */
    for (const char *open = text; (open = strpbrk(open, "/\"'`")); open++) {
        const char *close = is_in_boards(*open, flattening) ? NULL : strchr(open + 1, *open);
        if (close && (size_t)(close + 1 - open) > longest.length)
            longest = span_between(open, close + 1);
        open = close ? close : open;
    }
    if (!longest.length)
        return true;
    return complain(complaint,
                    "it looks like code round the pattern %s; give that alone, or grade the whole "
                    "file, as in 'ttt grade solution.js'%s",
                    escape(span_between(longest.text + 1, span_end(longest) - 1)).text,
                    *longest.text == '/' ? ". If slashes part the rows, give --separator /" : "");
}

/* "{ ,3}" as "{0,3}". */
static struct phrase respell_count(struct span count)
{
    struct phrase plain = {""};
    for (size_t i = 0, length = 0; i < count.length && length + 2 < sizeof plain.text; i++) {
        if (count.text[i] == ',' && length == 1)
            plain.text[length++] = '0';
        if (!is_one_of(count.text[i], " \t"))
            plain.text[length++] = count.text[i];
    }
    return plain;
}

/* From PCRE2 10.43 on, {,3} and {3, 3} are counts. Before that they are plain text. */
static bool has_plain_counts(const char *body, struct complaint *complaint)
{
    for (struct cursor at = {span_of(body), false}; at.rest.length; step(&at)) {
        const char *open = at.rest.text;
        if (*open != '{' || at.in_class)
            continue;
        const struct span count = {open, 2 + strspn(open + 1, "0123456789, \t")};
        const bool is_count = span_end(count)[-1] == '}' && span_has_any(count, "0123456789");
        if (is_count && !span_equals(count, span_of(respell_count(count).text)))
            return complain(complaint,
                            "%s is a count in some versions of PCRE2, and text in others; write %s",
                            quote(count).text, respell_count(count).text);
    }
    return true;
}

bool read_literal(const char *text, struct flattening flattening, struct literal *literal,
                  struct complaint *complaint)
{
    struct span body;
    struct span flags;
    const bool has_slashes = cut_at_slashes(text, flattening, &body, &flags);
    if (!has_slashes)
        body = span_of(text);
    *literal = (struct literal){.language = NULL};
    if (body.length > PATTERN_LIMIT)
        return complain(complaint, "it is longer than the limit of 16 KiB");
    memcpy(literal->body, body.text, body.length);

    const bool is_read = has_slashes ? read_as_its_language(flags, literal, complaint)
                                     : has_no_code(text, flattening, complaint);
    return is_read && has_plain_counts(literal->body, complaint);
}
