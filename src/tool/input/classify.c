#include "tool/input/classify.h"

#include "tool/input/array.h"
#include "tool/input/prose.h"

static ttt_shape shape_of(const struct reading *l)
{
    return l->in->dialect->shape;
}

/* Whether a board that lies so has a field for each cell. */
static bool has_cell_fields(const struct reading *l, struct placing placing)
{
    return placing.width > 1 && placing.width == cell_count(shape_of(l));
}

/* A board of one row is a board on one line. */
static bool reads_grids(const struct reading *l)
{
    return !l->survey->is_alone && shape_of(l).rows > 1;
}

static struct finding search(struct reading *l, struct span tokens)
{
    return find_board(l->in, tokens, &l->above->header, &l->draft);
}

/* The line is what was found in it, unless there is a doubt. */
static enum line_kind record_unless(struct reading *l, enum fault_kind doubt)
{
    const struct header *header = &l->above->header;
    const struct placing placing = l->finding.placing;
    const bool is_board = !l->draft.fault.kind;
    if (is_board && header->is_mixed && header->separator == placing.separator &&
        has_cell_fields(l, placing))
        doubt = CELLS_OUT_OF_ORDER;
    if (is_board && l->in->dialect->input == GRIDS_ONLY)
        doubt = NOT_A_GRID;
    if (doubt)
        draft_fail(&l->draft, (struct fault){doubt,
                                             l->draft.start,
                                             {placing.fields, l->survey->layout.placing.fields},
                                             {0}});
    return RECORD_LINE;
}

/* An error, with the fault of what is most like a board in the line, if anything is. */
static enum line_kind reject(struct reading *l)
{
    if (l->finding.outcome != DAMAGED) {
        draft_reject(&l->draft, l->in, trim(l->tokens));
        l->finding.label.value = NO_LABEL;
    }
    return RECORD_LINE;
}

/* ---- Rule 2: comments ---- */

/* Whether a line that starts like a comment is a row all the same, whole or damaged. */
static bool is_signed_row(struct reading *l, struct span line)
{
    const struct span unsigned_line = strip_start(line, "#%@");
    if (span_starts(unsigned_line, " "))
        return false;
    const struct finding found = search(l, line);
    if (found.outcome >= HOLLOW)
        return found.placing.separator != ' ' || (found.placing.start == 1 && !span_has(line, ':'));

    const struct placing placing = l->survey->layout.placing;
    return placing.fields > 1 && placing.separator != ' ' &&
           read_placed(l->in, line, placing, &l->draft).placing.fields == placing.fields &&
           read_placed(l->in, unsigned_line, placing, &l->draft).outcome == DAMAGED;
}

void remove_comment(struct reading *l)
{
    l->tokens = l->in->tokens;
    if (!(l->in->has & HAS_COMMENT_SIGN))
        return;
    l->tokens = before_comment(l->in);
    const struct span line = strip_start(l->tokens, " \t");
    if (starts_with_sign(l->in, line) && !is_signed_row(l, line))
        l->tokens.length = 0;
}

/* ---- Rule 7: an empty board of strokes or blanks ---- */

/* Whether the layout would write an empty board so. If it has shown no empty cell, it might. */
static bool may_be_written_so(const struct reading *l)
{
    const struct layout *layout = &l->survey->layout;
    return layout->placing.width == l->finding.placing.width &&
           layout->inner_separator == l->draft.separator &&
           (!layout->alphabets || layout->alphabets & l->draft.alphabets);
}

static bool is_in_place(const struct reading *l)
{
    const struct placing *placing = &l->survey->layout.placing;
    return placing->fields == l->finding.placing.fields &&
           placing->start == l->finding.placing.start;
}

/* "---------" or ",,,,,,,,". */
static enum line_kind weigh_strokes(struct reading *l)
{
    const struct survey *survey = l->survey;
    const bool are_cells = has_cell_fields(l, l->finding.placing);
    const enum fault_kind doubt =
        are_cells && is_blank(&l->draft) ? BOARD_OR_BLANK_ROW : BOARD_OR_RULE;
    if (survey->layout.form == NO_FORM)
        return survey->is_scouting || survey->has_rows ? UNKNOWN_LINE : record_unless(l, doubt);
    if (!may_be_written_so(l) || grid_has_rows(l->grid))
        return UNKNOWN_LINE;

