#include "input/classify.h"

#include "input/comment.h"
#include "input/damage.h"
#include "input/items.h"

#include <stdlib.h>

static ttt_shape shape_of(const struct context *c)
{
    return c->in->dialect->shape;
}

/* ---- Arrays and rows ---- */

static bool has_board_in(const struct context *c, struct span tokens, struct draft *scratch)
{
    const struct finding finding = table_find(c->table, c->in, tokens, scratch);
    return holds_board(&finding, scratch);
}

/* Where the line's array begins, unless it is only part of a label beside a board. */
static const char *choose_array(const struct context *c, struct reading *l)
{
    const char *array = c->in->has & HAS_BRACKET ? find_array(c->in, l->tokens) : NULL;
    if (!array || array == l->trimmed.text)
        return array;
    const char *after = span_end(l->tokens);
    while (after > array && !is_one_of(after[-1], CLOSERS))
        after--;
    const bool in_table =
        has_board_in(c, span_between(l->tokens.text, array), &l->board) ||
        (after > array && has_board_in(c, span_between(after, span_end(l->tokens)), &l->board));
    return in_table ? NULL : array;
}

static enum line_kind refuse_long_line(const struct context *c, struct reading *l)
{
    l->finding = (struct finding){.outcome = REFUSED};
    draft_begin(&l->board, place_of(c->in, l->tokens.text));
    draft_fail(&l->board, (struct fault){.kind = TOO_LONG, .at = l->board.start});
    return ONE_LINE;
}

static bool is_count(const struct context *c, const struct reading *l)
{
    const struct draft *cells = &l->row.cells;
    if (!c->in_heading || c->titles->count || c->wants_row || !is_short_number(cells, shape_of(c)))
        return false;
    const bool may_be_row = !cells->odd_rows && 2 * cells->marks > cells->count;
    const bool may_be_board =
        cells->symbols[0] == '0' || cells->count + 1 >= cell_count(shape_of(c));
    return !may_be_row && !may_be_board;
}

static bool is_grid_row(const struct context *c, const struct reading *l)
{
    const bool has_lost_zeros = c->history->after_number && c->titles->count && !c->wants_row &&
                                is_short_number(&l->row.cells, shape_of(c));
    const bool allows_grids = c->in->dialect->input != LINES_ONLY || shape_of(c).rows == 1;
    return l->row.is_sound && !has_lost_zeros && allows_grids;
}

/* ---- Strokes and separators ---- */

/* Whether it is drawn with strokes alone; or, where a grid has room for a rule, all but one. */
static bool is_strokes(const struct context *c, struct span line)
{
    const size_t columns = (size_t)shape_of(c).columns;
    const struct span core = strip_end(strip_start(line, "-_=+|:* \t"), "-_=+|:* \t");
    if (span_is_all(line, PADDING) || (span_is_all(line, "-_ ") && line.length < columns))
        return false;
    return !core.length || (core.length == 1 && c->by_grid && line.length > columns + 1 &&
                            !span_has_any(line, "xXoO "));
}

static bool is_rule_of_grid(const struct context *c, const struct reading *l)
{
    const bool is_drawn = l->row.cells.style & BARRED || span_has_any(l->trimmed, "-=");
    return c->by_grid && (c->wants_row || is_drawn) && is_strokes(c, l->trimmed);
}

/* For a line that has nothing but strokes, or nothing but separators. */
static enum line_kind classify_markless(const struct context *c, const struct reading *l)
{
    const struct history *history = c->history;
    const bool is_damaged_empty_board = history->last == LINE_RECORD &&
                                        history->line_styles & line_style_of(&l->board) &&
                                        history->alphabets & l->board.alphabets &&
                                        abs(l->board.count - cell_count(shape_of(c))) == 1;
    if (is_damaged_empty_board)
        return ONE_LINE;
    const bool is_markdown_rule = span_starts(l->trimmed, "|") && (l->board.rows || c->under_title);
    return l->finding.outcome == FOUND && !is_markdown_rule ? MAYBE_EMPTY : STRAY_RULE;
}

/* For a line in which all the cells of a board are empty fields or spaces. */
static enum line_kind classify_blank_cells(const struct context *c, struct reading *l)
{
    const struct span text = strip_end(l->trimmed, PADDING);
    const int symbol = symbol_of(text);
    const bool is_index =
        mark_of(c->in, symbol).alphabets || (c->titles->count && number_in(symbol) >= 0);
    if (c->in_heading && !is_index &&
        count_fields(split(text, l->finding.layout.separator)) <= l->board.count)
        return TITLE;
    if (c->history->alphabets && !(c->history->alphabets & BLANKS)) {
        l->finding.outcome = MISSED;
        draft_reject(&l->board, c->in, l->trimmed);
    }
    return ONE_LINE;
}

/* ---- Text that is no board and no sound row ---- */

