#include "tool/input/prose.h"

#include "tool/base/numbers.h"
#include "tool/input/fields.h"

#include <ctype.h>
#include <fnmatch.h>

/* Whether the start of the tokens matches a pattern, as a shell would match it. */
static bool matches(struct span tokens, const char *pattern)
{
    char text[128] = "";
    memcpy(text, tokens.text, tokens.length < sizeof text ? tokens.length : sizeof text - 1);
    return fnmatch(pattern, text, 0) == 0;
}

/* ---- Comments ---- */

/* "#N/A", "#REF!" or "#NAME?", which a spreadsheet has put where a cell should be. */
static bool is_sheet_error(struct span tokens)
{
    if (!span_starts(tokens, "#"))
        return false;
    const struct span rest = strip_start(span_after(tokens, 1), "ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    return span_starts(tokens, "#N/A") ||
           (rest.text > tokens.text + 3 && rest.length && is_one_of(*rest.text, "!?"));
}

bool starts_with_sign(const struct lexer *in, struct span tokens)
{
    return tokens.length && is_one_of(*tokens.text, "#%@") && !alphabets_of(in, *tokens.text) &&
           !is_sheet_error(tokens);
}

/* In a table, "game #1" and "C#" are labels. Anywhere, "http://" is. */
static bool starts_comment(const struct lexer *in, struct span rest, char before, bool in_table)
{
    if (span_starts(rest, "//"))
        return before != ':' && !alphabets_of(in, '/');
    if (*rest.text != '#' || before == '#' || !starts_with_sign(in, rest))
        return false;
    const struct span after = strip_start(rest, "#");
    return after.length ? *after.text == ' ' || !in_table : before == ' ';
}

struct span before_comment(const struct lexer *in)
{
    const struct span line = trim(in->tokens);
    if (span_starts(line, "/*") && span_starts(span_after(line, line.length - 2), "*/"))
        return (struct span){in->tokens.text, 0};

    const bool in_table = span_has_any(in->tokens, SEPARATORS) || starts_with_sign(in, line);
    bool in_quotes = false;
    char before = ' ';
    for (struct span rest = in->tokens; rest.length; rest = span_after(rest, 1)) {
        if (!in_quotes && starts_comment(in, rest, before, in_table))
            return span_between(in->tokens.text, rest.text);
        in_quotes = in_quotes != (*rest.text == '"');
        before = *rest.text;
    }
    return in->tokens;
}

bool ends_in_quotes(struct span tokens)
{
    bool in_quotes = false;
    bool is_field = false; /* the last quote was opened at the start of a field */
    char before = ',';
    for (size_t i = 0; i < tokens.length; i++) {
        const char token = tokens.text[i];
        if (token == '"' && !in_quotes && before != '"')
            is_field = is_one_of(before, SEPARATORS " ");
        in_quotes = in_quotes != (token == '"');
        before = token;
    }
    return in_quotes && is_field;
}

bool is_strokes(struct span tokens)
{
    return span_is_all(tokens, "-_=+:*~\" " SEPARATORS);
}

bool is_source_code(struct span trimmed)
{
    if (!trimmed.length || is_one_of(*trimmed.text, CLOSERS))
        return trimmed.length && span_is_all(trimmed, CLOSERS ",;");
    return is_one_of(span_end(trimmed)[-1], "=(") &&
           matches(trimmed, "[a-zA-Z]*[]a-zA-Z0-9 ][=(]") &&
           !span_has_any(trimmed, SEPARATORS "/-");
}

/* ---- Words ---- */

bool has_date(struct span tokens)
{
    return matches(tokens, "*[12][09][0-9][0-9][-/.][01][0-9][-/.][0-3][0-9]*") ||
           matches(tokens, "*[0-9][-/.][0-3][0-9][-/.][12][09][0-9][0-9]*") ||
           matches(tokens, "*[0-9]:[0-5][0-9]*");
}

/* Letters that are no marks. Among three Xs and Os, as in "XXQOX", the first is just a slip. */
static int count_letters(const struct lexer *in, struct span tokens)
{
    int letters = 0;
    int played = 0;
    for (size_t i = 0; i < tokens.length; i++) {
        const unsigned char token = (unsigned char)tokens.text[i];
        letters += (isalpha(token) || token >= 0x80) && !alphabets_of(in, tokens.text[i]);
        played += is_one_of(tokens.text[i], "xXoO");
    }
    return letters - (played > 2);
}

bool may_be_title(const struct lexer *in, struct span tokens)
{
    for (struct span rest = tokens; rest.length; rest = span_after(rest, 1)) {
        if (is_sheet_error(rest) || span_starts(rest, "[["))
            return false;
    }
    return count_letters(in, tokens) > 0 || has_date(tokens);
}

bool differ_only_by_number(struct span a, struct span b)
{
    for (;; a = span_after(a, 1), b = span_after(b, 1)) {
        a = strip_start(a, "0123456789");
        b = strip_start(b, "0123456789");
        if (!a.length || !b.length || *a.text != *b.text)
            return !a.length && !b.length;
    }
}

/* ---- A board's shape ---- */

/* Blank fields do not count, and neither do strokes beside three letters, as in "--- Games ---". */
static int count_telling_marks(const struct lexer *in, const struct draft *cells,
                               struct span tokens)
{
    int count = cells->marks - (cells->separator ? cells->blanks : 0);
    if (count_letters(in, tokens) < 3)
        return count;
    for (int i = 0; i < smaller(cells->count, MAX_CELLS); i++)
        count -= cells->symbols[i] == '-' || cells->symbols[i] == '_';
    return count;
}

int likeness_to_board(const struct lexer *in, const struct draft *cells, struct span tokens)
{
    const int size = cell_count(in->dialect->shape);
    const int marks = count_telling_marks(in, cells, tokens);
    const bool has_other_marks = cells->count >= size && 2 * cells->blanks < cells->count &&
                                 count_symbols(cells) < smaller(4, size);
    if ((!has_marks_of_board(cells, marks, in->dialect->shape) && !has_other_marks) ||
        has_date(tokens))
        return 0;
    const bool is_ragged = cells->fault.kind == WRONG_ROW_LENGTH;
    return 1 + (is_ragged ? marks / 2 : marks) + (cells->count == size ? size : 0);
}
