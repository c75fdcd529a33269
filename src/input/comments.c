#include "input/comments.h"

#include "input/fields.h"

static bool starts_with_sign(const struct marks *marks, struct span text, const char *signs)
{
    return span_starts(text, "//") || (text.length && is_one_of(*text.text, signs) &&
                                       !is_mark(marks, (struct span){text.text, 1}));
}

struct span without_comment(const struct marks *marks, struct span text)
{
    const struct span line = trim(text);
    if (starts_with_sign(marks, line, "#%@") ||
        (span_starts(line, "/*") && span_starts(span_after(line, line.length - 2), "*/")))
        return span_between(text.text, line.text);
    if (!span_has_any(text, "#/"))
        return text;

    bool in_table = false;
    char before = ' ';
    for (struct span rest = line; rest.length;) {
        /* In a table, a sign with no space on either side is text, as in "C#" or an address. */
        if (starts_with_sign(marks, rest, "#") &&
            (!in_table || before == ' ' || !may_be_field(rest)))
            return span_between(text.text, rest.text);
        const char *closed = is_one_of(before, " \t,;|") ? after_quotes(rest) : NULL;
        before = *rest.text;
        in_table = in_table || is_one_of(before, "\t,;");
        rest = closed ? span_between(closed, span_end(rest)) : span_after(rest, 1);
    }
    return text;
}

bool may_be_field(struct span comment)
{
    return !span_starts(comment, "/*") && !span_starts(strip_start(comment, "#%@/"), " ");
}
