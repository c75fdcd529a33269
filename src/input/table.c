#include "input/table.h"

#include "input/survey.h"

static const char SEPARATORS[] = "\t;,| ";

static struct fields skip_fields(struct fields fields, int count)
{
    for (struct field field; count > 0 && next_field(&fields, &field);)
        count--;
    return fields;
}

static int width_of(const struct dialect *dialect, const struct finding *finding)
{
    if (finding->kind == RUN_OF_CELLS)
        return cell_count(dialect->shape);
    return finding->kind == RUN_OF_ROWS ? dialect->shape.rows : 1;
}

/* Cuts the board from where the finding says it is, and sets the outcome by what comes out. */
static void cut_finding(const struct dialect *dialect, struct finding *finding, struct cut *cut)
{
    struct fields fields = skip_fields(finding->fields, finding->layout.start);
    struct field field;
    bool fits = false;
    if (finding->kind == WHOLE_LINE)
        fits = cut_line(dialect, fields.rest, cut);
    else if (finding->kind == ONE_FIELD)
        fits = next_field(&fields, &field) && cut_board(dialect, &field, cut);
    else
        fits = cut_run(dialect, fields, finding->kind == RUN_OF_ROWS, cut);

    finding->blank = fits && finding->kind == RUN_OF_CELLS && cut->blanks == cut->count;
    if (fits && is_clean(cut))
        finding->outcome = FOUND;
    else
        finding->outcome = fits && is_plausible(cut) ? DAMAGED : NO_BOARD;
}

/* Where --columns says that the board is. */
static void place_by_columns(const struct dialect *dialect, struct finding *finding,
                             struct cut *cut)
{
    int width = dialect->to - dialect->from + 1;
    finding->layout = (struct layout){count_fields(finding->fields), dialect->from - 1};
    if (width == cell_count(dialect->shape))
        finding->kind = RUN_OF_CELLS;
    else if (width == 1 || width == dialect->shape.rows)
        finding->kind = width == 1 ? ONE_FIELD : RUN_OF_ROWS;
    else
        return;
    cut_finding(dialect, finding, cut);
}

/* The one place where a board fits, or failing that the place that comes nearest. */
static void place_by_survey(const struct dialect *dialect, struct finding *finding, struct cut *cut)
{
    const struct survey survey = survey_fields(dialect, finding->fields, cut);
    const struct fits *cells = &survey.cells;
    int count = survey.boards.count + survey.rows.count + cells->count;
    if (!count) {
        cells = &survey.blanks;
        count = cells->count;
    }

    finding->layout.fields = survey.fields;
    if (cells->count || (!count && survey.damaged_field < 0)) {
        finding->kind = RUN_OF_CELLS;
        finding->layout.start = count ? cells->first : survey.most_marks;
    } else if (survey.rows.count) {
        finding->kind = RUN_OF_ROWS;
        finding->layout.start = survey.rows.first;
    } else {
        finding->kind = ONE_FIELD;
        finding->layout.start = count ? survey.boards.first : survey.damaged_field;
    }
    cut_finding(dialect, finding, cut);
    if (count > 1)
        finding->outcome = AMBIGUOUS;
    else if (!count && finding->outcome == FOUND) /* all marks, but digits among letters, say */
        finding->outcome = DAMAGED;
}

static void hold_to_layout(const struct table *table, const struct dialect *dialect,
                           struct finding *finding, struct cut *cut)
{
    const struct layout first = finding->kind == RUN_OF_ROWS ? table->of_rows : table->of_cells;
    if (finding->kind == ONE_FIELD || !first.fields)
        return;
    if (finding->layout.fields != first.fields) {
        if (finding->outcome > DAMAGED)
            finding->outcome = first.start < 0 ? finding->outcome : MISPLACED;
    } else if (first.start >= 0) {
        finding->layout = first;
        cut_finding(dialect, finding, cut);
        if (finding->outcome == FOUND && finding->blank && table->spells_empty &&
            first.fields > cut->count)
            finding->outcome = NO_BOARD; /* a remark, padded to the table's width */
    } else if (finding->outcome != NO_BOARD) {
        finding->outcome = AMBIGUOUS;
    }
}

