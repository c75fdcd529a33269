#include "tool/pattern/languages.h"

#include "tool/base/escape.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <ctype.h>
#include <pcre2.h>

/* In JavaScript an unset group matches "", [] and [^] are classes, and \u is an escape. */
#define AS_JAVASCRIPT (PCRE2_MATCH_UNSET_BACKREF | PCRE2_ALLOW_EMPTY_CLASS | PCRE2_ALT_BSUX)

/* The letters and digits that mean the same after a backslash in every language. */
#define COMMON "dDwWsSbBnrt123456789"

static const struct {
    const char *name;
    uint32_t options;
    const char *escapes;  /* those that mean what they do in PCRE2, or NULL for all */
    const char *foreign;  /* a list of other syntax that does not */
    const char *in_class; /* the same, for syntax inside [ ] */
} LANGUAGES[] = {
    [NO_LANGUAGE] = {NULL, 0, COMMON, "", "[ &&"},
    [JAVASCRIPT] = {"JavaScript", AS_JAVASCRIPT, COMMON "kux", "", "[: [. [="},
    [PYTHON] = {"Python", 0, COMMON "AZx", "", "[: [. [="},
    [JAVA] = {"Java", 0, COMMON "AZzkx", "\\10 \\11 \\12 \\20 \\21 \\22", "[ &&"},
    [PERL] = {"Perl", 0, COMMON "AZzgkxK", "", ""},
    [PHP] = {"PHP", 0, NULL, "", ""},
    [RUBY] = {"Ruby", PCRE2_MULTILINE, COMMON "AZzkx", "}? }+ (?m (?i (?x (?-", "[ &&"},
};

/* ---- Kinds of literal ---- */

#define SIGNS ".-|()[]{}*+?^/ "
#define ALL NULL

/*
 * What a backslash does depends on the character after it. Some make an escape of the string's own:
 * "\\" is one backslash, and "\1" is a control code. Some pass through to the pattern, backslash
 * and all. Any other is refused.
 */
static const struct kind {
    enum language language;
    const char *prefixes, *quotes;
    const char *string_escapes, *passed_through;
    const char *interpolation; /* the signs that can put a value into the literal */
} KINDS[] = {
    /* A string that is in no call may be any language's, so it has only what they agree on. */
    {NO_LANGUAGE, "", "\"`", "\\\"nt", "", "$#@"},
    {NO_LANGUAGE, "", "'", "\\'nt", "", ""},
    {NO_LANGUAGE, "@", "\"", "", ALL, ""},

    {JAVASCRIPT, "", "/", "", ALL, ""},
    {JAVASCRIPT, "", "\"'", "\\\"'nt1234567", "", ""},
    {JAVASCRIPT, "", "`", "\\nt", "", "$"},
    {JAVASCRIPT, "String.raw", "`", "", ALL, "$"},
    {PYTHON, "", "\"'", "\\\"'nt1234567", "dDwWsSBAZ$" SIGNS, ""},
    {PYTHON, "b u", "\"'", "\\\"'nt1234567", "dDwWsSBAZ$" SIGNS, ""},
    {PYTHON, "f", "\"'", "\\\"'nt1234567", "dDwWsSBAZ$" SIGNS, "{}"},
    {PYTHON, "r R rb br", "\"'", "", ALL, ""},
    {PYTHON, "fr rf", "\"'", "", ALL, "{}"},
    {JAVA, "", "\"", "\\\"'nt1234567", "", ""},
    {PERL, "", "/", "", ALL, "$@"},
    {PERL, "m qr", "/{([<!#~", "", ALL, "$@"},
    {PHP, "", "'", "\\'", ALL, ""},
    {PHP, "", "\"", "\\\"nt1234567", "dDwWsSbB" SIGNS, "$"},
    {RUBY, "", "/", "", ALL, "#"},
    {RUBY, "%r", "/{!", "", ALL, "#"},
    {RUBY, "", "'", "\\'", ALL, ""},
    {RUBY, "", "\"", "\\\"nt", "", "#"},
};

/* The language that the code shows. With NO_LANGUAGE, the first row of KINDS that fits decides. */
static enum language language_of(const struct use *use)
{
    const struct token *token = use->pattern;
    if (use->language == NO_LANGUAGE && token->quote == '/' && !token->prefix.length)
        return span_has(token->flags, 'x') ? PERL : JAVASCRIPT; /* JavaScript has no x flag */
    return use->language;
}

static const struct kind *kind_of(const struct token *token, enum language language)
{
    for (const struct kind *kind = KINDS; kind < KINDS + sizeof KINDS / sizeof *KINDS; kind++) {
        const bool has_prefix =
            token->prefix.length ? span_is_listed(token->prefix, kind->prefixes) : !*kind->prefixes;
        if ((language == NO_LANGUAGE || language == kind->language) && has_prefix &&
            is_one_of(token->quote, kind->quotes))
            return kind;
    }
    return NULL;
}

