#include "tool/input/unclosed.h"

#include "tool/input/comment.h"
#include "tool/input/items.h"

#define SEPARATORS "\t,;|"

/* Where a line of text leaves its quotes. */
enum quoting { ALL_CLOSED, STILL_OPEN, BADLY_CLOSED };

/* Removes the rest of a quoted field from the text, if the field ends there. */
static enum quoting take_quoted(struct span *text)
{
    const char *closed = after_closing_quote(*text, '"');
    if (!closed)
        return STILL_OPEN;
    *text = strip_start(span_between(closed, span_end(*text)), " ");
    return !text->length || is_one_of(*text->text, SEPARATORS) ? ALL_CLOSED : BADLY_CLOSED;
}

/* An array in quotes needs no joining, since arrays are read over any number of lines. */
static enum quoting follow_quotes(struct span text, bool is_open)
{
    enum quoting quoting = is_open ? take_quoted(&text) : ALL_CLOSED;
    bool starts_field = true;
    while (text.length && quoting == ALL_CLOSED) {
        const char c = *text.text;
        text = span_after(text, 1);
        if (c == '"' && starts_field) {
            const bool is_array = span_starts(text, "[");
            quoting = take_quoted(&text);
            if (is_array && quoting == STILL_OPEN)
                return BADLY_CLOSED;
        }
        starts_field = is_one_of(c, SEPARATORS) || (starts_field && c == ' ');
    }
    return quoting;
}

/* How many fields the lexer's line has, if it has a board. Otherwise 0. */
static int fields_beside_board(const struct lexer *in, const struct table *table,
                               struct draft *scratch)
{
    const struct finding finding = table_find(table, in, in->tokens, scratch);
    return holds_board(&finding, scratch) ? finding.layout.fields : 0;
}

void join_quoted_lines(struct lines *lines, struct lexer *in, const struct table *table,
                       struct draft *scratch)
{
    const struct span start = trim(in->line.text);
    const bool is_open_array = is_one_of(*start.text, OPENERS) && !span_has_any(start, CLOSERS);
    if (in->line.unfinished || is_open_array || follow_quotes(start, false) != STILL_OPEN)
        return;
    if (follow_quotes(text_of(in, without_comment(in, table, scratch)), false) != STILL_OPEN)
        return; /* the quote is in a comment */

    /* If the table's next row comes first, the quote was a slip, and must not swallow that row. */
    const int fields = fields_beside_board(in, table, scratch);
    enum quoting quoting = STILL_OPEN;
    struct ahead ahead = {0};
    while (quoting == STILL_OPEN && look_ahead(lines, &ahead)) {
        lex(in, &(struct line){.text = ahead.text});
        const bool is_next_row = fields > 1 && fields_beside_board(in, table, scratch) == fields;
        quoting = is_next_row ? BADLY_CLOSED : follow_quotes(ahead.text, true);
    }
    if (quoting == ALL_CLOSED)
        join_ahead(lines, &ahead);
    lex(in, &lines->line);
}

bool is_closer_ahead(struct lines *lines, struct lexer *in)
{
    char bracket = '\0';
    for (struct ahead ahead = {0}; !bracket && look_ahead(lines, &ahead);)
        bracket = first_bracket(ahead.text);
    lex(in, &lines->line);
    return is_one_of(bracket, CLOSERS);
}
