#include "tool/pattern/named.h"

#include "tool/pattern/alternatives.h"

#include <ctype.h>

/* One step along a pattern's text. */
struct item {
    enum { CHARACTER, CLASS, NEGATED_CLASS, BAR, OTHER } kind;
    struct span text; /* the character, or what stands between a class's brackets */
};

/* Skips to just after the first of the characters `ends`. */
static void skip_through(struct span *rest, const char *ends)
{
    size_t length = 0;
    while (length < rest->length && !is_one_of(rest->text[length], ends))
        length++;
    *rest = span_after(*rest, length < rest->length ? length + 1 : length);
}

/* What follows a backslash: a sign that stands for itself, or else as in \d, \1 or \g{1}. */
static struct item take_escape(struct span *rest)
{
    const struct span escaped = {rest->text, 1};
    *rest = span_after(*rest, 1);
    if (is_one_of(*escaped.text, "gk") && (span_starts(*rest, "<") || span_starts(*rest, "{")))
        skip_through(rest, ">}");
    else if (is_one_of(*escaped.text, "gxu"))
        *rest = strip_start(*rest, "-0123456789");
    return (struct item){isalnum((unsigned char)*escaped.text) ? OTHER : CHARACTER, escaped};
}

static struct item take_item(struct span *rest)
{
    const struct span first = {rest->text, *rest->text == '[' ? atom_length(*rest) : 1};
    *rest = span_after(*rest, first.length);
    if (*first.text == '\\' && rest->length)
        return take_escape(rest);
    if (*first.text == '[') {
        const struct span inside = strip_end(span_after(first, 1), "]");
        return (struct item){span_starts(inside, "^") ? NEGATED_CLASS : CLASS, inside};
    }
    if (*first.text == '{')
        skip_through(rest, "}");
    else if (*first.text == '(' && span_starts(*rest, "?")) /* as in (?: or (?<name> or (?1) */
        skip_through(rest, ":=!>)");
    else if (*first.text == '#') /* most likely a comment */
        skip_through(rest, "\n");
    else if (!is_one_of(*first.text, ".^$*+?()"))
        return (struct item){*first.text == '|' ? BAR : CHARACTER, first};
    return (struct item){OTHER, first};
}

/* The dash of a range, as in [0-2], is not named. A letter is named in either case. */
static bool item_names(struct item item, char c)
{
    if (item.kind == OTHER || item.kind == BAR)
        return false;
    const char *text = item.text.text;
    for (size_t i = 0; i < item.text.length; i++) {
        const bool is_range = text[i] == '-' && i > 0 && i + 1 < item.text.length &&
                              isalnum((unsigned char)text[i - 1]);
        if (!is_range && tolower((unsigned char)text[i]) == tolower((unsigned char)c))
            return true;
    }
    return false;
}

bool names_character(struct span body, char c)
{
    while (body.length) {
        if (item_names(take_item(&body), c))
            return true;
    }
    return false;
}

/* Whose marks an item asks for. A class such as [012] or [^0] takes any mark, and asks for none. */
static int players_asked_for(struct item item, const char *marks)
{
    if (item.kind == NEGATED_CLASS || item_names(item, marks[TTT_EMPTY]))
        return NOBODY;
    return (item_names(item, marks[TTT_X]) ? TTT_X : NOBODY) |
           (item_names(item, marks[TTT_O]) ? TTT_O : NOBODY);
}

int named_player(struct span body, struct flattening flattening)
{
    int named = NOBODY;
    int since_bar = NOBODY;
    while (body.length) {
        const struct item item = take_item(&body);
        since_bar |= players_asked_for(item, flattening.marks);
        if (item.kind == BAR || !body.length) {
            if (since_bar == TTT_ANY)
                return NOBODY;
            named |= since_bar;
            since_bar = NOBODY;
        }
    }
    return named;
}
