#include "input/grid.h"

#include <stdio.h>

static bool is_all_blank_lines(const struct grid *grid)
{
    return grid->blank_rows == grid->draft.rows && !(grid->style & BARRED);
}

static void finish(struct grid *grid, struct reading *in)
{
    struct draft *draft = &grid->draft;
    if (spaces_are_ambiguous(grid->style)) {
        draft_fail(draft, draft->start,
                   "spaces are cells in some of these rows and padding in others; write empty "
                   "cells as '.'");
    }
    /* Tall cells are drawn with lines of bars alone, which would pass for empty rows. */
    if (grid->blank_rows && grid->rules && grid->rules < draft->rows - 1 && !(grid->style & FRAMED))
        draft_fail(draft, draft->start,
                   "only some of these rows have a rule between them; draw each row on one line");

    grid->open = grid->after_one_line = false;
    grid->expects_gap = is_spelled_out(draft->spelling);
    draft_deliver(draft, in, NO_LABEL);
    in->last_was_grid = true;
}

void grid_end(struct grid *grid, struct reading *in)
{
    if (grid->open && *grid->count && grid->draft.rows == 1)
        add_title(&in->titles, span_of(grid->count));
    else if (grid->open && !is_all_blank_lines(grid))
        finish(grid, in);
    grid->open = grid->expects_gap = grid->after_one_line = false;
}

/* Whether a row of marks shows that the lines before it were not the start of its grid. */
static bool starts_afresh(const struct grid *grid, const struct reading *in, const struct cut *row)
{
    const struct draft *draft = &grid->draft;
    bool spelled_out = false;
    char family = 0;
    for (int i = 0; i < row->count; i++) {
        struct mark mark = read_mark(&in->dialect->marks, row->cells[i]);
        spelled_out = spelled_out || mark.family == '1' || is_spelled_out(mark.spelling);
        family = mark.family;
    }
    if (is_all_blank_lines(grid))
        return spelled_out || (grid->after_one_line && !row->blanks) ||
               ((grid->style ^ row->style) & SEPARATED);
    if (draft_is_other_width(draft, in))
        return draft->rows >= in->dialect->shape.rows;
    return draft->rows == 1 && draft->faulty &&
           (((grid->style ^ row->style) & SEPARATED) || (*grid->count && family != '1'));
}

static void begin(struct grid *grid, struct reading *in)
{
    const struct span text = trim(in->line.text);
    grid->open = true;
    grid->style = 0;
    grid->blank_rows = grid->rules = 0;
    grid->after_rule = false;
    *grid->count = '\0';
    if (titles_allowed(in) && span_is_all(text, "0123456789") && span_has_any(text, "3456789") &&
        *text.text != '0')
        snprintf(grid->count, sizeof grid->count, "%.*s", (int)text.length, text.text);
    draft_begin(&grid->draft, place_of(in, in->line.text.text));
}

void grid_add_row(struct grid *grid, struct reading *in, const struct cut *cut, int width)
{
    struct draft *draft = &grid->draft;
    if (grid->open && cut && is_clean(cut) && starts_afresh(grid, in, cut))
        grid_end(grid, in);
    if (!grid->open && grid->expects_gap && cut && looks_blank(cut)) {
        grid->expects_gap = false;
        return;
    }
    if (!grid->open)
        begin(grid, in);

    grid->rules += grid->after_rule;
    grid->after_rule = false;
    if (cut) {
        grid->style |= cut->style;
        grid->blank_rows += cut->blanks == cut->count;
        draft_add_cut(draft, in, cut);
    }
    draft_end_row(draft, in, cut ? cut->count : width, place_of(in, in->line.text.text));

    /* A grid of another size is read to its end, so that the error can name that size. */
    if (draft->rows < in->dialect->shape.rows || draft_is_other_width(draft, in))
        return;
    if (is_all_blank_lines(grid) && in->has_records && !in->last_was_grid && draft->rows > 1)
        grid->open = false; /* blank lines among records of another form */
    else
        finish(grid, in);
}

void grid_add_rule(struct grid *grid)
{
    grid->after_rule = true;
    grid->expects_gap = false;
}
