#include "tool/input/table_row.h"

#include <stdlib.h>

static struct fields fields_of(struct span tokens, const struct layout *layout)
{
    if (layout->framed)
        remove_frame(&tokens);
    return split(tokens, layout->separator);
}

/* Reads the board from where the layout says. The label is the last other field with any text. */
static struct finding read_at(const struct lexer *in, struct span tokens, struct layout layout,
                              struct draft *draft)
{
    const bool are_cells = layout.width == cell_count(in->dialect->shape);
    struct finding finding = {.layout = layout, .label.value = NO_LABEL};
    struct fields fields = fields_of(tokens, &layout);
    int count = 0;
    draft_begin(draft, place_of(in, strip_start(tokens, " \t").text));
    for (struct field field; next_field(&fields, &field); count++) {
        if (count < layout.start || count >= layout.start + layout.width)
            finding.label = trim(field.value).length ? field : finding.label;
        else if (are_cells)
            draft_add_cell(draft, in, field.value);
        else
            cut_field(in, &field, draft);
    }
    draft->style |= layout.width > 1 ? SEPARATED : 0;
    finding.layout.fields = count;
    finding.outcome = draft_settle(draft, in) ? FOUND : MISSED;
    return finding;
}

/* Strokes beside the cells may be a label, unless spaces or a frame make the line an underline. */
static bool may_be_rule_or_gap(const struct finding *finding, const struct draft *draft)
{
    const struct layout *layout = &finding->layout;
    if (draft->played || !(draft->alphabets & (BLANKS | DASHES | UNDERSCORES)))
        return false;
    if (!finding->label.value.length)
        return true;
    return span_is_all(finding->label.value, STROKES) &&
           (layout->width < draft->count || layout->separator == ' ' || layout->framed);
}

bool table_repeats(const struct table *table, const struct lexer *in, struct span tokens,
                   struct draft *draft, struct finding *finding)
{
    if (!table->last.fields)
        return false;
    *finding = read_at(in, tokens, table->last, draft);
    if (finding->layout.fields != table->last.fields ||
        (!table->last.separator && draft->style & SEPARATED && !draft->rows))
        return false;
    if (may_be_rule_or_gap(finding, draft))
        return false;
    const int size = cell_count(in->dialect->shape);
    const bool is_damaged = draft->marks - draft->blanks + 1 >= size && draft->count <= size &&
                            size > in->dialect->shape.columns + 2;
    return finding->outcome == FOUND || is_damaged;
}

/* ---- The search, for a line that is not like the last ---- */

/* Any board outranks anything damaged. One of numbers or of empty fields may be there by chance. */
enum { BY_CHANCE = 8 * MAX_CELLS, FOR_SURE };

enum { MOST_WORDS = 9 }; /* a run of fields with this many words in it is given up */

struct best {
    int rank, places; /* and how many places have that rank */
    struct layout layout;
};

static void offer(struct best *best, struct layout layout, struct draft *draft,
                  const struct lexer *in)
{
    const int size = cell_count(in->dialect->shape);

    /* Damaged text gains by its marks and by having a board's size, and loses by other cells. */
    int rank =
        2 * draft->marks - draft->blanks - draft->count + (draft->count == size ? 2 * size : 0);
    rank = rank < 4 * size ? rank : 4 * size;
    if (draft->count == size && draft_settle(draft, in))
        rank = draft->is_numbered || is_blank(draft) ? BY_CHANCE : FOR_SURE;
    if (rank > best->rank)
        *best = (struct best){rank, 0, layout};
    best->places += rank == best->rank;
}

/* Adds fields after a run's first, up to `width` fields or MOST_WORDS words. Returns its width. */
static int extend_run(const struct lexer *in, struct fields *run, int width, bool of_rows,
                      struct draft *draft)
{
    int count = 1;
    int words = 0;
    for (struct field field; count < width && words < MOST_WORDS && next_field(run, &field);) {
        if (of_rows) {
            cut_field(in, &field, draft);
        } else {
            draft_add_cell(draft, in, field.value);
            words += symbol_of(field.value) < 0;
        }
        count++;
    }
    return count;
}

static bool is_only_sure_place(const struct best *best, int start)
{
    return best->rank == FOR_SURE && best->places == 1 && best->layout.start == start;
}

