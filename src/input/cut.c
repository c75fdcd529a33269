#include "input/cut.h"

/*
 * A way adds the cells of `text` to a cut, and says whether they were the right number. The
 * separator is for the ways that use one.
 */
struct way {
    bool (*cut)(const struct dialect *dialect, struct span text, char separator, struct cut *cut);
    char separator;
};

struct tally {
    int count, marks, blanks;
    unsigned style;
};

static void add_cell(const struct dialect *dialect, struct span cell, struct cut *cut)
{
    cut->cells[cut->count++] = cell;
    cut->marks += is_mark(&dialect->marks, cell);
    cut->blanks += span_is_all(cell, " ");
}

static void rewind_cut(struct cut *cut, struct tally to)
{
    cut->count = to.count;
    cut->marks = to.marks;
    cut->blanks = to.blanks;
    cut->style = to.style;
}

static void clear_cut(struct cut *cut)
{
    rewind_cut(cut, (struct tally){0});
}

/* Adds the cells of the first way that gives only marks, or else of the one that gives most. */
static bool best_way(const struct dialect *dialect, struct span text, const struct way *ways,
                     struct cut *cut)
{
    const struct tally start = {cut->count, cut->marks, cut->blanks, cut->style};
    const struct way *best = NULL;
    int most = -1;
    for (const struct way *way = ways; way->cut; way++) {
        if (way->separator && !span_has(text, way->separator))
            continue;
        if (way->cut(dialect, text, way->separator, cut)) {
            if (cut->marks - start.marks == cut->count - start.count)
                return true;
            if (cut->marks >= most) {
                most = cut->marks;
                best = way;
            }
        }
        rewind_cut(cut, start);
    }
    return best && best->cut(dialect, text, best->separator, cut);
}

/* ---- A given number of cells ---- */

static bool take_cells(const struct dialect *dialect, struct span *text, int count, struct cut *cut)
{
    for (; count && text->length; count--)
        add_cell(dialect, take_cell(&dialect->marks, text), cut);
    return count == 0;
}

/* "XO." A mark such as "1.0" or "None" is never taken apart. */
static bool side_by_side(const struct dialect *dialect, struct span text, int count,
                         struct cut *cut)
{
    if (count > 1 && !span_has(text, ' ') && is_mark(&dialect->marks, text))
        return false;
    return take_cells(dialect, &text, count, cut) && !text.length;
}

/* "X,O,." Empty fields may follow if none of the cells is one, and they do not make up a board. */
static bool separated(const struct dialect *dialect, struct fields fields, int count,
                      struct cut *cut)
{
    const int blanks = cut->blanks;
    const int wanted = count;
    struct field field;
    for (; count && next_field(&fields, &field); count--)
        add_cell(dialect, field.value, cut);
    for (int total = wanted + 1; next_field(&fields, &field); total++) {
        if (field.value.length || cut->blanks > blanks || total == cell_count(dialect->shape))
            return false;
    }
    cut->style |= SPACED_OUT | SEPARATED | (fields.separator == '|' ? BARRED : 0);
    return count == 0;
}

/* ---- Rows ---- */

static bool row_exact(const struct dialect *dialect, struct span text, char unused, struct cut *cut)
{
    (void)unused;
    cut->style |= span_has(text, ' ') ? SPACES_AS_CELLS : 0;
    return side_by_side(dialect, text, dialect->shape.columns, cut);
}

/* A row with padding or quotes round it, or with a separator after it. */
static bool row_padded(const struct dialect *dialect, struct span text, char unused,
                       struct cut *cut)
{
    (void)unused;
    struct field field;
    struct fields fields = split(strip_end(text, " \t,;"), '\n');
    next_field(&fields, &field);
    cut->style |= field.quoted ? 0 : SPACED_OUT;
    return (field.quoted || !span_has_any(field.value, " \t,;")) &&
           side_by_side(dialect, field.value, dialect->shape.columns, cut);
}

static bool row_separated(const struct dialect *dialect, struct span text, char separator,
                          struct cut *cut)
{
    return separated(dialect, split(text, separator), dialect->shape.columns, cut);
}

/* " X   O ": a space before every cell, and one after the last. */
static bool row_in_slots(const struct dialect *dialect, struct span text, char space,
                         struct cut *cut)
{
    for (int i = 0; i < dialect->shape.columns; i++) {
        if (!text.length || *text.text != space)
            return false;
        text = span_after(text, 1);
        if (!take_cells(dialect, &text, 1, cut))
            return false;
    }
    return text.length == 1 && *text.text == space;
}

static bool row_framed(const struct dialect *dialect, struct span text, char bar, struct cut *cut)
{
    static const struct way ways[] = {{row_separated, '|'}, {row_exact, 0},  {row_in_slots, ' '},
                                      {row_separated, ' '}, {row_padded, 0}, {NULL, 0}};
    struct span inner = text;
    if (!remove_frame(&inner))
        return false;
    /* In "   |X  |" the margin is as wide as the middle: three cells, and no frame. */
    if (dialect->shape.columns == 3 && (size_t)(inner.text - text.text) == inner.length + 1 &&
        !span_has(inner, bar))
        return false;

    const unsigned style = cut->style;
    bool fits = best_way(dialect, inner, ways, cut);
    cut->style = style | SPACED_OUT | SEPARATED | BARRED | FRAMED;
    return fits;
}