    const bool is_under_title =
        l->above->kind == TITLE_LINE || (l->grid->count == 1 && !l->grid->lines->is_strokes);
    const bool is_just_so =
        survey->layout.alphabets && (are_cells ? is_in_place(l) : !l->finding.label.value.length);
    return record_unless(l, is_just_so && !is_under_title && doubt == BOARD_OR_RULE ? NO_FAULT
                                                                                    : doubt);
}

/* "start,,,,,,,,," or "Name: _________". */
static enum line_kind weigh_labelled(struct reading *l)
{
    const struct layout *layout = &l->survey->layout;
    if (layout->form != NO_FORM && !may_be_written_so(l))
        return UNKNOWN_LINE;

    /* A name and blanks make a row only within a table whose other rows have a name just so. */
    const bool is_in_table = l->above->has_board || l->above->header.fields;
    const bool may_be_padded_title = is_blank(&l->draft) && l->finding.is_named &&
                                     !(is_in_table && layout->alphabets && layout->is_named &&
                                       l->finding.placing.fields == l->draft.count + 1);
    return record_unless(l, is_in_place(l) && !may_be_padded_title ? NO_FAULT : BOARD_OR_TITLE);
}

static enum line_kind weigh_hollow(struct reading *l)
{
    if (l->in->dialect->input == GRIDS_ONLY || l->in->line.number < l->survey->header_line)
        return UNKNOWN_LINE;
    return is_strokes(l->tokens) ? weigh_strokes(l) : weigh_labelled(l);
}

/* ---- Rule 3: a line with the fields of the last plain board ---- */

void accept_if_numbered(const struct layout *layout, struct draft *draft)
{
    if (draft->is_all_numbers && layout->alphabets & NUMBERED)
        draft->fault.kind = NO_FAULT;
}

/* Among boards like 112212021, a spreadsheet makes 1012210 of 001012210. */
static bool has_lost_zeros(const struct reading *l)
{
    const struct layout *layout = &l->survey->layout;
    const struct draft *draft = &l->draft;
    return layout->alphabets & DIGITS && !layout->inner_separator && draft->alphabets == DIGITS &&
           !draft->separator && draft->count && draft->count < cell_count(shape_of(l)) &&
           (draft->symbols[0] != '0' || draft->count == 1);
}

/* For such a line with no board in its place. */
static enum line_kind classify_misfit(struct reading *l)
{
    struct draft *draft = &l->draft;
    const int size = cell_count(shape_of(l));
    const bool are_cells = has_cell_fields(l, l->finding.placing);
    accept_if_numbered(&l->survey->layout, draft);
    if (!draft->fault.kind) /* at the top, 1,2,3,4,5,6,7,8,9 could also be a header */
        return record_unless(l, are_cells && !l->above->has_board ? BOARD_OR_TITLE : NO_FAULT);
    if (grid_has_rows(l->grid))
        return UNKNOWN_LINE;
    if (has_lost_zeros(l)) {
        draft->fault = (struct fault){LOST_ZEROS, draft->start, {size, draft->count}, {0}};
        return RECORD_LINE;
    }
    if (l->finding.placing.fields > 1 && span_is_all(l->tokens, SEPARATORS "\" "))
        return SKIPPED_LINE;

    const bool counts_blanks =
        l->survey->layout.alphabets & BLANKS && l->in->line.number > l->survey->header_line;
    const int marks = counts_blanks ? draft->marks : draft->marks - draft->blanks;
    return are_cells && 2 * marks > size ? RECORD_LINE : UNKNOWN_LINE;
}