/* Whether the next field, number `index`, is empty just because a comma ends the cells. */
static bool is_trailing_field(const struct header *header, struct fields rest, int index,
                              const struct draft *cells)
{
    struct field field;
    return !cells->blanks && !may_name_cell(header, index) && next_field(&rest, &field) &&
           !field.value.length;
}

/* Tries a board from each field on: that field alone, or a run of rows or of cells. */
static void try_each_field(const struct table *table, const struct lexer *in, struct span tokens,
                           struct layout layout, struct best *best, struct draft *draft)
{
    const ttt_shape shape = in->dialect->shape;
    struct fields from = fields_of(tokens, &layout);
    ptrdiff_t budget = 64 * (ptrdiff_t)tokens.length; /* which keeps the time linear */
    layout.fields = count_fields(from);
    for (struct field field; budget > 0 && next_field(&from, &field); layout.start++) {
        draft_begin(draft, (struct place){0, 0});
        cut_field(in, &field, draft);
        layout.width = 1;
        offer(best, layout, draft, in);

        const bool of_rows = draft->count == shape.columns && draft->rows;
        const int width = of_rows ? shape.rows : cell_count(shape);
        if (width == 1 || layout.start + width > layout.fields)
            continue;
        if (!of_rows) {
            draft_begin(draft, (struct place){0, 0});
            draft_add_cell(draft, in, field.value);
        }
        struct fields run = from;
        layout.width = extend_run(in, &run, width, of_rows, draft);
        budget -= run.rest.text - from.rest.text;
        offer(best, layout, draft, in);
        if (!of_rows && is_only_sure_place(best, layout.start) &&
            is_trailing_field(&table->header, run, layout.start + width, draft))
            return;
    }
    best->places += budget <= 0;
}

static bool can_be_split(struct span tokens, const struct layout *view)
{
    if (view->separator == ' ')
        return span_has(trim(tokens), ' ') && !span_has(trim(tokens), '\t');
    return view->framed ? remove_frame(&tokens) : span_has(tokens, view->separator);
}

static void try_chosen_columns(const struct lexer *in, struct span tokens, struct layout layout,
                               struct best *best, struct draft *draft)
{
    layout.start = in->dialect->from - 1;
    layout.width = in->dialect->to - layout.start;
    offer(best, read_at(in, tokens, layout, draft).layout, draft, in);
}

/*
 * Tries the whole line as one board. If it has commas, semicolons or tabs, that counts only if it
 * has the right number of cells, or if nothing else was tried.
 */
static void try_whole_line(const struct lexer *in, struct span tokens, struct best *best,
                           struct draft *draft)
{
    const struct layout layout = read_at(in, tokens, (struct layout){.width = 1}, draft).layout;
    if (best->rank == INT32_MIN || draft->count == cell_count(in->dialect->shape) ||
        !span_has_any(trim(tokens), ",;\t"))
        offer(best, layout, draft, in);
}

/* Tries each separator until one gives a board. Without a board, it gives the nearest to one. */
static struct best search(const struct table *table, const struct lexer *in, struct span tokens,
                          struct draft *draft)
{
    static const char separators[] = {'|', '\t', ';', ',', '|', ' '}; /* the first is a frame's */
    struct best best = {.rank = INT32_MIN};
    for (size_t i = 0; i < sizeof separators && best.rank < BY_CHANCE; i++) {
        const struct layout view = {.separator = separators[i], .framed = i == 0, .width = 1};
        if (!can_be_split(tokens, &view))
            continue;
        if (in->dialect->from)
            try_chosen_columns(in, tokens, view, &best, draft);
        else
            try_each_field(table, in, tokens, view, &best, draft);
    }
    if (best.rank < BY_CHANCE)
        try_whole_line(in, tokens, &best, draft);
    return best;
}

/* In "1,x,o,...", the 1 may be the first cell's own number, or an index before a damaged board. */
static bool may_be_indexed(const struct draft *draft, const struct layout *layout)
{
    bool may_be =
        draft->is_numbered && layout->width > 1 && layout->fields > layout->start + layout->width;
    for (int i = 1; may_be && i < draft->count; i++)
        may_be = number_in(draft->symbols[i]) < 0;
    return may_be;
}

/* Whether the header names the cells, at or near the run of fields that the search found. */
static bool is_placed_by_header(const struct header *header, const struct layout *run,
                                const struct dialect *dialect)
{
    return header->names_cells && !dialect->from && run->width == cell_count(dialect->shape) &&
           run->fields == header->fields && abs(run->start - header->first_cell) < run->width;
}

