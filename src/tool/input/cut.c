#include "tool/input/cut.h"

/* ---- A row ---- */

/* "XO.", with `step` 1; or "X   O", with 2. */
static void add_side_by_side(const struct lexer *in, struct span tokens, size_t step,
                             struct draft *draft)
{
    for (size_t i = 0; i < tokens.length; i += step)
        draft_add_cell(draft, in, (struct span){tokens.text + i, 1});
}

bool are_visible_marks(const struct lexer *in, struct span tokens)
{
    while (tokens.length && alphabets_of(in, *tokens.text) && *tokens.text != ' ')
        tokens = span_after(tokens, 1);
    return !tokens.length;
}

/* "X,O,." */
static void add_separated(const struct lexer *in, struct fields fields, struct draft *draft)
{
    for (struct field field; next_field(&fields, &field);) {
        if (in->dialect->input == GRIDS_ONLY && field.value.length > 1 &&
            *field.value.text == '_') {
            field.value = strip_end(strip_start(field.value, "_ "), "_ ");
            draft->style |= UNDERLINED;
        }
        draft_add_cell(draft, in, field.value);
    }
    draft->style |= fields.separator == '|' ? PADDED | BARRED : PADDED;
    draft->separator = fields.separator;
}

bool is_in_slots(struct span tokens, size_t cells)
{
    bool is_in = tokens.length == 2 * cells + 1;
    for (size_t i = 0; is_in && i < tokens.length; i += 2)
        is_in = tokens.text[i] == ' ';
    return is_in;
}

/* A row with no separator but spaces, which are cells only if that gives it the board's width. */
static void add_unseparated(const struct lexer *in, struct span tokens, bool framed,
                            struct draft *draft)
{
    const size_t columns = (size_t)in->dialect->shape.columns;
    const struct span trimmed = trim(tokens);
    if (tokens.length == columns) {
        add_side_by_side(in, tokens, 1, draft);
        draft->style |= span_has(tokens, ' ') && !framed ? SPACES_AS_CELLS : 0;
    } else if (framed && is_in_slots(tokens, columns)) {
        add_side_by_side(in, span_after(tokens, 1), 2, draft);
    } else if (span_has(trimmed, ' ')) {
        add_separated(in, split(trimmed, ' '), draft);
    } else {
        add_side_by_side(in, trimmed, 1, draft);
        draft->style |= trimmed.length < tokens.length ? PADDED : 0;
    }
}

/* Cuts "X,O,,,," down to the board's width, unless it has a field for each cell. */
static struct span without_padding(struct span tokens, char separator, ttt_shape shape)
{
    if (separator == '|' || span_end(tokens)[-1] != separator)
        return tokens;
    int count = count_fields(split(tokens, separator));
    if (count >= cell_count(shape))
        return tokens;
    for (; count > shape.columns && span_end(tokens)[-1] == separator; count--)
        tokens.length--;
    return tokens;
}

static void add_cells(const struct lexer *in, struct span tokens, bool framed, struct draft *draft)
{
    const ttt_shape shape = in->dialect->shape;
    const char separator = first_separator(tokens, "|,;\t");
    if (!separator && !span_starts(tokens, "\"")) {
        add_unseparated(in, tokens, framed, draft);
        return;
    }

    /* A spreadsheet may have the whole row in one field, as in "XO.,,". */
    struct fields fields =
        split(separator ? without_padding(tokens, separator, shape) : tokens, separator);
    struct fields others = fields;
    struct field first;
    others.rest = strip_start(others.rest, "\t");
    next_field(&others, &first);
    const bool is_alone =
        others.rest.length < (size_t)shape.columns && span_is_all(others.rest, ",;\t");
    if (first.value.length > 1 && is_alone && separator != '|')
        add_unseparated(in, first.value, framed, draft);
    else
        add_separated(in, fields, draft);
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
    const int before = draft->count;
    struct span inner = tokens;
    if (are_visible_marks(in, tokens)) {
        add_side_by_side(in, tokens, 1, draft);
    } else if (has_frame(tokens, &inner, in->dialect->shape.columns)) {
        add_cells(in, inner, true, draft);
        draft->style |= PADDED | BARRED | FRAMED;
    } else {
        add_cells(in, tokens, false, draft);
    }
    draft_end_row(draft, in, draft->count - before, place_of(in, tokens.text));
}