static enum line_kind classify_by_layout(struct reading *l)
{
    const struct layout *layout = &l->survey->layout;
    const struct finding *finding = &l->finding;
    if (layout->form != ONE_LINE)
        return UNKNOWN_LINE;
    l->finding = read_placed(l->in, l->tokens, layout->placing, &l->draft);
    if (finding->placing.fields != layout->placing.fields)
        return UNKNOWN_LINE;
    if (finding->outcome == DAMAGED)
        return classify_misfit(l);

    const bool is_settled = !finding->doubt || (finding->doubt == BOARD_OR_ROW &&
                                                l->draft.alphabets & layout->alphabets);
    if (!is_settled || l->draft.separator != layout->inner_separator)
        return UNKNOWN_LINE;

    /* The last row may have been plain only because its first cell was damaged: "n/a,1,2,...". */
    if (finding->follows_number && !layout->follows_number && l->draft.alphabets == DIGITS &&
        search(l, l->tokens).doubt == SEVERAL_PLACES)
        return record_unless(l, SEVERAL_PLACES);
    return finding->outcome == HOLLOW ? weigh_hollow(l) : record_unless(l, NO_FAULT);
}

/*
 * Rule 4: a board that lies elsewhere than the layout says sets a new layout. But in a row of the
 * same table it is an error, since a field has been lost or a cell is damaged.
 */
static enum line_kind classify_found(struct reading *l)
{
    const struct placing *first = &l->survey->layout.placing;
    const struct placing *placing = &l->finding.placing;
    if (!has_cell_fields(l, *placing) || first->width != placing->width ||
        first->separator != placing->separator)
        return record_unless(l, l->finding.doubt);
    if (first->fields != placing->fields)
        return record_unless(l, WRONG_FIELD_COUNT);
    return record_unless(l, l->finding.doubt ? l->finding.doubt : SEVERAL_PLACES);
}

/* ---- Rule 8: counts and titles ---- */

static bool is_before_boards(const struct reading *l)
{
    return !l->above->has_board && !grid_has_rows(l->grid);
}

/* Whether a number such as 100 could be a grid's top row. With no layout, of a grid of any size. */
static bool may_be_top_row(const struct reading *l, const struct row *row)
{
    const struct layout *layout = &l->survey->layout;
    const unsigned alphabets = span_starts(l->tokens, "123") ? NUMBERED : row->cells.alphabets;
    if (layout->form != NO_FORM)
        return row->is_sound && layout->form == GRID && alphabets & layout->alphabets;
    const bool is_wider = row->cells.count > shape_of(l).columns && !l->survey->is_scouting;
    return alphabets && (row->is_sound || is_wider);
}

static bool is_count(const struct reading *l, const struct row *row)
{
    if (!is_before_boards(l) || l->above->has_count)
        return false;
    enum { MOST_DIGITS = 7 }; /* a longer number is likelier to be a board that lost a cell */
    const struct span digits = strip_end(trim(l->tokens), ",;");
    const bool is_number = digits.length && span_is_all(digits, "0123456789") &&
                           (*digits.text != '0' || digits.length == 1);
    return is_number && digits.length <= MOST_DIGITS &&
           digits.length != (size_t)cell_count(shape_of(l)) && !may_be_top_row(l, row);
}

static bool repeats_title(const struct reading *l)
{
    struct excerpt text;
    keep_excerpt(&text, text_of(l->in, l->tokens));
    return span_equals(excerpt_text(&text), excerpt_text(&l->above->title));
}

/* For a line that is no board, no sound row and no rule. */
static enum line_kind classify_text(struct reading *l, const struct row *row)
{
    const bool allows_titles = is_before_boards(l);
    l->header = allows_titles ? read_header(l->tokens, shape_of(l)) : (struct header){0};
    if (l->header.places || l->header.is_mixed || repeats_title(l))
        return TITLE_LINE;

    const bool is_damaged = l->finding.outcome == DAMAGED;
    const bool is_meant_as_board =
        (is_damaged && (l->draft.count == cell_count(shape_of(l)) || l->draft.rows > 1)) ||
        (l->survey->layout.form == ONE_LINE && row->cells.count > shape_of(l).columns);
    const bool may_be_row = !is_meant_as_board || l->in->dialect->input == GRIDS_ONLY ||
                            (grid_has_rows(l->grid) && !l->draft.played);
    if (reads_grids(l) && may_be_row && is_damaged_row(l->grid, l->in))
        return GRID_LINE;
    if (allows_titles && !is_damaged && may_be_title(l->in, l->tokens))
        return TITLE_LINE;
    return reject(l);
}

