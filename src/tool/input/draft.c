#include "tool/input/draft.h"

#include "tool/base/numbers.h"

/* Two words that differ almost always get different symbols. */
int symbol_of_many(struct span tokens)
{
    if (!tokens.length)
        return ' ';
    unsigned value = 0;
    for (size_t i = 0; i < tokens.length; i++)
        value = (value * 10 + (unsigned char)(tokens.text[i] - '0')) % 30011;
    const bool is_number =
        tokens.length <= 4 && *tokens.text != '0' && span_is_all(tokens, "0123456789");
    return is_number ? NUMBER + (int)value : -1 - (int)value;
}

int count_symbols(const struct draft *draft)
{
    short seen[4];
    int count = 0;
    for (int i = 0; i < smaller(draft->count, MAX_CELLS) && count < 4; i++) {
        int j = 0;
        while (j < count && seen[j] != draft->symbols[i])
            j++;
        if (j == count)
            seen[count++] = draft->symbols[i];
    }
    return count;
}

bool has_word_for_cell(const struct draft *draft)
{
    for (int i = 0; i < smaller(draft->count, MAX_CELLS); i++) {
        if (draft->symbols[i] < 0)
            return true;
    }
    return false;
}

/* ---- Faults ---- */

void draft_fail(struct draft *draft, struct fault fault)
{
    if (!draft->is_broken)
        draft->fault = fault;
    draft->is_broken = true;
}

void draft_reject(struct draft *draft, const struct lexer *in, struct span tokens)
{
    draft_begin(draft, place_of(in, tokens.text));
    draft_fail(draft, (struct fault){.kind = NOT_A_BOARD, .at = draft->start});
    keep_excerpt(&draft->fault.excerpt, text_of(in, tokens));
}

/* What is wrong with a cell of these alphabets, among cells of others. */
static enum fault_kind fault_of_cell(const struct lexer *in, unsigned alphabets, unsigned others)
{
    if (!alphabets)
        return in->dialect->marks->text ? NOT_A_NAMED_MARK : NOT_A_MARK;
    if (alphabets == DIGITS)
        return DIGIT_AMONG_LETTERS;
    return others == DIGITS ? LETTER_AMONG_DIGITS : SECOND_EMPTY_MARK;
}

void draft_fail_cell(struct draft *draft, const struct lexer *in, struct span tokens)
{
    const unsigned alphabets = mark_of(in, symbol_of(tokens)).alphabets;
    draft->fault.kind = fault_of_cell(in, alphabets, draft->alphabets);
    draft->fault.at = place_of(in, tokens.text);
    keep_excerpt(&draft->fault.excerpt, text_of(in, tokens));
}

/* For a row that is spelled unlike those above it. Of its line, only the start is still known. */
static void fail_spelling(struct draft *draft, const struct lexer *in, const struct draft *row)
{
    int i = 0;
    while (mark_of(in, row->symbols[i]).alphabets & draft->alphabets)
        i++;
    const char token = (char)row->symbols[i];
    draft->fault.kind = fault_of_cell(in, alphabets_of(in, token), draft->alphabets);
    draft->fault.at = row->start;
    keep_excerpt(&draft->fault.excerpt, token < ' ' ? span_of("null") : (struct span){&token, 1});
}

/* ---- Rows ---- */

void draft_end_row(struct draft *draft, const struct lexer *in, int width, struct place at)
{
    draft->rows++;
    draft->is_ragged = draft->is_ragged || (draft->rows > 1 && width != draft->last_width);
    draft->last_width = width;
    if (width != in->dialect->shape.columns && !draft->odd_rows++) {
        draft->odd_width = width;
        draft->odd_row = at;
    }
}

void draft_add_row(struct draft *draft, const struct lexer *in, const struct draft *row)
{
    if (row->is_broken)
        draft_fail(draft, row->fault);
    else if (row->fault.kind && !draft->fault.kind)
        draft->fault = row->fault;
    else if (!(row->alphabets & draft->alphabets) && !draft->fault.kind && row->count <= MAX_CELLS)
        fail_spelling(draft, in, row);

    for (int i = 0; i < row->count && draft->count + i < MAX_CELLS; i++)
        draft->symbols[draft->count + i] = row->symbols[i];
    draft->count += row->count;
    draft->marks += row->marks;
    draft->blanks += row->blanks;
    draft->played += row->played;
    draft->alphabets &= row->alphabets;
    draft->style |= row->style;
    draft_end_row(draft, in, row->count, row->start);
}

/* ---- The whole board ---- */

bool has_sure_width(const struct draft *draft)
{
    const bool has_spaces_between_rows = draft->rows > 1 && draft->separator == ' ';
    return !(draft->style & DROPPED_SPACES) && !has_spaces_between_rows &&
           !has_word_for_cell(draft);
}

bool is_nearly_square(int rows, int width)
{
    return rows > 1 && rows <= width + 1 && width <= rows + 2;
}

/* A size is named only where rows show it. Rows of nine cells or more could each be a board. */
static struct fault fault_of_size(const struct draft *d, ttt_shape shape)
{
    if (d->rows < 2)
        return (struct fault){
            .kind = WRONG_LENGTH, .at = d->start, .numbers = {d->count, shape.rows, shape.columns}};
    if (d->is_ragged)
        return (struct fault){
            .kind = WRONG_ROW_LENGTH, .at = d->odd_row, .numbers = {d->odd_width, shape.columns}};
    const int width = d->count / d->rows;
    const bool may_lack_rows = width == shape.columns && d->rows < shape.rows;
    const bool shows_size =
        !may_lack_rows && (width < 9 || is_nearly_square(d->rows, width)) && has_sure_width(d);
    return (struct fault){.kind = shows_size ? WRONG_SIZE : WRONG_ROWS,
                          .at = d->start,
                          .numbers = {d->rows, width, shape.rows, shape.columns}};
}

/* How many cells have the number of their own position, or 0 if any other is not X or O. */
static int count_numbered_from(int first, const struct draft *draft, const struct lexer *in)
{
    int count = 0;
    for (int i = 0; i < draft->count; i++) {
        if (number_in(draft->symbols[i]) == first + i)
            count++;
        else if (mark_of(in, draft->symbols[i]).alphabets != LETTERS)
            return 0;
    }
    return count;
}

bool draft_settle(struct draft *d, const struct lexer *in)
{
    const ttt_shape shape = in->dialect->shape;
    if (d->count != cell_count(shape) || d->odd_rows)
        draft_fail(d, fault_of_size(d, shape));

    /* Where some spaces are padding, a row that has lost a cell could pass for one with a space. */
    if (d->style & SPACES_AS_CELLS && d->style & PADDED)
        draft_fail(d, (struct fault){.kind = SPACES_BOTH_WAYS, .at = d->start});

    if (d->fault.kind && !d->is_broken && !in->dialect->marks->text) {
        const int numbered = count_numbered_from(0, d, in) + count_numbered_from(1, d, in);
        d->alphabets = numbered ? NUMBERED : 0;
        d->is_all_numbers = numbered == d->count;
        if (numbered && !d->is_all_numbers)
            d->fault.kind = NO_FAULT;
    }
    return !d->fault.kind;
}