/* ---- A board ---- */

void cut_fields(const struct lexer *in, struct fields *fields, int count, struct draft *draft)
{
    const ttt_shape shape = in->dialect->shape;
    const bool are_cells = count == cell_count(shape);
    struct field field;
    for (int i = 0; i < count && next_field(fields, &field); i++) {
        if (are_cells) {
            draft_add_cell(draft, in, field.value);
            continue;
        }
        const bool is_exact = !field.quoted && field.raw.length == (size_t)shape.columns;
        cut_row(in, is_exact ? field.raw : field.value, draft); /* spaces round it may be cells */
        if (!is_exact && !field.quoted && field.raw.length > field.value.length)
            draft->style |= PADDED;
    }
    draft->separator = fields->separator;
}

/* "001-012-210" or "  X/ XO/OX ". A dash can be a cell too, so it parts only rows that are full. */
static bool add_full_rows(const struct lexer *in, struct span tokens, struct draft *draft)
{
    const ttt_shape shape = in->dialect->shape;
    const size_t columns = (size_t)shape.columns;
    if (shape.rows == 1 || tokens.length + 1 != (size_t)shape.rows * (columns + 1) ||
        !is_one_of(tokens.text[columns], "-/|"))
        return false;
    for (size_t i = columns; i < tokens.length; i += columns + 1) {
        if (tokens.text[i] != tokens.text[columns])
            return false;
    }
    for (size_t i = 0; i < tokens.length; i += columns + 1)
        add_side_by_side(in, (struct span){tokens.text + i, columns}, 1, draft);
    draft->rows = shape.rows;
    draft->separator = tokens.text[columns];
    return true;
}

/*
 * The spaces round a field may be cells, as in "X  - O -   ". But "XOO-XXX-O  " could also be nine
 * cells with dashes for the empty ones. That is a doubt, unless it is padded as in Markdown.
 */
static bool add_rows_with_spaces(const struct lexer *in, const struct field *field,
                                 struct draft *draft)
{
    const ttt_shape shape = in->dialect->shape;
    const struct span tokens = field->value;
    if (field->quoted)
        return false;
    if (!alphabets_of(in, '-') || !span_has(tokens, '-') || span_has(tokens, ' ') ||
        (int)tokens.length < cell_count(shape) - 1)
        return add_full_rows(in, field->raw, draft);

    const struct span after = span_between(span_end(tokens), span_end(in->tokens));
    const bool is_markdown = span_starts(field->raw, " ") && span_starts(after, " |");
    const bool has_dashes_of_rows = count_fields(split(tokens, '-')) == shape.rows;
    if (is_markdown || !has_dashes_of_rows || !alphabets_of(in, ' ') ||
        !add_full_rows(in, field->raw, draft))
        return false;
    draft->style |= DASHES_MAY_BE_CELLS;
    return true;
}

/* What parts the rows of a board in one field, or its cells, or 0. It may be of any size. */
static char separator_in_board(const struct lexer *in, struct span tokens)
{
    const char separator =
        first_separator(tokens, alphabets_of(in, '/') ? "\n|;,\t " : "\n/|;,\t ");
    if (!separator && span_has(tokens, '-') && alphabets_of(in, *tokens.text) == DIGITS)
        return '-';
    return separator;
}

void cut_board(const struct lexer *in, const struct field *field, struct draft *draft)
{
    const ttt_shape shape = in->dialect->shape;
    const struct span tokens = field->value;
    if (add_full_rows(in, tokens, draft) || add_rows_with_spaces(in, field, draft))
        return;

    const char separator = separator_in_board(in, tokens);
    const bool has_spaces_as_cells =
        separator == ' ' && field->quoted && tokens.length == (size_t)cell_count(shape);
    if (!separator || has_spaces_as_cells) {
        add_side_by_side(in, tokens, 1, draft);
        return;
    }

    /* Short parts are cells even if there are too many or too few, which the fault then counts. */
    struct fields parts = split(tokens, separator);
    const int count = count_fields(parts);
    const bool starts_long =
        tokens.length > 3 && !span_has((struct span){tokens.text, 3}, separator);
    if (count == shape.rows || is_one_of(separator, "\n/-") || starts_long)
        cut_fields(in, &parts, count, draft);
    else
        add_separated(in, parts, draft);
}
