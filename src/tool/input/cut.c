#include "tool/input/cut.h"

#include <ctype.h>

/* ---- Fields ---- */

struct fields split(struct span tokens, char separator)
{
    return (struct fields){separator == ' ' ? trim(tokens) : tokens, separator, false};
}

const char *after_closing_quote(struct span text, char quote_sign)
{
    for (size_t i = 0; i < text.length; i++) {
        if (text.text[i] != quote_sign)
            continue;
        if (++i == text.length || text.text[i] != quote_sign) /* a doubled quote is text */
            return text.text + i;
    }
    return NULL;
}

const char *after_quotes(struct span tokens)
{
    if (!tokens.length || (*tokens.text != '"' && *tokens.text != '\''))
        return NULL;
    return after_closing_quote(span_after(tokens, 1), *tokens.text);
}

bool next_long_field(struct fields *fields, struct field *field)
{
    const struct span rest =
        fields->separator == ' ' ? strip_start(fields->rest, " ") : fields->rest;
    const struct span value =
        fields->separator == '\t' ? strip_start(rest, " ") : strip_start(rest, " \t");

    /* Quotes count only if they enclose the whole field. */
    const char *closed = after_quotes(value);
    const char *end = closed;
    while (end && end < span_end(rest) && *end != fields->separator && is_one_of(*end, " \t"))
        end++;
    field->quoted = closed && (end == span_end(rest) || *end == fields->separator);
    for (end = field->quoted ? end : rest.text; end < span_end(rest) && *end != fields->separator;)
        end++;

    field->raw = span_between(rest.text, end);
    field->value = field->quoted ? span_between(value.text + 1, closed - 1) : trim(field->raw);
    fields->done = end == span_end(rest);
    fields->rest = span_after(rest, field->raw.length + !fields->done);

    return true;
}

int count_fields(struct fields fields)
{
    int count = 0;
    for (struct field field; next_field(&fields, &field);)
        count++;
    return count;
}

/* Whether the line of text has `label` at `start`, and not just as part of longer words. */
static bool stands_at(struct span line, const char *start, struct span label)
{
    const struct span rest = span_between(start, span_end(line));
    return rest.length >= label.length && memcmp(start, label.text, label.length) == 0 &&
           (start == line.text || !isalnum((unsigned char)start[-1])) &&
           (rest.length == label.length || !isalnum((unsigned char)start[label.length]));
}

/* Where spaces part the fields, a label is one word. This finds the rest of a known label. */
static struct span widen_to_known_label(const struct lexer *in, struct span word)
{
    const struct span line = in->line.text;
    struct span widest = word;
    for (int i = 0; i < VERDICTS; i++) {
        const struct span label = in->dialect->known_labels[i];
        const size_t room = (size_t)(word.text - line.text);
        for (size_t before = 0; before + word.length <= label.length && before <= room; before++) {
            if (label.length > widest.length && stands_at(line, word.text - before, label))
                widest = (struct span){word.text - before, label.length};
        }
    }
    return widest;
}

struct span label_of(struct lexer *in, const struct field *field, bool is_json)
{
    if (!field->value.length)
        return NO_LABEL;
    if (field->quoted)
        return unquote(in, field->value, is_json);
    const struct span text = text_of(in, field->value);
    return in->dialect->known_labels[0].text ? widen_to_known_label(in, text) : text;
}

char first_separator(struct span tokens, const char *separators)
{
    while (*separators && !span_has(tokens, *separators))
        separators++;
    return *separators;
}

bool remove_frame(struct span *tokens)
{
    const struct span framed = trim(*tokens);
    if (framed.length < 2 || *framed.text != '|' || span_end(framed)[-1] != '|')
        return false;
    *tokens = span_between(framed.text + 1, span_end(framed) - 1);
    return true;
}

/* ---- Cells ---- */

/* "XO.", with `step` 1; or "X   O ", with 2. */
static void add_side_by_side(const struct lexer *in, struct span tokens, size_t step,
                             struct draft *draft)
{
    for (size_t i = 0; i < tokens.length; i += step)
        draft_add_cell(draft, in, (struct span){tokens.text + i, 1});
}

