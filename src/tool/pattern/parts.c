#include "tool/pattern/parts.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <ctype.h>
#include <pcre2.h>
#include <stdlib.h>

static const char DIGITS[] = "0123456789";

/* ---- Parts. Each function here that skips is given the text after a part's first byte. ---- */

/* Skips to just after the first of the characters `ends`. */
static struct span skip_through(struct span rest, const char *ends)
{
    while (rest.length && !is_one_of(*rest.text, ends))
        rest = span_after(rest, 1);
    return rest.length ? span_after(rest, 1) : rest;
}

static struct span skip_escape(struct span rest)
{
    const char first = *rest.text;
    rest = span_after(rest, 1);
    if (is_one_of(first, "gkopPx") && (span_starts(rest, "<") || span_starts(rest, "{")))
        return skip_through(rest, ">}");
    if (first == 'g' && span_starts(rest, "-"))
        rest = span_after(rest, 1);
    return is_one_of(first, "gxu0123456789") ? strip_start(rest, DIGITS) : rest;
}

static struct span skip_class(struct span rest)
{
    while (rest.length && *rest.text != ']') {
        if (span_starts(rest, "[:") && span_contains(rest, ":]")) /* as in [[:digit:]] */
            rest = span_after(span_from(rest, ":]"), 2);
        else
            rest = span_after(rest, *rest.text == '\\' && rest.length > 1 ? 2 : 1);
    }
    return skip_through(rest, "]");
}

static struct span skip_part(char first, struct span rest)
{
    if (first == '\\' && rest.length)
        return skip_escape(rest);
    if (first == '[')
        return skip_class(rest);
    if (first == '{')
        return skip_through(rest, "}");
    if (first == '(' && span_starts(rest, "?"))
        return skip_through(rest, ":=!>)");
    return rest;
}

/* The number that some text starts with, or 0. */
static long number_in(struct span text)
{
    return text.length && is_one_of(*text.text, DIGITS) ? strtol(text.text, NULL, 10) : 0;
}

static struct part read_escape(struct span text)
{
    const long group = number_in(strip_start(span_after(text, 1), "g{"));
    if (group > 0 && !span_starts(text, "\\0")) /* which starts a code in octal */
        return (struct part){BACK_REFERENCE, text, group};
    const bool is_sign = text.length == 2 && !isalnum((unsigned char)text.text[1]);
    return (struct part){is_sign ? CHARACTER : OTHER_PART, text, 0};
}

struct part take_part(struct span *rest)
{
    const char *start = rest->text;
    *rest = skip_part(*start, span_after(*rest, 1));
    const struct span text = span_between(start, rest->text);
    switch (*start) {
    case '\\': return read_escape(text);
    case '.': return (struct part){DOT, text, 0};
    case '[': return (struct part){CLASS, text, 0};
    case '{': return (struct part){REPEAT_COUNT, text, number_in(span_after(text, 1))};
    case '(': return (struct part){span_has(text, ')') ? OTHER_PART : OPENING, text, 0};
    case ')': return (struct part){CLOSING, text, 0};
    case '|': return (struct part){BAR, text, 0};
    default: return (struct part){is_one_of(*start, "^$*+?") ? OTHER_PART : CHARACTER, text, 0};
    }
}

/* ---- Alternatives ---- */

/*
 * A bar may also be in a group, a class, a comment or a quotation. To find out, end the pattern
 * with a closing bracket in the bar's place. Only outside all of those is that bracket unmatched.
 */
static bool is_top_level_bar(const struct literal *literal, const char *bar)
{
    char text[PATTERN_LIMIT];
    const size_t length = (size_t)(bar - literal->body);
    memcpy(text, literal->body, length);
    text[length] = ')';
    int error = 0;
    size_t offset = 0;
    pcre2_code_free(
        pcre2_compile((PCRE2_SPTR)text, length + 1, literal->options, &error, &offset, NULL));
    return error == PCRE2_ERROR_UNMATCHED_CLOSING_PARENTHESIS;
}

struct span take_alternative(const struct literal *literal, struct span *rest)
{
    struct span bar = span_from(*rest, "|");
    while (bar.length && !is_top_level_bar(literal, bar.text))
        bar = span_from(span_after(bar, 1), "|");
    const struct span alternative = span_between(rest->text, bar.text);
    *rest = bar.length ? span_after(bar, 1) : bar;
    return alternative;
}

bool has_empty_alternative(const struct literal *literal)
{
    struct span body = span_of(literal->body);
    if (!body.length) /* with no bar, it has no alternatives */
        return false;
    for (;;) {
        const struct span alternative = take_alternative(literal, &body);
        if (!alternative.length)
            return true;
        if (!body.length)
            return span_end(alternative) < body.text; /* the pattern ends in a bar */
    }
}