/* A $ before a bar or a bracket is an anchor, and a # before a word starts a comment. */
static bool starts_interpolation(const struct kind *kind, const char *c)
{
    if (!is_one_of(*c, kind->interpolation))
        return false;
    if (*c == '$')
        return isalnum((unsigned char)c[1]) || is_one_of(c[1], "_{$.-+&[");
    return *c != '#' || is_one_of(c[1], "{$@");
}

static char undo_escape(char c)
{
    if (isdigit((unsigned char)c))
        return (char)(c - '0');
    if (c == 'n' || c == 't')
        return c == 'n' ? '\n' : '\t';
    return c;
}

static bool refuse_escape(const struct kind *kind, struct span escape, struct complaint *complaint)
{
    const char *name = LANGUAGES[kind->language].name;
    if (!name)
        return complain(complaint,
                        "languages read %s in a string in different ways; paste the call too",
                        quote(escape).text);
    return complain(complaint,
                    "in a %s string, %s does not reach the pattern as it is written; double the "
                    "backslash",
                    name, quote(escape).text);
}

/* Writes what the backslash at `c` and the character after it stand for. NULL if it is refused. */
static char *copy_escape(const struct kind *kind, const char *c, char *end,
                         struct complaint *complaint)
{
    const bool is_long_octal = isdigit((unsigned char)c[1]) && is_one_of(c[2], "01234567");
    if (is_one_of(c[1], kind->string_escapes) && !is_long_octal) {
        *end = undo_escape(c[1]);
        return end + 1;
    }
    if (kind->passed_through == ALL || is_one_of(c[1], kind->passed_through)) {
        memcpy(end, c, 2);
        return end + 2;
    }
    refuse_escape(kind, (struct span){c, is_long_octal ? 3 : 2}, complaint);
    return NULL;
}

/* Writes the literal's value. A "\1" that was meant for "\\1" is kept for the grade to show. */
static bool copy_value(const struct kind *kind, struct span body, char *end,
                       struct complaint *complaint)
{
    for (const char *c = body.text; c < span_end(body); c++) {
        if (starts_interpolation(kind, c))
            return complain(complaint, "it may have interpolation, at %s, and ttt runs no code",
                            quote(span_between(c, span_end(body))).text);
        if (*c == '\\' && c + 1 < span_end(body))
            end = copy_escape(kind, c++, end, complaint);
        else
            *end++ = *c;
        if (!end)
            return false;
    }
    *end = '\0';
    return true;
}

/* ---- Flags ---- */

static const struct flag {
    enum language language;
    uint32_t option;
    const char *names;
} FLAGS[] = {
    {JAVASCRIPT, 0, "g u d"},
    {JAVASCRIPT, PCRE2_CASELESS, "i"},
    {JAVASCRIPT, PCRE2_MULTILINE, "m"},
    {JAVASCRIPT, PCRE2_DOTALL, "s"},
    {JAVASCRIPT, PCRE2_ANCHORED, "y"},
    {PYTHON, 0, "0 re.A re.ASCII"},
    {PYTHON, PCRE2_CASELESS, "re.I re.IGNORECASE"},
    {PYTHON, PCRE2_MULTILINE, "re.M re.MULTILINE"},
    {PYTHON, PCRE2_DOTALL, "re.S re.DOTALL"},
    {PYTHON, PCRE2_EXTENDED, "re.X re.VERBOSE"},
    {JAVA, PCRE2_CASELESS, "Pattern.CASE_INSENSITIVE"},
    {JAVA, PCRE2_MULTILINE, "Pattern.MULTILINE"},
    {JAVA, PCRE2_DOTALL, "Pattern.DOTALL"},
    {PERL, 0, "g o"},
    {PERL, PCRE2_CASELESS, "i"},
    {PERL, PCRE2_MULTILINE, "m"},
    {PERL, PCRE2_DOTALL, "s"},
    {PERL, PCRE2_EXTENDED, "x"},
    {PHP, 0, "u"},
    {PHP, PCRE2_CASELESS, "i"},
    {PHP, PCRE2_MULTILINE, "m"},
    {PHP, PCRE2_DOTALL, "s"},
    {PHP, PCRE2_EXTENDED, "x"},
    {PHP, PCRE2_ANCHORED, "A"},
    {RUBY, PCRE2_CASELESS, "i"},
    {RUBY, PCRE2_DOTALL, "m"},
    {RUBY, PCRE2_EXTENDED, "x"},
};

static bool add_flag(enum language language, struct span name, struct literal *literal,
                     struct complaint *complaint)
{
    for (const struct flag *flag = FLAGS; flag < FLAGS + sizeof FLAGS / sizeof *FLAGS; flag++) {
        if (flag->language == language && span_is_listed(name, flag->names)) {
            literal->options |= flag->option;
            return true;
        }
    }
    return complain(complaint, "ttt does not know the flag %s in %s", quote(name).text,
                    LANGUAGES[language].name);
}

