#include "tool/pattern/alternatives.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdlib.h>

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
    for (;;) {
        const struct span alternative = take_alternative(literal, &body);
        if (!alternative.length)
            return true;
        if (!body.length)
            return span_end(alternative) < body.text; /* the pattern ends in a bar */
    }
}

size_t atom_length(struct span text)
{
    struct span rest = span_after(text, *text.text == '\\' && text.length > 1 ? 2 : 1);
    if (*text.text != '[')
        return text.length - rest.length;
    while (rest.length && *rest.text != ']') {
        const struct span name_end = span_from(rest, ":]");
        if (span_starts(rest, "[:") && name_end.length) /* as in [[:digit:]] */
            rest = span_after(name_end, 2);
        else
            rest = span_after(rest, *rest.text == '\\' && rest.length > 1 ? 2 : 1);
    }
    return rest.length ? text.length - rest.length + 1 : text.length;
}

/* 1 for an opening bracket, -1 for a closing one, and otherwise 0. */
static int depth_change(char c)
{
    return c == '(' ? 1 : c == ')' ? -1 : 0;
}

static bool starts_look_around(struct span text)
{
    return span_starts(text, "(?=") || span_starts(text, "(?!") || span_starts(text, "(?<=") ||
           span_starts(text, "(?<!");
}

bool is_in_look_around(struct span alternative, const char *at)
{
    int depth = 0;
    for (struct span rest = alternative; rest.length && rest.text < at;) {
        if (depth != 0 || starts_look_around(rest))
            depth += depth_change(*rest.text);
        rest = span_after(rest, atom_length(rest));
    }
    return depth > 0;
}

/* The n of a "{n}" that comes next, 1 if none does, or 0 for any other count. */
static long take_count(struct span *text)
{
    if (!span_starts(*text, "{"))
        return 1;
    const struct span rest = strip_start(span_after(*text, 1), "0123456789");
    const long count = span_starts(rest, "}") ? strtol(text->text + 1, NULL, 10) : 0;
    *text = rest.length ? span_after(rest, 1) : rest;
    return count < TTT_FLAT_SIZE ? count : 0;
}

/* Whether a character of a pattern is a dot, or a mark that simply stands for itself. */
static bool is_mark_or_dot(char c)
{
    return c > ' ' && c <= '~' && !is_one_of(c, "\\^$[]()*+?{}|#");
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
        const char c = *text.text;
        text = span_after(text, span_starts(text, "(?:") ? 3 : 1);
        if (c == '(' && !in_group) {
            in_group = true;
            group_start = length;
            continue;
        }

        long start = length; /* of what a count that comes next would repeat */
        if (c == ')' && in_group) {
            in_group = false;
            start = group_start;
        } else if (is_mark_or_dot(c) && length + 1 < TTT_FLAT_SIZE) {
            stencil[length++] = c;
        } else {
            return 0;
        }
        length = repeat_from(stencil, start, length, take_count(&text));
        if (length == 0)
            return 0;
    }
    return (int)length;
}