/* "X,O,." Empty fields may follow the cells, if none of those is one and they make no board. */
static void add_separated(const struct lexer *in, struct fields fields, int wanted,
                          struct draft *draft)
{
    const int count = draft->count + wanted;
    const int blanks = draft->blanks;
    for (struct field field; next_field(&fields, &field);) {
        if (draft->count == count && draft->blanks == blanks && !field.value.length &&
            (fields.done || (span_is_all(fields.rest, " \t,;|") &&
                             wanted + 1 + count_fields(fields) != cell_count(in->dialect->shape))))
            break;
        if (in->dialect->input == GRIDS_ONLY && field.value.length > 1 &&
            *field.value.text == '_') {
            field.value = strip_end(strip_start(field.value, "_ "), "_ ");
            draft->style |= UNDERLINED;
        }
        draft_add_cell(draft, in, field.value);
    }
    draft->style |= SPACED_OUT | SEPARATED | (fields.separator == '|' ? BARRED : 0);
}

/* Whether it is like " X   O ": a space before every cell, and one after the last. */
static bool is_in_slots(struct span tokens, int cells)
{
    bool is_in = tokens.length == 2 * (size_t)cells + 1;
    for (size_t i = 0; is_in && i < tokens.length; i += 2)
        is_in = tokens.text[i] == ' ';
    return is_in;
}

/* Cuts cells in the way that the tokens suggest, and of two ways the one that gives `wanted`. */
static void add_cells(const struct lexer *in, struct span tokens, int wanted, bool framed,
                      struct draft *draft)
{
    struct field alone = {.quoted = false}; /* without padding, quotes or separators round it */
    const char separator = first_separator(tokens, "|,;\t");
    if (separator != '|')
        next_field(&(struct fields){.rest = strip_end(tokens, " \t,;")}, &alone);
    if (separator && (alone.value.length < 2 || span_has_any(alone.value, "|,;\t"))) {
        add_separated(in, split(tokens, separator), wanted, draft);
    } else if (!separator && !alone.quoted && tokens.length == (size_t)wanted) {
        add_side_by_side(in, tokens, 1, draft);
        draft->style |= span_has(tokens, ' ') && !framed ? SPACES_AS_CELLS : 0;
    } else if (framed && is_in_slots(tokens, wanted)) {
        add_side_by_side(in, span_after(tokens, 1), 2, draft);
    } else if (!alone.quoted && span_has(alone.value, ' ')) {
        add_separated(in, split(alone.value, ' '), wanted, draft);
    } else {
        add_side_by_side(in, alone.value, 1, draft);
        draft->style |= alone.quoted || alone.value.length == tokens.length ? 0 : SPACED_OUT;
    }
}

static bool are_visible_marks(const struct lexer *in, struct span tokens)
{
    while (tokens.length && alphabets_of(in, *tokens.text) && *tokens.text != ' ')
        tokens = span_after(tokens, 1);
    return !tokens.length;
}

/*
 * Two bars are not always a frame. They may part three cells, as in " |X|", or in "   |X  |",
 * where the margin is as wide as the middle.
 */
static bool has_frame(struct span tokens, struct span *inner, int columns)
{
    if (!remove_frame(inner))
        return false;
    if (span_has(*inner, '|') || columns != 3)
        return columns == 3 || count_fields(split(tokens, '|')) != columns;
    const size_t margin = (size_t)(inner->text - 1 - tokens.text);
    return margin != inner->length &&
           (trim(*inner).length > 1 || inner->length == 3 || inner->length == 7);
}

void cut_row(const struct lexer *in, struct span tokens, struct draft *draft)
{
    const int columns = in->dialect->shape.columns;
    const int before = draft->count;
    struct span inner = tokens;
    if (are_visible_marks(in, tokens)) {
        add_side_by_side(in, tokens, 1, draft);
    } else if (has_frame(tokens, &inner, columns)) {
        add_cells(in, inner, columns, true, draft);
        draft->style |= SPACED_OUT | SEPARATED | BARRED | FRAMED;
    } else {
        add_cells(in, tokens, columns, false, draft);
    }
    draft_end_row(draft, in, draft->count - before, place_of(in, tokens.text));
}

/* "001-012-210". A dash can be a cell too, so it parts rows only if each row is then full. */
static bool is_dashed(struct span tokens, ttt_shape shape)
{
    const size_t stride = (size_t)shape.columns + 1;
    bool fits = shape.rows > 1 && tokens.length + 1 == (size_t)shape.rows * stride;
    for (size_t i = stride - 1; fits && i < tokens.length; i += stride)
        fits = tokens.text[i] == '-';
    return fits;
}

static bool has_field_at_least(struct fields fields, int length)
{
    for (struct field field; next_field(&fields, &field);) {
        if (field.value.length >= (size_t)length)
            return true;
    }
    return false;
}

