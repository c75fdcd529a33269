#include "tool/input/markless.h"

#include <stdlib.h>

bool is_strokes(const struct context *c, struct span line)
{
    const size_t columns = (size_t)shape_of(c).columns;
    const struct span core = strip_end(strip_start(line, STROKES), STROKES);
    if (span_is_all(line, PADDING) || (span_is_all(line, "-_ ") && line.length < columns))
        return false;
    return !core.length || (core.length == 1 && c->by_grid && line.length > columns + 1 &&
                            !span_has_any(line, "xXoO "));
}

bool is_short_rule(const struct context *c, const struct reading *l)
{
    const struct draft *cells = &l->row.cells;
    return c->last_row && c->last_row->style & SEPARATED && !(cells->style & SEPARATED) &&
           !cells->odd_rows && span_is_all(l->trimmed, "-_");
}

/* In "Log", "---", "_________", the last is the empty board, and not a rule under a grid's row. */
static bool is_board_under_underline(const struct context *c, const struct reading *l)
{
    const struct draft *above = c->last_row;
    const bool is_underline = c->under_title && above && !above->played &&
                              above->alphabets == DASHES && !(above->style & SEPARATED);
    return is_underline && l->trimmed.length == (size_t)cell_count(shape_of(c)) &&
           span_is_all(l->trimmed, "_");
}

bool is_rule_of_grid(const struct context *c, const struct reading *l)
{
    if (is_short_rule(c, l))
        return c->lacks_rows;
    if (is_board_under_underline(c, l))
        return false;
    const bool is_drawn = l->row.cells.style & BARRED || span_has_any(l->trimmed, "-=");
    return c->by_grid && (c->wants_row || is_drawn) && is_strokes(c, l->trimmed);
}

enum line_kind classify_strokes(const struct context *c, const struct reading *l)
{
    const struct history *history = c->history;
    const struct draft *board = &l->board;
    const bool is_damaged_empty_board =
        history->last == LINE_RECORD && history->bare_styles & line_style_of(board) &&
        history->alphabets & board->alphabets && abs(board->count - cell_count(shape_of(c))) == 1;
    if (is_damaged_empty_board)
        return ONE_LINE;
    const bool is_markdown_rule = span_starts(l->trimmed, "|") && (board->rows || c->under_title);
    const bool underlines_columns = l->finding.label.value.length > 0; /* "--  ---------" */
    if (l->finding.outcome != FOUND || is_markdown_rule || underlines_columns)
        return STRAY_RULE;

    /* ___|___|___ is a rule only within a grid. */
    const bool is_barred =
        board->alphabets == UNDERSCORES && board->rows > 1 && span_has(l->trimmed, '|');
    return is_barred && !c->under_title ? ONE_LINE : MAYBE_EMPTY;
}

bool is_separators(const struct context *c, const struct reading *l)
{
    return span_is_all(l->trimmed, PADDING "\"") && !(c->wants_row && span_has(l->trimmed, '|'));
}

bool has_spaces_as_cells(const struct context *c, const struct reading *l)
{
    return l->finding.outcome != MISSED && is_blank(&l->board) &&
           l->finding.layout.width < cell_count(shape_of(c)) && span_has_any(l->trimmed, "\"'/");
}

enum line_kind classify_separators(const struct context *c, const struct reading *l)
{
    const struct layout *layout = &l->finding.layout;
    if (has_spaces_as_cells(c, l))
        return ONE_LINE;
    if (l->finding.outcome == MISSED)
        return BLANK;
    if (layout->fields == layout->width)
        return classify_strokes(c, l);

    /* With fields to spare, it can only be a row of a table whose label may be left out. */
    const struct table *table = c->table;
    const int fields = table->run.fields ? table->run.fields : table->header.fields;
    const bool may_be_row = c->in->dialect->input != GRIDS_ONLY && layout->fields == fields &&
                            !table->run.start && history_allows(c->history, BLANKS);
    return may_be_row ? MAYBE_EMPTY : BLANK;
}