bool is_in_look_around(struct span alternative, const char *at)
{
    int depth = 0;
    for (struct span rest = alternative; rest.length && rest.text < at;) {
        const struct part part = take_part(&rest);
        if (part.kind == OPENING && (depth > 0 || span_is_listed(part.text, "(?= (?! (?<= (?<!")))
            depth++;
        else if (part.kind == CLOSING && depth > 0)
            depth--;
    }
    return depth > 0;
}

/* ---- Stencils ---- */

/* The n of a "{n}" that comes next, 1 if no count does, or 0 for any other count. */
static long take_exact_count(struct span *rest)
{
    if (!span_starts(*rest, "{"))
        return 1;
    const struct part count = take_part(rest);
    const bool is_exact = span_equals(strip_start(span_after(count.text, 1), DIGITS), span_of("}"));
    return is_exact && count.number < TTT_FLAT_SIZE ? count.number : 0;
}

/* Under some flags a space or a # is not matched, so neither counts as a mark. */
static bool is_mark_or_dot(struct part part)
{
    const char c = *part.text.text;
    return part.kind == DOT ||
           (part.kind == CHARACTER && c > ' ' && c <= '~' && !is_one_of(c, "\\]}#"));
}

/* Repeats the stencil from `start` on, to `count` copies. Returns the new length, or 0. */
static long repeat_from(char *stencil, long start, long length, long count)
{
    const long unit = length - start;
    const long end = start + count * unit;
    if (end <= start || end >= TTT_FLAT_SIZE)
        return 0;
    for (long i = length; i < end; i++)
        stencil[i] = stencil[i - unit];
    return end;
}

int make_stencil(struct span text, char stencil[TTT_FLAT_SIZE])
{
    long length = 0;
    bool in_group = false; /* groups within groups are not followed */
    long group_start = 0;
    while (text.length) {
        const struct part part = take_part(&text);
        if (span_is_listed(part.text, "( (?:") && !in_group) {
            in_group = true;
            group_start = length;
            continue;
        }

        long start = length; /* of what a count that comes next would repeat */
        if (part.kind == CLOSING && in_group) {
            in_group = false;
            start = group_start;
        } else if (is_mark_or_dot(part) && length + 1 < TTT_FLAT_SIZE) {
            stencil[length++] = *part.text.text;
        } else {
            return 0;
        }
        length = repeat_from(stencil, start, length, take_exact_count(&text));
        if (length == 0)
            return 0;
    }
    return (int)length;
}

/* ---- The characters that it names, which show what it was written for ---- */

/* A # is taken to start a comment, as it does under the flag x. That names nothing. */
static struct part take_part_or_comment(struct span *rest)
{
    struct part part = take_part(rest);
    if (*part.text.text == '#') {
        *rest = skip_through(*rest, "\n");
        part.kind = OTHER_PART;
    }
    return part;
}

/* The dash of a range, as in [0-2], is not named. A letter is named in either case. */
static bool part_names(struct part part, char c)
{
    if (part.kind != CHARACTER && part.kind != CLASS)
        return false;
    const struct span inside = part.kind == CLASS ? strip_end(span_after(part.text, 1), "]")
                                                  : span_after(part.text, part.text.length - 1);
    const char *text = inside.text;
    for (size_t i = 0; i < inside.length; i++) {
        const bool is_range =
            text[i] == '-' && i > 0 && i + 1 < inside.length && isalnum((unsigned char)text[i - 1]);
        if (!is_range && tolower((unsigned char)text[i]) == tolower((unsigned char)c))
            return true;
    }
    return false;
}

bool names_character(struct span body, char c)
{
    while (body.length) {
        if (part_names(take_part_or_comment(&body), c))
            return true;
    }
    return false;
}

/* Whose marks a part asks for. A class such as [012] or [^0] takes any mark, and asks for none. */
static int players_asked_for(struct part part, const char *marks)
{
    if (span_starts(part.text, "[^") || part_names(part, marks[TTT_EMPTY]))
        return NOBODY;
    return (part_names(part, marks[TTT_X]) ? TTT_X : NOBODY) |
           (part_names(part, marks[TTT_O]) ? TTT_O : NOBODY);
}

int named_player(struct span body, struct flattening flattening)
{
    int named = NOBODY;
    int since_bar = NOBODY;
    while (body.length) {
        const struct part part = take_part_or_comment(&body);
        since_bar |= players_asked_for(part, flattening.marks);
        if (part.kind == BAR || !body.length) {
            if (since_bar == TTT_ANY)
                return NOBODY;
            named |= since_bar;
            since_bar = NOBODY;
        }
    }
    return named;
}