/*
 * A slash separates any number of rows, unless it is a mark. Any other sign must give as many rows
 * as a board has, and one of them must be of full width.
 */
static bool is_row_separator(const struct lexer *in, struct span tokens, char sign, bool is_exact)
{
    const ttt_shape shape = in->dialect->shape;
    const struct fields rows = split(tokens, sign);
    const int count = span_has(tokens, sign) ? count_fields(rows) : 1;
    if (count < 2)
        return false;
    if (sign == '/')
        return count == shape.rows || !alphabets_of(in, '/');
    return count == shape.rows &&
           ((sign == '|' && is_exact) || has_field_at_least(rows, shape.columns));
}

/* What stands between the rows of a board in one field, or 0. It need not be of the right size. */
static char row_separator(const struct lexer *in, struct span tokens, bool is_exact)
{
    const char *space = memchr(tokens.text, ' ', tokens.length);
    const bool is_padding = space && space > tokens.text && is_one_of(space[-1], ",;"); /* "X, O" */
    for (const char *sign = is_padding ? "/|;,\t" : "/|;,\t "; *sign; sign++) {
        if (is_row_separator(in, tokens, *sign, is_exact))
            return *sign;
    }
    return span_has(tokens, '-') && alphabets_of(in, *tokens.text) == DIGITS ? '-' : '\0';
}

/* The spaces in "  X/ XO/OX " are cells, where they make its rows the right length. */
static bool has_exact_rows(const struct field *field, ttt_shape shape)
{
    return !field->quoted &&
           field->raw.length + 1 == (size_t)cell_count(shape) + (size_t)shape.rows;
}

/* One token, or a cell's own number on a large board, such as "42". */
static bool is_one_cell(struct span tokens, ttt_shape shape)
{
    if (tokens.length < 2)
        return true;
    if (tokens.length >= (size_t)shape.columns)
        return false;
    const int number = number_in(symbol_of(tokens));
    return number > 9 && number <= cell_count(shape);
}

/* "XXOOXO.OX". Between quotes, its empty cells may be spaces. */
static bool is_board_in_one_word(const struct lexer *in, const struct field *field)
{
    return field->value.length == (size_t)cell_count(in->dialect->shape) &&
           (are_visible_marks(in, field->value) ||
            (field->quoted && !span_has_any(field->value, "/|,;\t")));
}

static void add_dashed_rows(const struct lexer *in, struct span tokens, struct draft *draft)
{
    const size_t columns = (size_t)in->dialect->shape.columns;
    for (size_t i = 0; i < tokens.length; i += columns + 1)
        add_side_by_side(in, (struct span){tokens.text + i, columns}, 1, draft);
    draft->style |= DASHED;
}

/* "XXO/OXO/.OX". False if nothing parts the field into rows. */
static bool add_parted_rows(const struct lexer *in, const struct field *field, struct draft *draft)
{
    const bool is_exact = has_exact_rows(field, in->dialect->shape);
    const char separator = row_separator(in, field->value, is_exact);
    if (!separator)
        return false;
    struct fields rows = split(is_exact && separator != ' ' ? field->raw : field->value, separator);
    for (struct field row; next_field(&rows, &row);)
        cut_row(in, !row.quoted && is_one_of(separator, "/|") ? row.raw : row.value, draft);
    draft->style |= separator == '-' ? DASHED : SEPARATED;
    return true;
}

/* One row; or a whole board, if the row has all of a board's cells. */
static void add_row_or_board(const struct lexer *in, struct span tokens, struct draft *draft)
{
    const bool is_first = !draft->count;
    cut_row(in, tokens, draft);
    if (is_first && draft->count == cell_count(in->dialect->shape) && draft->odd_rows)
        draft->rows = draft->odd_rows = 0;
    if (!draft->rows && draft->style & SPACES_AS_CELLS)
        draft->style |= SPACED_OUT;
}

void cut_field(const struct lexer *in, const struct field *field, struct draft *draft)
{
    const struct span tokens = field->value;
    if (is_one_cell(tokens, in->dialect->shape))
        draft_add_cell(draft, in, tokens);
    else if (is_dashed(tokens, in->dialect->shape))
        add_dashed_rows(in, tokens, draft);
    else if (is_board_in_one_word(in, field))
        add_side_by_side(in, tokens, 1, draft);
    else if (!add_parted_rows(in, field, draft))
        add_row_or_board(in, tokens, draft);
}