/* Whether a spreadsheet may have dropped the zeros before a board in this line. */
static bool is_number_under_header(const struct context *c, const struct reading *l)
{
    const struct draft *board = &l->board;
    if (!c->titles->count || c->wants_row || c->history->last == GRID_RECORD ||
        !is_short_number(board, shape_of(c)))
        return false;
    const bool is_year = board->count == 4 && board->symbols[0] == '2' && board->symbols[1] == '0';
    const bool is_in_column = l->finding.layout.fields == c->table->named &&
                              l->finding.layout.separator != ' ' && board->marks == board->count;
    return !l->finding.label.value.length || (is_in_column && !is_year);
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

/* What a line of text seems to have been meant for. */
enum likeness { LIKE_TEXT, LIKE_SOME_CELLS, LIKE_A_BOARD };

static enum likeness find_likeness(const struct context *c, struct reading *l)
{
    const ttt_shape shape = shape_of(c);
    if (looks_like_board(c, l))
        return LIKE_A_BOARD;
    if (shape.rows > 1 && l->row.cells.count <= shape.columns + 2 &&
        row_find_edge(&l->row, c->in, l->tokens))
        return LIKE_SOME_CELLS;
    if (is_mostly_marks(c->in, l->trimmed) || are_plausible_cells(&l->row.cells, shape.columns) ||
        is_sheet_error(l->trimmed))
        return LIKE_SOME_CELLS;
    return LIKE_TEXT;
}

/* A code fence, or code round an array. */
static bool is_code(const struct context *c, struct span line, enum likeness likeness)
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

/* Both give an error. But a damaged row must keep its place, so that its grid gives only one. */
static enum line_kind classify_damaged(const struct context *c, struct reading *l,
                                       enum likeness likeness)
{
    const bool allows_grids = c->in->dialect->input != LINES_ONLY;
    if (allows_grids && has_shape_of_row(c, l, likeness))
        return GRID_ROW;
    if (allows_grids && has_place_of_row(c, l, likeness)) {
        if (likeness == LIKE_TEXT) {
            l->row.is_stray = !(l->row.cells.style & BARRED);
            draft_reject(&l->row.cells, c->in, l->trimmed);
        }
        return GRID_ROW;
    }
    if (likeness == LIKE_TEXT)
        draft_reject(&l->board, c->in, l->trimmed);
    return ONE_LINE;
}

static enum line_kind classify_text(const struct context *c, struct reading *l)
{
    if (is_number_under_header(c, l)) {
        if (l->board.marks == l->board.count)
            draft_overrule(&l->board,
                           (struct fault){.kind = LOST_ZEROS,
                                          .at = l->board.fault.at,
                                          .numbers = {cell_count(shape_of(c)), l->board.count}});
        return ONE_LINE;
    }
    const enum likeness likeness = find_likeness(c, l);
    if (is_code(c, l->trimmed, likeness))
        return BLANK;
    if (likeness == LIKE_TEXT && c->in_heading && !c->wants_row)
        return TITLE;
    return classify_damaged(c, l, likeness);
}

static enum line_kind classify_by_board(const struct context *c, struct reading *l)
{
    l->finding = table_find(c->table, c->in, l->tokens, &l->board);
    const bool has_board = holds_board(&l->finding, &l->board);
    const bool has_blank_cells = !has_board && l->finding.outcome != MISSED;
    const struct layout *layout = &l->finding.layout;
    if (l->finding.outcome != MISSED && c->in->dialect->input == GRIDS_ONLY) {
        l->finding.outcome = MISSED;
        draft_fail(&l->board, (struct fault){.kind = NOT_A_GRID, .at = l->board.start});
    }
    if (is_strokes(c, l->trimmed))
        return classify_markless(c, l);
    if (has_blank_cells && layout->width < cell_count(shape_of(c)) &&
        span_has_any(l->trimmed, "\"'/"))
        return ONE_LINE; /* its spaces are meant */
    if (span_is_all(l->trimmed, " \t,;|\"") && !(c->wants_row && span_has(l->trimmed, '|')))
        return has_blank_cells && layout->fields == layout->width ? classify_markless(c, l) : BLANK;
    if (has_board)
        return ONE_LINE;
    return has_blank_cells ? classify_blank_cells(c, l) : classify_text(c, l);
}

enum line_kind classify(const struct context *c, struct reading *l)
{
    l->tokens = without_comment(c->in, c->table, &l->board);
    l->trimmed = trim(l->tokens);
    const bool has_comment = l->tokens.length < c->in->tokens.length;
    if (has_comment && !l->trimmed.length)
        return COMMENT;
    if (!l->tokens.length)
        return BLANK;
    l->array = choose_array(c, l);
    if (l->array)
        return ARRAY;
    if (c->in->line.unfinished && !has_comment)
        return refuse_long_line(c, l);
    row_read(&l->row, c->in, l->tokens);
    if (is_count(c, l))
        return TITLE;
    if (is_grid_row(c, l))
        return GRID_ROW;
    if (is_rule_of_grid(c, l))
        return RULE;
    if (!c->in_heading && titles_include(c->titles, l->tokens))
        return TITLE;
    return classify_by_board(c, l);
}
