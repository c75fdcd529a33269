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

static bool is_next_row_of_table(const struct context *c, struct reading *l)
{
    return c->table->last.fields > 1 && c->in->dialect->input != GRIDS_ONLY &&
           table_repeats(c->table, c->in, l->tokens, &l->board, &l->finding) &&
           (!is_blank(&l->board) || history_allows(c->history, BLANKS));
}

/* "1,X,O,,,,,,," could be a row of three, padded. But an id or a header shows that it is a board.
 */
static bool is_first_row_of_table(const struct context *c, struct reading *l)
{
    const bool is_padded = l->tokens.length > (size_t)cell_count(shape_of(c)) &&
                           is_one_of(span_end(l->tokens)[-1], "\t,;") &&
                           !span_is_all(l->tokens, PADDING);
    if (!is_padded || c->wants_row || c->in->dialect->input == GRIDS_ONLY)
        return false;
    l->finding = table_find(c->table, c->in, l->tokens, &l->board);
    return fits_header(c->table, &l->finding) || follows_id(l->tokens, &l->finding);
}

static bool is_count(const struct context *c, const struct reading *l)
{
    const struct draft *cells = &l->row.cells;
    if (!c->in_heading || c->wants_row || !is_short_number(cells, shape_of(c)))
        return false;
    const bool may_be_row = !cells->odd_rows && 2 * cells->marks > cells->count;
    const bool may_be_board =
        cells->symbols[0] == '0' || cells->count + 1 >= cell_count(shape_of(c));
    const bool may_lack_zeros =
        c->titles->count && (cells->marks == cells->count || cells->count > 4);
    return !may_be_row && !may_be_board && !may_lack_zeros;
}

static bool is_grid_row(const struct context *c, const struct reading *l)
{
    const struct draft *cells = &l->row.cells;
    if (!l->row.is_sound || (c->in->dialect->input == LINES_ONLY && shape_of(c).rows > 1))
        return false;
    const bool has_lost_zeros = c->history->after_number && c->titles->count && !c->wants_row &&
                                is_short_number(cells, shape_of(c));
    const bool is_rule = c->last_row && c->last_row->style & SEPARATED &&
                         !(cells->style & SEPARATED) && span_is_all(l->trimmed, "-_");
    return !has_lost_zeros && !is_rule;
}

/* ---- Strokes and separators ---- */

