#include "tool/input/no_board.h"

#include "tool/input/comment.h"
#include "tool/input/damage.h"

bool is_strokes_after_text(const struct reading *l)
{
    const struct layout *layout = &l->finding.layout;
    return !l->board.played && l->board.alphabets != DIGITS && layout->separator == ' ' &&
           layout->start != 0;
}

bool is_part_of_text(const struct context *c, const struct reading *l)
{
    const struct layout *layout = &l->finding.layout;
    if (l->finding.outcome == MISSED || layout->separator != ' ' || layout->start == 0)
        return false;
    if (is_strokes_after_text(l))
        return layout->start < 0 || count_words(c->in, l->tokens) > 2;
    return l->board.blanks + 1 == l->board.count && is_one_of(span_end(l->trimmed)[-1], ",;|") &&
           !span_has_any(strip_end(l->trimmed, ",;|"), ",;|");
}

bool is_number_under_header(const struct context *c, const struct reading *l)
{
    const struct history *history = c->history;
    const struct draft *board = &l->board;
    const bool has_numbers = history->alphabets & DIGITS &&
                             (history->bare_styles | history->labelled_styles) & IN_ONE_WORD;
    if (!c->titles->count || c->wants_row || history->last == GRID_RECORD ||
        (history->has_boards && !has_numbers) || !is_short_number(board, shape_of(c)))
        return false;
    /* "Season,2021" is a title. */
    const bool is_year = board->count == 4 && board->symbols[0] == '2' && board->symbols[1] == '0';
    const bool is_in_column = l->finding.layout.fields == c->table->header.named &&
                              l->finding.layout.separator != ' ' && board->marks == board->count;
    return !l->finding.label.value.length || (is_in_column && !is_year);
}

enum line_kind classify_number(const struct context *c, struct reading *l)
{
    struct draft *board = &l->board;
    if (board->marks == board->count)
        draft_overrule(board, (struct fault){.kind = LOST_ZEROS,
                                             .at = board->fault.at,
                                             .numbers = {cell_count(shape_of(c)), board->count}});
    const bool may_be_count = c->in_heading && !l->finding.label.value.length &&
                              board->symbols[0] != '0' &&
                              board->count + 1 < cell_count(shape_of(c));
    return may_be_count ? LONE_NUMBER : ONE_LINE;
}

static bool looks_like_board(const struct context *c, const struct reading *l)
{
    const struct draft *board = &l->board;
    const int size = cell_count(shape_of(c));
    const bool is_padded_text = l->finding.label.value.length && board->played < 2 &&
                                is_one_of(span_end(l->trimmed)[-1], ",;");
    if (are_plausible_cells(board, size) && !is_padded_text)
        return true;
    const bool may_be_wide_row = board->rows <= 1 && l->row.cells.style & SEPARATED;
    return board->marks + 1 >= size && !may_be_wide_row && is_mostly_marks(c->in, l->trimmed);
}

/* A grid of another size stays whole, whatever its marks, so that its error names that size. */
static bool goes_on_with_wide_grid(const struct context *c, const struct reading *l)
{
    const struct draft *last = c->last_row;
    return last && last->odd_rows && !last->is_broken && last->count == l->row.cells.count &&
           last->style == l->row.cells.style;
}

enum likeness find_likeness(const struct context *c, struct reading *l)
{
    const ttt_shape shape = shape_of(c);
    if (is_part_of_text(c, l))
        return LIKE_TEXT;
    if (c->in_heading && !c->wants_row && is_phrase(c->in, l->trimmed, &l->row.cells))
        return LIKE_TEXT;
    if (looks_like_board(c, l))
        return LIKE_A_BOARD;
    if (shape.rows > 1 && l->row.cells.count <= shape.columns + 2 &&
        row_find_edge(&l->row, c->in, l->tokens))
        return LIKE_SOME_CELLS;
    if (is_mostly_marks(c->in, l->trimmed) || are_plausible_cells(&l->row.cells, shape.columns) ||
        is_sheet_error(l->trimmed) || goes_on_with_wide_grid(c, l))
        return LIKE_SOME_CELLS;
    return LIKE_TEXT;
}

bool is_fence_or_code(const struct context *c, struct span line, enum likeness likeness)
{
    const bool has_syntax = span_starts(line, "```") || span_starts(line, "~~~") ||
                            span_is_all(line, ");") ||
                            (is_one_of(span_end(line)[-1], "=(") && !span_has_any(line, "\t,;|/"));
    return has_syntax && !is_mostly_marks(c->in, line) && (!c->wants_row || likeness == LIKE_TEXT);
}

/* Whether it has a cell for each column, with one flaw at most unless bars show the cells. */
static bool has_shape_of_row(const struct context *c, const struct reading *l,
                             enum likeness likeness)
{
    if (l->row.cells.odd_rows)
        return false;
    if (row_flaws(&l->row, c->in) < 2)
        return true;
    return l->row.cells.style & BARRED &&
           (likeness != LIKE_A_BOARD || 2 * l->board.blanks > cell_count(shape_of(c)));
}

/* Whether it stands where a row might, whatever its shape. */
static bool has_place_of_row(const struct context *c, const struct reading *l,
                             enum likeness likeness)
{
    const struct draft *cells = &l->row.cells;
    if (likeness == LIKE_A_BOARD || shape_of(c).rows == 1)
        return false;
    if (c->wants_row)
        return true;
    const bool among_grids = c->history->last == NO_RECORD || c->history->last == GRID_RECORD;
    return likeness == LIKE_SOME_CELLS &&
           (among_grids || (cells->marks && cells->count <= shape_of(c).columns + 1));
}

enum line_kind classify_damaged(const struct context *c, struct reading *l, enum likeness likeness)
{
    const bool allows_grids = c->in->dialect->input != LINES_ONLY;
    if (allows_grids && (has_shape_of_row(c, l, likeness) || goes_on_with_wide_grid(c, l)))
        return GRID_ROW;
    if (allows_grids && has_place_of_row(c, l, likeness)) {
        if (likeness == LIKE_TEXT) {
            l->row.is_stray = !(l->row.cells.style & BARRED);
            draft_reject(&l->row.cells, c->in, l->trimmed);
        }
        return GRID_ROW;
    }
    if (likeness == LIKE_TEXT) {
        l->finding.outcome = MISSED;
        draft_reject(&l->board, c->in, l->trimmed);
    }
    return ONE_LINE;
}
