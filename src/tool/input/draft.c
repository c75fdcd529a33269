#include "tool/input/draft.h"

#include "tool/base/numbers.h"

int symbol_of_many(struct span tokens)
{
    if (span_is_all(tokens, " "))
        return ' ';
    unsigned value = 0;
    for (size_t i = 0; i < tokens.length; i++)
        value = (value * 10 + (unsigned char)(tokens.text[i] - '0')) % 30011;
    const bool is_number =
        tokens.length <= 4 && *tokens.text != '0' && span_is_all(tokens, "0123456789");
    return is_number ? NUMBER + (int)value : -1 - (int)value;
}

void draft_begin(struct draft *draft, struct place start)
{
    memset(draft, 0, offsetof(struct draft, fault));
    draft->start = start;
    draft->alphabets = DIGITS | LETTERS;
    draft->fault.kind = NO_FAULT;
}

void draft_copy(struct draft *to, const struct draft *from)
{
    const size_t symbols = (size_t)smaller(from->count, MAX_CELLS);
    memcpy(to, from, offsetof(struct draft, symbols) + symbols * sizeof *from->symbols);
}

void draft_overrule(struct draft *draft, struct fault fault)
{
    draft->is_broken = true;
    draft->fault = fault;
}

void draft_fail(struct draft *draft, struct fault fault)
{
    if (!draft->is_broken)
        draft_overrule(draft, fault);
}

void draft_reject(struct draft *draft, const struct lexer *in, struct span tokens)
{
    draft_overrule(draft, (struct fault){.kind = NOT_A_BOARD, .at = place_of(in, tokens.text)});
    keep_excerpt(&draft->fault.excerpt, text_of(in, tokens));
}

static enum fault_kind fault_of_cell(const struct draft *draft, unsigned alphabets,
                                     struct span text)
{
    if (!alphabets)
        return text.length > 2 && *text.text == '_' ? UNDERLINED_CELL : NOT_A_MARK;
    if (alphabets == DIGITS)
        return DIGIT_AMONG_LETTERS;
    return draft->alphabets == DIGITS ? LETTER_AMONG_DIGITS : SECOND_EMPTY_MARK;
}

void draft_fail_cell(struct draft *draft, unsigned alphabets, struct place at, struct span text)
{
    if (draft->fault.kind)
        return;
    draft->fault.kind = fault_of_cell(draft, alphabets, text);
    draft->fault.at = at;
    keep_excerpt(&draft->fault.excerpt, text);
}

void draft_end_row(struct draft *draft, const struct lexer *in, int width, struct place at)
{
    draft->rows++;
    if (width != in->dialect->shape.columns && !draft->odd_rows++) {
        draft->odd_width = width;
        draft->odd_row = at;
    }
}

void draft_add_row(struct draft *draft, const struct lexer *in, const struct draft *row)
{
    if (row->fault.kind && !draft->fault.kind)
        draft->fault = row->fault;
    draft->is_broken = draft->is_broken || row->is_broken;
    const bool fits = draft->alphabets & row->alphabets && draft->count + row->count <= MAX_CELLS;
    if (fits) {
        memcpy(draft->symbols + draft->count, row->symbols, (size_t)row->count * sizeof(short));
        draft->alphabets &= row->alphabets;
        draft->count += row->count;
        draft->marks += row->marks;
        draft->blanks += row->blanks;
        draft->played += row->played;
    }
    for (int i = 0; !fits && i < row->count && i < MAX_CELLS; i++) {
        const struct mark mark = mark_of(in, row->symbols[i]);
        const char token = (char)row->symbols[i];
        if (!(draft->alphabets & mark.alphabets))
            draft_fail_cell(draft, mark.alphabets, row->start,
                            token < ' ' ? span_of("null") : (struct span){&token, 1});
        draft_add_symbol(draft, row->symbols[i], mark);
    }
    draft->style |= row->style;
    draft_end_row(draft, in, row->count, row->start);
}

/* Whether every cell is X, O or the number of its own position. */
static bool is_numbered_from(int first, const struct draft *draft, const struct lexer *in)
{
    for (int i = 0; i < draft->count; i++) {
        const int symbol = draft->symbols[i];
        if (mark_of(in, symbol).alphabets != LETTERS && number_in(symbol) != first + i)
            return false;
    }
    return !in->dialect->marks->text;
}

static bool has_only_numbers(const struct draft *draft)
{
    for (int i = 0; i < draft->count; i++) {
        if (number_in(draft->symbols[i]) < 0)
            return false;
    }
    return true;
}

/* How many rows the cells seem to make, if not the board's. 0 if nothing suggests a number. */
static int guess_rows(const struct draft *d)
{
    if (d->rows > 1 || (d->rows && !d->odd_rows))
        return d->rows;
    for (int side = 3; side * side <= d->count; side++) {
        if (side * side == d->count)
            return side;
    }
    return 0;
}

static struct fault fault_of_size(const struct draft *d, ttt_shape shape)
{
    const bool is_ragged =
        d->rows > 1 && d->odd_rows && (d->odd_rows < d->rows || d->odd_width * d->rows != d->count);
    if (is_ragged)
        return (struct fault){
            .kind = WRONG_ROW_LENGTH, .at = d->odd_row, .numbers = {d->odd_width, shape.columns}};
    const int rows = guess_rows(d);
    if (rows)
        return (struct fault){.kind = WRONG_SIZE,
                              .at = d->start,
                              .numbers = {rows, d->count / rows, shape.rows, shape.columns}};
    return (struct fault){
        .kind = WRONG_LENGTH, .at = d->start, .numbers = {d->count, shape.rows, shape.columns}};
}

bool draft_settle(struct draft *d, const struct lexer *in)
{
    const ttt_shape shape = in->dialect->shape;
    if (d->count != cell_count(shape) || d->odd_rows || (d->rows && d->rows != shape.rows))
        draft_fail(d, fault_of_size(d, shape));

    /* Where some spaces are padding, a row that has lost a cell could pass for one with a space. */
    if (d->style & SPACES_AS_CELLS && d->style & SPACED_OUT)
        draft_fail(d, (struct fault){.kind = SPACES_BOTH_WAYS, .at = d->start});
    const bool numbers_fit = !d->alphabets && !d->is_broken &&
                             (is_numbered_from(0, d, in) || is_numbered_from(1, d, in));
    d->is_all_numbers = numbers_fit && has_only_numbers(d);
    d->is_numbered = numbers_fit && !d->is_all_numbers;
    if (d->is_numbered)
        d->fault.kind = NO_FAULT;
    return !d->fault.kind;
}

void draft_accept(struct draft *draft)
{
    draft->is_numbered = draft->is_all_numbers;
    draft->fault.kind = NO_FAULT;
}

bool is_short_number(const struct draft *draft, ttt_shape shape)
{
    if (!draft->count || draft->count >= cell_count(shape) || draft->rows > 1 ||
        draft->style & (SEPARATED | DASHED))
        return false;
    for (int i = 0; i < draft->count; i++) {
        if (draft->symbols[i] < '0' || draft->symbols[i] > '9')
            return false;
    }
    return draft->symbols[0] != '0' || draft->count == 1;
}