/* Whether it is drawn with strokes alone; or, where a grid has room for a rule, all but one. */
static bool is_strokes(const struct context *c, struct span line)
{
    const size_t columns = (size_t)shape_of(c).columns;
    const struct span core = strip_end(strip_start(line, STROKES), STROKES);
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

/* Looks for a board in the line, or for whatever comes nearest to one. */
static void find_board(const struct context *c, struct reading *l)
{
    l->finding = table_find(c->table, c->in, l->tokens, &l->board);
    if (l->finding.outcome != MISSED && c->in->dialect->input == GRIDS_ONLY) {
        l->finding.outcome = REFUSED;
        draft_fail(&l->board, (struct fault){.kind = NOT_A_GRID, .at = l->board.start});
    }
}

static enum line_kind classify_strokes(const struct context *c, const struct reading *l)
{
    const struct history *history = c->history;
    const struct draft *board = &l->board;
    const bool is_damaged_empty_board =
        history->last == LINE_RECORD && history->bare_styles & line_style_of(board) &&
        history->alphabets & board->alphabets && abs(board->count - cell_count(shape_of(c))) == 1;
    if (is_damaged_empty_board)
        return ONE_LINE;
    const bool is_markdown_rule = span_starts(l->trimmed, "|") && (board->rows || c->under_title);
    if (l->finding.outcome != FOUND || is_markdown_rule)
        return STRAY_RULE;

    /* ___|___|___ is a rule only within a grid. */
    const bool is_barred =
        board->alphabets == UNDERSCORES && board->rows > 1 && span_has(l->trimmed, '|');
    return is_barred && !c->under_title ? ONE_LINE : MAYBE_EMPTY;
}

static bool is_separators(const struct context *c, const struct reading *l)
{
    return span_is_all(l->trimmed, PADDING "\"") && !(c->wants_row && span_has(l->trimmed, '|'));
}

/* Whether it is like "   /   /   ", whose quotes or slashes show that its spaces are meant. */
static bool has_spaces_as_cells(const struct context *c, const struct reading *l)
{
    return l->finding.outcome != MISSED && is_blank(&l->board) &&
           l->finding.layout.width < cell_count(shape_of(c)) && span_has_any(l->trimmed, "\"'/");
}

static enum line_kind classify_separators(const struct context *c, const struct reading *l)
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

/* ---- Boards ---- */

/* For a line with some text, in which all the cells of a board are empty fields or spaces. */
static enum line_kind classify_blank_cells(const struct context *c, struct reading *l)
{
    if (has_spaces_as_cells(c, l))
        return ONE_LINE;
    const struct fields up_to_text =
        split(strip_end(l->tokens, PADDING), l->finding.layout.separator);
    const bool is_padded_text = count_fields(up_to_text) <= l->board.count;
    if (c->in_heading && is_padded_text && !fits_header(c->table, &l->finding))
        return follows_id(l->tokens, &l->finding) ? MAYBE_EMPTY : TITLE;
    if (!history_allows(c->history, BLANKS)) {
        l->finding.outcome = MISSED;
        draft_reject(&l->board, c->in, l->trimmed);
    }
    return ONE_LINE;
}

/* Whether the board is only strokes or dots after some text, as in "Name: _________". */
static bool is_strokes_after_text(const struct reading *l)
{
    const struct layout *layout = &l->finding.layout;
    return !l->board.played && l->board.alphabets != DIGITS && layout->separator == ' ' &&
           layout->start != 0;
}

/*
 * Whether what was found is only a part of some text. That is so in "Put --------- under each
 * board", in "--------- Games ---------", and in the padded title "X vs O,,,,,,,,".
 */
static bool is_part_of_text(const struct context *c, const struct reading *l)
{
    const struct layout *layout = &l->finding.layout;
    if (l->finding.outcome == MISSED || layout->separator != ' ' || layout->start == 0)
        return false;
    if (is_strokes_after_text(l))
        return layout->start < 0 || count_words(c->in, l->tokens) > 2;
    return l->board.blanks + 1 == l->board.count && is_one_of(span_end(l->trimmed)[-1], ",;") &&
           !span_has_any(strip_end(l->trimmed, ",;"), ",;");
}

static enum line_kind classify_board(const struct context *c, struct reading *l)
{
    if (is_blank(&l->board))
        return classify_blank_cells(c, l);
    const bool may_be_title =
        c->in_heading && l->finding.outcome == FOUND && is_strokes_after_text(l);
    return may_be_title ? MAYBE_EMPTY : ONE_LINE;
}

/* ---- Text that is no board and no sound row ---- */

/* Whether a spreadsheet may have dropped the zeros before a board in this line. */
static bool is_number_under_header(const struct context *c, const struct reading *l)
{
    const struct history *history = c->history;
    const struct draft *board = &l->board;
    const bool has_numbers = history->alphabets & DIGITS &&
                             (history->bare_styles | history->labelled_styles) & IN_ONE_WORD;
    if (!c->titles->count || c->wants_row || history->last == GRID_RECORD ||
        (history->has_boards && !has_numbers) || !is_short_number(board, shape_of(c)))
        return false;
    const bool is_year = board->count == 4 && board->symbols[0] == '2' && board->symbols[1] == '0';
    const bool is_in_column = l->finding.layout.fields == c->table->header.named &&
                              l->finding.layout.separator != ' ' && board->marks == board->count;
    return !l->finding.label.value.length || (is_in_column && !is_year);
}

static enum line_kind classify_number(const struct context *c, struct reading *l)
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

/* A grid of another size stays in one piece, whatever its marks, so that its error names that size.
 */
static bool goes_on_with_wide_grid(const struct context *c, const struct reading *l)
{
    const struct draft *last = c->last_row;
    return last && last->odd_rows && !last->is_broken && last->count == l->row.cells.count &&
           last->style == l->row.cells.style;
}

/* What a line of text seems to have been meant for. */
enum likeness { LIKE_TEXT, LIKE_SOME_CELLS, LIKE_A_BOARD };

static enum likeness find_likeness(const struct context *c, struct reading *l)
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

/* A ruler such as 123456789 is also the empty board, if the other boards number their cells. */
static enum line_kind classify_title(const struct reading *l)
{
    return l->board.is_all_numbers && l->finding.layout.width < l->board.count ? MAYBE_EMPTY
                                                                               : TITLE;
}

/* The steps, and their numbers, are those of docs/input.md. */
enum line_kind classify(const struct context *c, struct reading *l)
{
    /* 1. A comment. */
    l->tokens = without_comment(c->in, c->table, &l->board);
    l->trimmed = trim(l->tokens);
    const bool has_comment = l->tokens.length < c->in->tokens.length;
    if (has_comment && !l->trimmed.length)
        return COMMENT;
    if (!l->tokens.length)
        return BLANK;

    /* 2. The start of an array. Only an array can be read from a line that is over the limit. */
    l->array = choose_array(c, l);
    if (l->array)
        return ARRAY;
    if (c->in->line.unfinished && !has_comment)
        return refuse_long_line(c, l);

    /* 3. A title that has been seen before. */
    if (!c->in_heading && titles_include(c->titles, l->tokens))
        return TITLE;

    /* 4. A row of a table. */
    if (is_next_row_of_table(c, l))
        return ONE_LINE;
    if (is_first_row_of_table(c, l))
        return classify_board(c, l);

    /* 5. A count of boards. */
    row_read(&l->row, c->in, l->tokens);
    if (is_count(c, l))
        return COUNT_OF_BOARDS;

    /* 6. A row of a grid. */
    if (is_grid_row(c, l))
        return GRID_ROW;

    /* 7. A rule or a blank line, which may also be an empty board. */
    if (is_rule_of_grid(c, l))
        return RULE;
    find_board(c, l);
    if (is_strokes(c, l->trimmed))
        return classify_strokes(c, l);
    if (is_separators(c, l))
        return classify_separators(c, l);

    /* 8. A board. */
    if (l->finding.outcome != MISSED && !is_part_of_text(c, l))
        return classify_board(c, l);

    /* 9. A board that has lost its leading zeros. */
    if (is_number_under_header(c, l))
        return classify_number(c, l);

    /* 10. A code fence, or a title. */
    const enum likeness likeness = find_likeness(c, l);
    if (is_code(c, l->trimmed, likeness))
        return BLANK;
    if (likeness == LIKE_TEXT && c->in_heading && !c->wants_row)
        return classify_title(l);

    /* 11. A damaged row or board. */
    return classify_damaged(c, l, likeness);
}
