#include "input/marks.h"

#include <ctype.h>
#include <strings.h>

/* Asks for a symbol to be drawn as an emoji. Keyboards differ on whether they add it. */
static const char EMOJI_STYLE[] = "\uFE0F";
enum { EMOJI_STYLE_LENGTH = sizeof EMOJI_STYLE - 1 };

static struct span without_suffix(struct span text, const char *suffix)
{
    size_t length = strlen(suffix);
    if (text.length > length && span_starts(span_after(text, text.length - length), suffix))
        text.length -= length;
    return text;
}

/* "1.", "1.0" and NumPy's "1.000e+00" all become "1". Other text is left alone. */
static struct span whole_number(struct span text)
{
    struct span number = strip_end(without_suffix(text, "e+00"), "0");
    struct span digits = without_suffix(number, ".");
    struct span magnitude = span_after(digits, span_starts(digits, "-"));
    bool has_point = digits.length < number.length;
    return has_point && magnitude.length == 1 && isdigit((unsigned char)*magnitude.text) ? digits
                                                                                         : text;
}

static struct span canonical(struct span text)
{
    if (text.length == 1 && *text.text != ' ')
        return text;
    return span_is_all(text, " ") ? (struct span){text.text, 0}
                                  : whole_number(without_suffix(text, EMOJI_STYLE));
}

static bool equal_in_any_case(struct span a, struct span b)
{
    return a.length == b.length && strncasecmp(a.text, b.text, a.length) == 0;
}

bool parse_marks(const char *text, struct marks *marks)
{
    static const int order[] = {TTT_X, TTT_O, TTT_EMPTY};
    marks->custom = true;
    for (int i = 0; i < 3; i++) {
        const char *end = text + strcspn(text, ",");
        if (*end != (i < 2 ? ',' : '\0'))
            return false;
        marks->names[order[i]] = canonical(trim(span_between(text, end)));
        text = end + 1;
    }
    const struct span *names = marks->names;
    return names[TTT_X].length && names[TTT_O].length && !span_equals(names[0], names[1]) &&
           !span_equals(names[0], names[2]) && !span_equals(names[1], names[2]);
}

static struct mark read_custom(const struct marks *marks, struct span text)
{
    struct mark mark = {NO_MARK, 'x', 0};
    int exact = NO_MARK;
    for (int cell = 0; cell < 3; cell++) {
        if (span_equals(text, marks->names[cell]))
            exact = cell;
        if (equal_in_any_case(text, marks->names[cell]))
            mark.cell = cell;
    }
    if (exact != NO_MARK) /* the marks may differ only in case */
        mark.cell = exact;
    if (mark.cell == TTT_EMPTY)
        mark.spelling = text.length ? '.' : ' ';
    return mark;
}

struct mark read_mark(const struct marks *marks, struct span text)
{
    text = canonical(text);
    if (marks->custom)
        return read_custom(marks, text);
    if (!text.length)
        return (struct mark){TTT_EMPTY, 'x', ' '};
    if (text.length == 4 &&
        (!strncasecmp(text.text, "null", 4) || !strncasecmp(text.text, "none", 4)))
        return (struct mark){TTT_EMPTY, 'x', 'n'};

    switch (text.length == 1 ? *text.text : '?') {
    case '0': return (struct mark){TTT_EMPTY, '1', '0'};
    case '1': return (struct mark){TTT_X, '1', 0};
    case '2': return (struct mark){TTT_O, '1', 0};
    case 'x':
    case 'X': return (struct mark){TTT_X, 'x', 0};
    case 'o':
    case 'O': return (struct mark){TTT_O, 'x', 0};
    case 'b':
    case 'B': return (struct mark){TTT_EMPTY, 'x', 'b'};
    case '.':
    case '_':
    case '-': return (struct mark){TTT_EMPTY, 'x', *text.text};
    default: return (struct mark){NO_MARK, 0, 0};
    }
}

struct span take_cell(const struct marks *marks, struct span *text)
{
    const struct span whole = *text;
    take_character(text);
    for (int cell = 0; marks->custom && cell < 3; cell++) {
        struct span name = marks->names[cell];
        if (name.length > whole.length - text->length && name.length <= whole.length &&
            equal_in_any_case(name, (struct span){whole.text, name.length}))
            *text = span_after(whole, name.length);
    }
    if (span_starts(*text, EMOJI_STYLE))
        *text = span_after(*text, EMOJI_STYLE_LENGTH);
    return span_between(whole.text, text->text);
}