/* Flags like "gi". */
static bool add_letters(enum language language, struct span letters, struct literal *literal,
                        struct complaint *complaint)
{
    for (size_t i = 0; i < letters.length; i++) {
        const struct span letter = {letters.text + i, 1};
        if (span_has(span_after(letters, i + 1), *letter.text))
            return complain(complaint, "it has the flag %s twice", quote(letter).text);
        if (!add_flag(language, letter, literal, complaint))
            return false;
    }
    return true;
}

/* Flags like "re.I | re.X". */
static bool add_names(enum language language, struct span names, struct literal *literal,
                      struct complaint *complaint)
{
    for (;;) {
        const struct span bar = span_from(names, "|");
        const struct span name = strip_start(span_between(names.text, bar.text), " \t\r\n");
        if (!add_flag(language, strip_end(name, " \t\r\n,"), literal, complaint))
            return false;
        if (!bar.length)
            return true;
        names = span_after(bar, 1);
    }
}

/* PHP keeps the delimiters and the flags inside the string, as in '/111/i'. */
static bool unwrap_php(struct literal *literal, struct complaint *complaint)
{
    char *body = literal->body;
    const char *close = is_one_of(*body, "/#~!@%") ? find_close(span_of(body + 1), *body) : NULL;
    if (!close)
        return complain(complaint, "in PHP a pattern needs a delimiter at each end, and ttt knows "
                                   "only / # ~ ! @ and %%");
    if (!add_letters(PHP, span_of(close + 1), literal, complaint))
        return false;
    const size_t length = (size_t)(close - body - 1);
    memmove(body, body + 1, length);
    body[length] = '\0';
    return true;
}

static bool add_flags(enum language language, const struct use *use, struct literal *literal,
                      struct complaint *complaint)
{
    if (language == PHP)
        return unwrap_php(literal, complaint);
    if (!use->flags.text)
        return add_letters(language, use->pattern->flags, literal, complaint);
    if (language == JAVASCRIPT)
        return add_letters(language, use->flags, literal, complaint);
    return add_names(language, use->flags, literal, complaint);
}

/* ---- Syntax that the language and PCRE2 read differently ---- */

/* The item of a list like "[: &&" that the text starts with, or an empty span. */
static struct span item_at(struct span text, const char *list)
{
    for (size_t length = 1; length <= 3 && length <= text.length; length++) {
        if (span_is_listed((struct span){text.text, length}, list))
            return (struct span){text.text, length};
    }
    return (struct span){text.text, 0};
}

/* Braces like {,3} and { 3 } are a count in some languages and versions, and text in others. */
static struct span odd_count_at(struct span text)
{
    const struct span none = {text.text, 0};
    if (*text.text != '{')
        return none;
    const struct span close = strip_start(span_after(text, 1), "0123456789, ");
    if (!span_starts(close, "}"))
        return none;
    const struct span count = span_between(text.text, close.text + 1);
    return span_starts(count, "{,") || span_has(count, ' ') ? count : none;
}

/* What the text starts with, if PCRE2 may read it in another way. Otherwise an empty span. */
static struct span foreign_at(enum language language, struct span text, bool in_class)
{
    const char *escapes = LANGUAGES[language].escapes;
    const char next = text.text[1];
    if (*text.text == '\\' && escapes && isalnum((unsigned char)next) && !is_one_of(next, escapes))
        return (struct span){text.text, 2};
    if (in_class)
        return item_at(text, LANGUAGES[language].in_class);
    if (odd_count_at(text).length)
        return odd_count_at(text);
    return item_at(text, LANGUAGES[language].foreign);
}

static bool check_syntax(enum language language, const struct literal *literal,
                         struct complaint *complaint)
{
    bool in_class = false;
    for (struct span rest = span_of(literal->body); rest.length;) {
        const struct span foreign = foreign_at(language, rest, in_class);
        if (foreign.length)
            return complain(complaint,
                            "%s%s can mean something else in %s than in PCRE2, which ttt uses",
                            quote(foreign).text, in_class ? " in a class" : "",
                            literal->language ? literal->language : "its language");
        if (is_one_of(*rest.text, "[]"))
            in_class = *rest.text == '[';
        rest = span_after(rest, *rest.text == '\\' && rest.length > 1 ? 2 : 1);
    }
    return true;
}

bool translate(const struct use *use, struct literal *literal, struct complaint *complaint)
{
    const struct token *token = use->pattern;
    const struct kind *kind = kind_of(token, language_of(use));
    if (!kind)
        return complain(complaint, "ttt does not know a literal that opens with %s in this code",
                        quote(span_between(token->text.text, token->body.text)).text);

    const enum language language = kind->language;
    literal->language = LANGUAGES[language].name;
    literal->options = LANGUAGES[language].options | use->anchors;
    return copy_value(kind, token->body, literal->body, complaint) &&
           add_flags(language, use, literal, complaint) &&
           check_syntax(language, literal, complaint);
}