/* One way to look at a line: whole, or as these fields. */
static struct finding look(const struct table *table, const struct dialect *dialect,
                           struct fields fields, struct cut *cut)
{
    struct finding finding = {.outcome = NO_BOARD, .kind = WHOLE_LINE, .fields = fields};
    if (!fields.separator) {
        cut_finding(dialect, &finding, cut);
        return finding;
    }
    if (table->of_cells.start >= 0 && table->of_cells.fields &&
        table->of_cells.fields == count_fields(fields)) {
        /* Nearly every row of a table is like its first, and needs no search. */
        struct finding usual = {.kind = RUN_OF_CELLS, .fields = fields, .layout = table->of_cells};
        cut_finding(dialect, &usual, cut);
        if (usual.outcome == FOUND && !usual.blank)
            return usual;
    }
    (dialect->from ? place_by_columns : place_by_survey)(dialect, &finding, cut);
    hold_to_layout(table, dialect, &finding, cut);
    return finding;
}

struct finding table_find(const struct table *table, const struct dialect *dialect,
                          struct span text, struct cut *cut)
{
    struct fields views[sizeof SEPARATORS + 2] = {split(text, '\0'), split(trim(text), '\0')};
    size_t count = trim(text).length < text.length ? 2 : 1;
    struct span unframed = text;
    if (remove_frame(&unframed))
        views[count++] = split(unframed, '|');
    for (const char *separator = SEPARATORS; *separator; separator++) {
        /* The last view is also the one for a line that is a single field in quotes. */
        if (*separator == ' ' ? !span_has(trim(text), '\t') : span_has(text, *separator))
            views[count++] = split(text, *separator);
    }

    struct finding best = {.outcome = NO_BOARD};
    int most_marks = -1;
    for (size_t i = 0; i < count; i++) {
        struct finding finding = look(table, dialect, views[i], cut);
        if (finding.outcome > DAMAGED)
            return finding;
        if (finding.outcome == DAMAGED && cut->marks > most_marks) {
            most_marks = cut->marks;
            best = finding;
        }
    }
    return best.outcome == DAMAGED ? look(table, dialect, best.fields, cut) : best;
}

static struct field find_label(const struct dialect *dialect, const struct finding *finding)
{
    struct field label = {.value = NO_LABEL};
    struct fields fields = finding->fields;
    const int start = finding->layout.start;
    if (finding->kind == WHOLE_LINE || finding->outcome == AMBIGUOUS ||
        finding->outcome == MISPLACED)
        return label;
    struct field field;
    for (int i = 0; next_field(&fields, &field); i++) {
        if ((i < start || i >= start + width_of(dialect, finding)) && trim(field.value).length)
            label = field;
    }
    return label;
}

struct field table_read(struct table *table, struct reading *in, const struct finding *finding,
                        const struct cut *cut, struct draft *draft)
{
    struct layout *first = finding->kind == RUN_OF_ROWS ? &table->of_rows : &table->of_cells;
    const bool is_run = finding->kind == RUN_OF_CELLS || finding->kind == RUN_OF_ROWS;
    const int fields = finding->layout.fields;

    if (finding->outcome == MISPLACED) {
        draft_fail(draft, draft->start, "this row has %d fields, but the table's first had %d",
                   fields, first->fields);
    } else if (finding->outcome == AMBIGUOUS) {
        draft_fail(draft, draft->start,
                   "a board could lie in more than one place in these %d fields; choose with "
                   "--columns FROM-TO, or set another --size",
                   fields);
        if (is_run && !first->fields)
            *first = (struct layout){fields, -1};
    } else {
        draft_add_cut(draft, in, cut);
    }

    if (is_run && !draft->faulty) {
        *first = finding->layout;
        table->spells_empty = table->spells_empty || is_spelled_out(draft->spelling);
    }
    return find_label(in->dialect, finding);
}

struct span table_row_part(const struct dialect *dialect, struct span text)
{
    if (!dialect->from || dialect->to - dialect->from + 1 != dialect->shape.columns ||
        dialect->shape.rows == 1)
        return text;
    struct fields fields = skip_fields(split(text, main_separator(text)), dialect->from - 1);
    const char *start = fields.rest.text;
    fields = skip_fields(fields, dialect->shape.columns - 1);
    struct field last;
    return next_field(&fields, &last) ? span_between(start, span_end(last.raw)) : text;
}
