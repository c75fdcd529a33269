#include "pattern/parts.h"

#include <stdlib.h>

/* The length of what the text starts with: an escape, a class or one character. */
static size_t atom_length(struct span text)
{
    size_t length = *text.text == '\\' ? 2 : 1;
    while (*text.text == '[' && length < text.length && text.text[length - 1] != ']')
        length += text.text[length] == '\\' ? 2 : 1;
    return length < text.length ? length : text.length;
}

struct span take_alternative(struct span *body)
{
    struct span rest = *body;
    for (int depth = 0; rest.length && (*rest.text != '|' || depth);
         rest = span_after(rest, atom_length(rest)))
        depth += (*rest.text == '(') - (*rest.text == ')');
    const struct span alternative = span_between(body->text, rest.text);
    *body = span_after(rest, rest.length > 0);
    return alternative;
}

bool is_in_look_around(struct span rest, const char *at)
{
    int depth = 0;
    for (; rest.length && rest.text < at; rest = span_after(rest, atom_length(rest))) {
        if (depth || span_starts(rest, "(?=") || span_starts(rest, "(?!") ||
            span_starts(rest, "(?<=") || span_starts(rest, "(?<!"))
            depth += (*rest.text == '(') - (*rest.text == ')');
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
    *text = span_after(rest, rest.length > 0);
    return count < TTT_FLAT_SIZE ? count : 0;
}

int make_stencil(struct span text, char stencil[TTT_FLAT_SIZE])
{
    long length = 0;
    long group = -1; /* where the open one starts; they do not nest */
    while (text.length) {
        const char c = *text.text;
        text = span_after(text, span_starts(text, "(?:") ? 3 : 1);
        if (c == '(' && group < 0) {
            group = length;
            continue;
        }
        const bool ends_group = c == ')' && group >= 0;
        const long start = ends_group ? group : length;
        if (!ends_group &&
            (is_one_of(c, "\\^$[]()*+?{}| ") || c < ' ' || c > '~' || length + 1 >= TTT_FLAT_SIZE))
            return 0;
        if (ends_group)
            group = -1;
        else
            stencil[length++] = c;
        const long unit = length - start;
        const long end = start + take_count(&text) * unit;
        if (end <= start || end >= TTT_FLAT_SIZE)
            return 0;
        for (; length < end; length++)
            stencil[length] = stencil[length - unit];
    }
    return (int)length;
}
