#include "tool/input/row.h"

#include "tool/input/cut.h"

/* Some tokens, parted into a row's cells and the field beside those. */
struct parts {
    struct span cells, edge;
};

/* In "1  X | O | X" and "1 XOX", the edge is the first word and no field. */
static struct parts part_at_first_word(struct span tokens, int fields, char separator)
{
    const struct span line = trim(tokens);
    const char *space = memchr(line.text, ' ', line.length);
    if (!space || space[1] == '|' || (separator == ' ' && fields != 2))
        return (struct parts){tokens, {line.text, 0}};
    return (struct parts){span_between(space + 1, span_end(tokens)),
                          span_between(line.text, space)};
}

/* The cells are the fields `from` and on. The edge is the field before, or else the one after. */
static struct parts part_at(struct span tokens, int from, int columns)
{
    const int to = from + columns - 1;
    const int beside = from > 1 ? from - 1 : to + 1;
    struct fields fields = split(tokens, first_separator(tokens, "\t;,| "));
    struct parts parts = {tokens, {tokens.text, 0}};
    int count = 0;
    for (struct field field; count <= to && next_field(&fields, &field);) {
        count++;
        if (count == from)
            parts.cells.text = field.raw.text;
        if (count == to)
            parts.cells = span_between(parts.cells.text, span_end(field.raw));
        if (count == beside)
            parts.edge = field.value;
    }
    if (count >= to)
        return parts;
    return from == 2 ? part_at_first_word(tokens, count, fields.separator)
                     : (struct parts){tokens, {tokens.text, 0}};
}

/* Cuts the cells that start at field `from`, and returns the edge. */
static struct span cut_from(const struct lexer *in, struct span tokens, int from,
                            struct draft *cells)
{
    const struct parts parts = part_at(tokens, from, in->dialect->shape.columns);
    draft_begin(cells, place_of(in, tokens.text));
    cut_row(in, parts.cells, cells);
    if (from > 1 && !parts.edge.length)
        cells->style |= NO_EDGE;
    return parts.edge;
}

bool row_find_edge(struct row *row, const struct lexer *in, struct span tokens)
{
    static const int starts[] = {2, 3, 1, 0}; /* after the edge, after a frame too, or before it */
    struct draft cells;
    for (const int *from = starts; *from && !row->from && !in->dialect->from; from++) {
        const int symbol = symbol_of(strip_end(cut_from(in, tokens, *from, &cells), ":.)"));
        const bool is_row =
            !cells.odd_rows && cells.alphabets && (!is_blank(&cells) || cells.style & BARRED);
        if (is_row && symbol > ' ' && mark_of(in, symbol).alphabets != LETTERS) {
            row->from = *from;
            row->edge = number_in(symbol) >= 0 ? number_in(symbol) : symbol;
        }
    }
    return row->from > 0;
}

int row_flaws(const struct row *row, const struct lexer *in)
{
    const struct draft *cells = &row->cells;
    if (is_blank(cells) && cells->style & BARRED)
        return 0; /* as above and below a tall row's marks */
    int flaws = cells->count - cells->marks;
    for (int i = 0; flaws && i < cells->count && i < MAX_CELLS && !in->dialect->marks->text; i++) {
        const int number = number_in(cells->symbols[i]);
        if (number > TTT_O && number <= cell_count(in->dialect->shape))
            flaws--;
    }
    return flaws;
}

void row_read(struct row *row, const struct lexer *in, struct span tokens)
{
    const struct dialect *dialect = in->dialect;
    const bool columns_name_a_row = dialect->from && dialect->shape.rows > 1 &&
                                    dialect->to - dialect->from + 1 == dialect->shape.columns;
    if (columns_name_a_row) {
        cut_from(in, tokens, dialect->from, &row->cells);
    } else {
        draft_begin(&row->cells, place_of(in, tokens.text));
        cut_row(in, tokens, &row->cells);
    }
    keep_excerpt(&row->text, text_of(in, tokens));
    row->is_sound = !row->cells.odd_rows && !row_flaws(row, in);
    row->is_stray = false;
    row->from = row->edge = 0;
    if (row->is_sound && !row->cells.alphabets) /* as in "1 X O", which may have lost a cell */
        row_find_edge(row, in, tokens);
}

void row_copy(struct row *to, const struct row *from)
{
    memcpy(to, from, offsetof(struct row, cells));
    draft_copy(&to->cells, &from->cells);
}