static struct finding refuse(struct layout layout, struct draft *draft, struct fault fault)
{
    fault.at = draft->start;
    draft_fail(draft, fault);
    return (struct finding){.outcome = REFUSED, .layout = layout};
}

static struct finding refuse_several_places(struct layout layout, int places, struct draft *draft)
{
    layout.start = places > 1 ? -1 : 0;
    return refuse(layout, draft,
                  (struct fault){.kind = SEVERAL_PLACES, .numbers = {layout.fields}});
}

/* A run must lie where the table's earlier ones did. If that was in doubt, it still is. */
static struct finding read_like(const struct layout *known, const struct lexer *in,
                                struct span tokens, struct best best, struct draft *draft)
{
    if (known->start >= 0)
        best.layout.start = known->start;
    const struct finding finding = read_at(in, tokens, best.layout, draft);
    if (known->start < 0 && 2 * draft->marks > draft->count)
        return refuse_several_places(finding.layout, best.places, draft);
    return finding;
}

/* In "7,,,,,,,,,," the cells follow the id, and the one field to spare is an empty note. */
static bool is_empty_board_with_id(const struct header *header, struct span tokens,
                                   const struct finding *finding, const struct draft *draft)
{
    const struct layout *layout = &finding->layout;
    if (!is_blank(draft) || layout->start != 1 || layout->fields != layout->width + 2)
        return false;
    return header->is_full ? header->has_notes : follows_id(tokens, finding);
}

struct finding table_find(const struct table *table, const struct lexer *in, struct span tokens,
                          struct draft *draft)
{
    struct finding finding;
    if (table_repeats(table, in, tokens, draft, &finding))
        return finding;

    struct best best = search(table, in, tokens, draft);
    const bool is_run = best.layout.width == table->run.width;
    const struct layout *known = is_run ? &table->run : &table->last;
    if (best.layout.width > 1 && best.layout.width == known->width &&
        best.layout.fields == known->fields)
        return read_like(known, in, tokens, best, draft);

    if (is_placed_by_header(&table->header, &best.layout, in->dialect)) {
        best.layout.start = table->header.first_cell;
        return read_at(in, tokens, best.layout, draft);
    }
    finding = read_at(in, tokens, best.layout, draft);
    if (is_run && known->start >= 0 && finding.outcome == FOUND)
        return refuse(finding.layout, draft,
                      (struct fault){.kind = WRONG_FIELD_COUNT,
                                     .numbers = {best.layout.fields, known->fields}});
    if (is_empty_board_with_id(&table->header, tokens, &finding, draft))
        return finding;
    if (best.rank >= BY_CHANCE && (best.places > 1 || may_be_indexed(draft, &best.layout)))
        return refuse_several_places(finding.layout, best.places, draft);
    return finding;
}

bool has_fields_of(const struct layout *layout, struct span tokens)
{
    return layout->fields > 1 && count_fields(fields_of(tokens, layout)) == layout->fields;
}

bool fits_header(const struct table *table, const struct finding *finding)
{
    return finding->outcome != MISSED && table->header.is_full &&
           finding->layout.fields == table->header.fields;
}

bool follows_id(struct span tokens, const struct finding *finding)
{
    if (finding->outcome != FOUND || finding->layout.start != 1)
        return false;
    struct fields fields = fields_of(tokens, &finding->layout);
    struct field id;
    next_field(&fields, &id);
    return number_in(symbol_of(strip_start(id.value, "#"))) >= 0;
}

bool is_board_line(const struct table *table, const struct lexer *in, struct draft *scratch)
{
    return trim(in->tokens).length >= (size_t)cell_count(in->dialect->shape) &&
           table_find(table, in, in->tokens, scratch).outcome == FOUND;
}

void table_take_header(struct table *table, struct span tokens, ttt_shape shape)
{
    table->header = read_header(tokens, shape);
}

void table_remember(struct table *table, const struct finding *finding, ttt_shape shape)
{
    const struct layout *layout = &finding->layout;
    if (finding->outcome == FOUND)
        table->last = *layout;
    if (layout->width == cell_count(shape) && layout->width > 1 &&
        (finding->outcome == FOUND || (layout->start < 0 && !table->run.fields)))
        table->run = *layout;
}