/* ---- Rule 9: a line alone ---- */

static enum line_kind classify_alone(struct reading *l)
{
    l->finding = search(l, l->tokens);
    const struct placing *placing = &l->finding.placing;
    const bool is_in_sentence = l->finding.outcome == HOLLOW && placing->separator == ' ' &&
                                placing->fields > placing->width + 1 && !l->in->dialect->from;
    if (l->finding.outcome < HOLLOW || is_in_sentence)
        return reject(l);
    return record_unless(l, l->finding.doubt == SEVERAL_PLACES ? SEVERAL_PLACES : NO_FAULT);
}

/* ---- The order in which they are tried ---- */

/* Where the line's array begins, unless that is one row of a grid, or a label after a board. */
static const char *choose_array(struct reading *l)
{
    const char *array = l->in->has & HAS_BRACKET ? find_array(l->in, l->tokens) : NULL;
    if (!array)
        return NULL;
    const struct span before = trim(span_between(l->tokens.text, array));
    if (before.length)
        return search(l, before).outcome == FOUND ? NULL : array;
    const bool may_be_row = reads_grids(l) && !span_starts(l->tokens, "[[") &&
                            count_fields(split(l->tokens, ',')) <= shape_of(l).columns + 1;
    return may_be_row && grid_cut(l->grid, l->in, l->tokens)->is_sound ? NULL : array;
}

/* Whether a row is like "  X|O  |   ", which could be a board, and not like " X | O |   ". */
static bool is_off_centre(const struct reading *l)
{
    const struct span line = l->tokens;
    if (line.length != strlen("  X|O  |   ") || line.text[3] != '|' ||
        l->in->dialect->input == GRIDS_ONLY)
        return false;
    for (size_t i = 0; i < line.length; i += 2) {
        if (line.text[i] != ' ')
            return true;
    }
    return false;
}

static enum line_kind classify_afresh(struct reading *l)
{
    const struct row *row = grid_cut(l->grid, l->in, l->tokens);
    if (is_count(l, row))
        return COUNT_LINE;
    if (reads_grids(l) &&
        (row->is_strokes ? l->survey->layout.form > ONE_LINE : row->is_sound && !is_off_centre(l)))
        return GRID_LINE;

    l->finding = search(l, l->tokens);
    if (l->finding.outcome == FOUND)
        return classify_found(l);
    if (l->finding.outcome == HOLLOW && weigh_hollow(l) != UNKNOWN_LINE)
        return RECORD_LINE;
    if (row->is_strokes)
        return reads_grids(l) ? GRID_LINE : SKIPPED_LINE;
    return classify_text(l, row);
}

enum line_kind classify(struct reading *l)
{
    const struct span trimmed = trim(l->tokens);
    const bool has_comment = l->tokens.length < l->in->tokens.length;
    if (has_comment && !trimmed.length)
        return COMMENT_LINE;
    l->array = choose_array(l);
    if (l->array)
        return ARRAY_LINE;
    if (l->in->line.unfinished && !has_comment) { /* only a list may be so long */
        l->finding = (struct finding){.label.value = NO_LABEL};
        draft_begin(&l->draft, place_of(l->in, l->tokens.text));
        draft_fail(&l->draft, (struct fault){.kind = TOO_LONG, .at = l->draft.start});
        return RECORD_LINE;
    }
    const bool is_empty = !l->tokens.length || (l->survey->is_alone && span_is_all(l->tokens, " "));
    if (is_empty || (is_source_code(trimmed) && search(l, trimmed).outcome == TEXT))
        return GAP_LINE;
    if (l->survey->is_alone)
        return classify_alone(l);
    const enum line_kind kind = classify_by_layout(l);
    return kind != UNKNOWN_LINE ? kind : classify_afresh(l);
}
