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

void draft_copy(struct draft *to, const struct draft *from)
{
    const size_t symbols = (size_t)smaller(from->count, MAX_CELLS);
    memcpy(to, from, offsetof(struct draft, symbols) + symbols * sizeof *from->symbols);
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

void draft_fail(struct draft *draft, enum fault_kind kind, struct place at)
{
    if (!draft->has_shape_fault)
        draft->fault = (struct fault){.kind = kind, .at = at};
    draft->has_shape_fault = true;
}

void draft_reject(struct draft *draft, const struct lexer *in, struct span tokens)
{
    draft_begin(draft, place_of(in, tokens.text));
    draft_fail(draft, NOT_A_BOARD, draft->start);
    keep_excerpt(&draft->fault.excerpt, text_of(in, tokens));
}

void draft_fail_cell(struct draft *draft, const struct lexer *in, struct span tokens)
{
    draft->fault.kind = mark_of(in, symbol_of(tokens)).alphabets ? OTHER_ALPHABET
                        : in->dialect->marks->text               ? NOT_A_NAMED_MARK
                                                                 : NOT_A_MARK;
    draft->fault.at = place_of(in, tokens.text);
    keep_excerpt(&draft->fault.excerpt, text_of(in, tokens));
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
    if (row->has_shape_fault)
        draft_fail(draft, row->fault.kind, row->fault.at);
    else if (row->fault.kind && !draft->fault.kind)
        draft->fault = row->fault;
    else if (!(row->alphabets & draft->alphabets) && !draft->fault.kind)
        draft->fault = (struct fault){.kind = OTHER_ALPHABET, .at = row->start};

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

bool has_marks_of_board(const struct draft *draft, int marks, ttt_shape shape)
{
    return 3 * marks >= 2 * cell_count(shape) && 2 * marks > draft->count;
}

int count_plausible(const struct draft *draft, const struct lexer *in)
{
    const int highest = in->dialect->marks->text ? 0 : cell_count(in->dialect->shape);
    int count = draft->marks;
    for (int i = 0; count < draft->count && i < smaller(draft->count, MAX_CELLS); i++)
        count += number_in(draft->symbols[i]) > TTT_O && number_in(draft->symbols[i]) <= highest;
    return count;
}

/* Whether even rows are surely one board of another size. A frame may be two blank cells. */
static bool shows_size(const struct draft *d, ttt_shape shape)
{
    const int width = d->last_width;
    const bool is_nearly_square = d->rows > 3 && d->rows <= width + 1 && width <= d->rows + 2;
    return is_nearly_square && width != shape.columns && count_symbols(d) < 4 &&
           !has_word_for_cell(d) && !(d->blanks && d->style & FRAMED);
}

static struct fault fault_of_size(const struct draft *d, ttt_shape shape)
{
    if (!d->rows && !d->separator && d->marks < d->count) /* so "1:0:0" is not five cells */
        return (struct fault){
            NOT_A_CELL, d->fault.at, {shape.rows, shape.columns}, d->fault.excerpt};
    if (!d->rows)
        return (struct fault){
            .kind = WRONG_LENGTH, .at = d->start, .numbers = {d->count, shape.rows, shape.columns}};
    if (d->is_ragged)
        return (struct fault){
            .kind = WRONG_ROW_LENGTH, .at = d->odd_row, .numbers = {d->odd_width, shape.columns}};
    return (struct fault){.kind = shows_size(d, shape) ? WRONG_SIZE : WRONG_ROWS,
                          .at = d->start,
                          .numbers = {d->rows, d->last_width, shape.rows, shape.columns}};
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

bool draft_finish(struct draft *d, const struct lexer *in)
{
    const ttt_shape shape = in->dialect->shape;
    if (!d->has_shape_fault && (d->count != cell_count(shape) || d->odd_rows)) {
        d->fault = fault_of_size(d, shape);
        d->has_shape_fault = true;
    }

    /* Where some spaces are padding, a row that has lost a cell could pass for one with a space. */
    if (d->style & SPACES_AS_CELLS && d->style & PADDED)
        draft_fail(d, SPACES_BOTH_WAYS, d->start);

    if (d->fault.kind && !d->has_shape_fault && !in->dialect->marks->text) {
        const int numbered = count_numbered_from(0, d, in) + count_numbered_from(1, d, in);
        d->alphabets = numbered ? NUMBERED : 0;
        if (numbered)
            d->fault.kind = numbered == d->count ? ONLY_NUMBERS : NO_FAULT;
    }
    d->alphabets = d->alphabets == LETTERS ? 0 : d->alphabets;
    return !d->fault.kind;
}
