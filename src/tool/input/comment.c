#include "tool/input/comment.h"

#include "tool/input/items.h"

static bool starts_with_sign(const struct lexer *in, struct span tokens, const char *signs)
{
    return span_starts(tokens, "//") ||
           (tokens.length && is_one_of(*tokens.text, signs) && !alphabets_of(in, *tokens.text));
}

bool is_sheet_error(struct span tokens)
{
    const struct span rest = strip_start(tokens, "#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    return span_starts(tokens, "#N/A") ||
           (span_starts(tokens, "#") && rest.text > tokens.text + 3 && rest.length &&
            is_one_of(*rest.text, "!?"));
}

/* Whether a sign is set off by spaces as a comment's is, and those of "#1" and "C#" are not. */
static bool is_set_off(char before, struct span from_sign)
{
    const struct span after = strip_start(from_sign, "#/");
    if (before == ' ' && *from_sign.text == '/')
        return true;
    return trim(after).length ? *after.text == ' ' : before == ' ';
}

/* The tokens up to the first comment sign outside quotes, or the first that is set off. */
static struct span before_sign(const struct lexer *in, struct span tokens, bool must_be_set_off)
{
    char before = ' ';
    for (struct span rest = tokens; rest.length;) {
        const bool is_sign = starts_with_sign(in, rest, "#");
        if (is_sign && (!must_be_set_off || is_set_off(before, rest)))
            return span_between(tokens.text, rest.text);
        const char *closed = is_one_of(before, PADDING) ? after_quotes(rest) : NULL;
        before = *rest.text;
        if (closed)
            rest = span_between(closed, span_end(rest));
        else
            rest = is_sign ? strip_start(rest, "#/") : span_after(rest, 1);
    }
    return tokens;
}

/* Whether one word and a separator stand before an array, as in: #1,"[[0,0,1],... */
static bool names_array(const struct lexer *in, struct span unsigned_line)
{
    const char *array = in->has & HAS_BRACKET ? find_array(in, unsigned_line) : NULL;
    if (!array)
        return false;
    const struct span before = strip_end(span_between(unsigned_line.text, array), " \"");
    return before.length > 1 && is_one_of(span_end(before)[-1], "\t,;") &&
           !span_has_any(before, " =" OPENERS);
}

/* Whether a line that starts with a sign is a table's row all the same, whole or damaged. */
static bool is_signed_row(const struct lexer *in, const struct table *table, struct span line,
                          struct draft *board)
{
    const struct span unsigned_line = strip_start(line, "#%@");
    if (!line.length || span_starts(unsigned_line, " "))
        return false;
    const struct finding finding = table_find(table, in, line, board);
    if (is_sheet_error(line) || holds_board(&finding, board) || follows_id(line, &finding) ||
        fits_header(table, &finding) || names_array(in, unsigned_line))
        return true;

    const bool is_nearly_board = finding.layout.fields > 1 && board->played &&
                                 board->marks + 2 >= cell_count(in->dialect->shape);
    if (!is_nearly_board && !has_fields_of(&table->last, line))
        return false;
    if (!span_has_any(line, "\t,;|") || span_has(line, '{'))
        return false;
    const struct finding commented_out = table_find(table, in, unsigned_line, board);
    return !holds_board(&commented_out, board);
}

/* Whether a sign that is not set off belongs to a label, as in "x,x,o,o,x,o,b,o,x,game #1". */
static bool is_in_label(const struct lexer *in, const struct table *table, struct span tokens,
                        struct span before_it, struct draft *board)
{
    if (is_sheet_error(span_after(tokens, before_it.length)))
        return true;
    struct finding finding = table_find(table, in, tokens, board);
    if (finding.outcome == MISSED)
        return false;
    if (finding.layout.separator != ' ')
        return true;
    finding = table_find(table, in, before_it, board); /* "112-212-021 #first" has a comment */
    return !holds_board(&finding, board);
}

struct span without_comment(const struct lexer *in, const struct table *table,
                            struct draft *scratch)
{
    if (!(in->has & HAS_COMMENT_SIGN))
        return in->tokens;
    const struct span line = trim(in->tokens);
    const struct span nothing = {line.text, 0};
    if (span_starts(line, "/*") && span_starts(span_after(line, line.length - 2), "*/"))
        return nothing;

    const struct span longer = before_sign(in, in->tokens, true);
    if (starts_with_sign(in, line, "#%@"))
        return is_signed_row(in, table, strip_start(longer, " \t"), scratch) ? longer : nothing;
    const struct span shorter = before_sign(in, longer, false);
    if (shorter.length == longer.length || is_in_label(in, table, longer, shorter, scratch))
        return longer;
    return shorter;
}