static const struct way ROW_WAYS[] = {
    {row_framed, '|'},     {row_exact, 0},       {row_padded, 0},
    {row_separated, '|'},  {row_separated, ','}, {row_separated, ';'},
    {row_separated, '\t'}, {row_separated, ' '}, {NULL, 0}};

bool cut_row(const struct dialect *dialect, struct span text, struct cut *cut)
{
    clear_cut(cut);
    return best_way(dialect, text, ROW_WAYS, cut);
}

/* Adds a field that is one row. Its spaces are cells if it is quoted or has bars or slashes. */
static bool add_row(const struct dialect *dialect, const struct field *field, char separator,
                    struct cut *cut)
{
    bool keeps_spaces = !field->quoted && is_one_of(separator, "/|");
    return best_way(dialect, keeps_spaces ? field->raw : field->value, ROW_WAYS, cut) &&
           !spaces_are_ambiguous(cut->style);
}

bool is_row(const struct dialect *dialect, const struct field *field)
{
    struct cut cut;
    return field->value.length && cut_row(dialect, field->value, &cut) && is_clean(&cut);
}

/* ---- Boards ---- */

/* "001-012-210". A dash separates rows only here, exactly between full ones. */
static bool board_dashed(const struct dialect *dialect, struct span text, char dash,
                         struct cut *cut)
{
    for (int row = 0; row < dialect->shape.rows; row++) {
        if (row && (!text.length || *text.text != dash))
            return false;
        text = span_after(text, row > 0);
        if (!take_cells(dialect, &text, dialect->shape.columns, cut))
            return false;
    }
    return !text.length;
}

static bool board_unbroken(const struct dialect *dialect, struct span text, char unused,
                           struct cut *cut)
{
    (void)unused;
    return !span_has_any(text, " \t,") &&
           side_by_side(dialect, text, cell_count(dialect->shape), cut);
}

static bool add_rows(const struct dialect *dialect, struct fields *fields, struct cut *cut)
{
    struct field field;
    for (int row = 0; row < dialect->shape.rows; row++) {
        if (!next_field(fields, &field) || !add_row(dialect, &field, fields->separator, cut))
            return false;
    }
    return true;
}

static bool board_in_rows(const struct dialect *dialect, struct span text, char separator,
                          struct cut *cut)
{
    struct fields fields = split(text, separator);
    return add_rows(dialect, &fields, cut) && fields.done;
}

static bool board_separated(const struct dialect *dialect, struct span text, char separator,
                            struct cut *cut)
{
    return separated(dialect, split(text, separator), cell_count(dialect->shape), cut);
}

/* The first three are the plain runs of cells that cut_line leaves out. */
static const struct way BOARD_WAYS[] = {
    {board_separated, ' '}, {board_separated, ','}, {board_separated, ';'}, {board_dashed, '-'},
    {board_unbroken, 0},    {board_in_rows, '/'},   {board_in_rows, '|'},   {board_in_rows, ';'},
    {board_in_rows, ','},   {board_in_rows, '\t'},  {board_in_rows, ' '},   {NULL, 0}};

bool cut_line(const struct dialect *dialect, struct span text, struct cut *cut)
{
    clear_cut(cut);
    return best_way(dialect, text, BOARD_WAYS + 3, cut);
}

bool cut_board(const struct dialect *dialect, const struct field *field, struct cut *cut)
{
    const int cells = cell_count(dialect->shape);
    if (field->value.length < (size_t)cells - 1 || !field->value.length)
        return false;
    clear_cut(cut);
    if (field->quoted && side_by_side(dialect, field->value, cells, cut) && is_clean(cut))
        return true;
    clear_cut(cut);
    return best_way(dialect, field->value, BOARD_WAYS, cut);
}

bool cut_run(const struct dialect *dialect, struct fields fields, bool of_rows, struct cut *cut)
{
    clear_cut(cut);
    if (of_rows)
        return add_rows(dialect, &fields, cut);
    for (struct field field;
         cut->count < cell_count(dialect->shape) && next_field(&fields, &field);)
        add_cell(dialect, field.value, cut);
    return cut->count == cell_count(dialect->shape);
}

bool is_plausible(const struct cut *cut)
{
    if (2 * cut->marks > cut->count)
        return true;
    struct span symbols[4];
    int distinct = 0;
    for (int i = 0; i < cut->count && distinct < 4; i++) {
        int seen = 0;
        while (seen < distinct && !span_equals(symbols[seen], cut->cells[i]))
            seen++;
        if (seen == distinct)
            symbols[distinct++] = cut->cells[i];
    }
    /* "== Title ==" repeats a symbol too, but one of another length. */
    const bool alike = distinct < 2 || count_characters(symbols[0]) == count_characters(symbols[1]);
    return distinct < 4 && distinct < cut->count && (alike || cut->count > 3);
}
