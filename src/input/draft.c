#include "input/draft.h"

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
    draft->fault.words.format = NULL;
}

void draft_fail(struct draft *draft, struct place at, struct words words)
{
    if (draft->is_broken)
        return;
    draft->is_broken = true;
    draft->fault.words = words;
    draft->fault.text.length = 0;
    draft->fault.at = at;
}

void draft_reject(struct draft *draft, const struct lexer *in, struct span tokens)
{
    draft->is_broken = false;
    draft_fail(draft, place_of(in, tokens.text), WORDS(" is not a board"));
    keep_excerpt(&draft->fault.text, text_of(in, tokens));
}

void draft_fail_cell(struct draft *draft, unsigned alphabets, struct place at, struct span text)
{
    const char *why = " is a second spelling of an empty cell; is it one of --marks?";
    if (draft->fault.words.format)
        return;
    if (!alphabets && text.length > 2 && *text.text == '_')
        why = " is not a mark; --input grid lets underscores pad a cell";
    else if (!alphabets)
        why = " is not a mark; --marks X,O,EMPTY names others";
    else if (alphabets == DIGITS)
        why = " is in a board of letters; say what it means with --marks X,O,EMPTY";
    else if (draft->alphabets == DIGITS)
        why = " is in a board of digits; say what it means with --marks X,O,EMPTY";
    draft->fault.words = WORDS(why);
    draft->fault.at = at;
    keep_excerpt(&draft->fault.text, text);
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
    if (row->fault.words.format && !draft->fault.words.format)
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

/* Whether every cell is X, O or the number of its own position, and some are not numbers. */
static bool is_numbered_from(int first, const struct draft *draft, const struct lexer *in)
{
    int letters = 0;
    for (int i = 0; i < draft->count; i++) {
        if (mark_of(in, draft->symbols[i]).alphabets == LETTERS)
            letters++;
        else if (number_in(draft->symbols[i]) != first + i)
            return false;
    }
    return letters > 0 && !in->dialect->marks->text;
}

static void fail_size(struct draft *d, ttt_shape shape)
{
    int rows = d->rows > 1 || !d->odd_rows ? d->rows : 0;
    for (int side = 3; !rows && side * side <= d->count; side++)
        rows = side * side == d->count ? side : 0;
    if (d->rows > 1 && d->odd_rows && (d->odd_rows < d->rows || d->odd_width * d->rows != d->count))
        draft_fail(
            d, d->odd_row,
            WORDS("this row's length is %d, not %d; has it lost spaces, or is --size needed?",
                  {d->odd_width, shape.columns}));
    else if (rows)
        draft_fail(d, d->start,
                   WORDS("this board looks like %dx%d, but the size is %dx%d; --size sets another",
                         {rows, d->count / rows, shape.rows, shape.columns}));
    else
        draft_fail(d, d->start,
                   WORDS("this board's length is %d, but the size is %dx%d; --size sets another",
                         {d->count, shape.rows, shape.columns}));
}

bool draft_settle(struct draft *d, const struct lexer *in)
{
    const ttt_shape shape = in->dialect->shape;
    if (d->count != cell_count(shape) || d->odd_rows || (d->rows && d->rows != shape.rows))
        fail_size(d, shape);

    /* Where some spaces are padding, a row that has lost a cell could pass for one with a space. */
    if (d->style & SPACES_AS_CELLS && d->style & SPACED_OUT)
        draft_fail(d, d->start,
                   WORDS("spaces are cells in some of these rows and padding in others; write "
                         "empty cells as '.'"));
    d->is_numbered = !d->alphabets && !d->is_broken &&
                     (is_numbered_from(0, d, in) || is_numbered_from(1, d, in));
    if (d->is_numbered)
        d->fault.words.format = NULL;
    return !d->fault.words.format;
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
