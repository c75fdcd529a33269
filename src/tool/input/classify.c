#include "tool/input/classify.h"

#include "tool/input/comment.h"
#include "tool/input/items.h"
#include "tool/input/markless.h"
#include "tool/input/no_board.h"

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

/* "1,X,O,,,,,,," could be a padded row of three, but an id or a header shows it is a board. */
static bool is_padded_row_of_table(const struct context *c, struct reading *l)
{
    const bool is_padded = l->tokens.length > (size_t)cell_count(shape_of(c)) &&
                           is_one_of(span_end(l->tokens)[-1], "\t,;\"") &&
                           !span_is_all(l->tokens, PADDING "\"");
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
    const bool is_long = cells->count > 4; /* more likely a board with a bad digit than a count */
    const bool may_lack_zeros = c->titles->count && (cells->marks == cells->count || is_long);
    return !may_be_row && !may_be_board && !may_lack_zeros;
}

static bool is_grid_row(const struct context *c, const struct reading *l)
{
    const struct draft *cells = &l->row.cells;
    if (!l->row.is_sound || (c->in->dialect->input == LINES_ONLY && shape_of(c).rows > 1))
        return false;
    const bool has_lost_zeros = c->history->after_number && c->titles->count && !c->wants_row &&
                                is_short_number(cells, shape_of(c));
    return !has_lost_zeros && !is_short_rule(c, l);
}

/* ---- Boards ---- */

/* Looks for a board in the line, or for whatever comes nearest to one. */
static void find_board(const struct context *c, struct reading *l)
{
    l->finding = table_find(c->table, c->in, l->tokens, &l->board);
    if (l->finding.outcome != MISSED && c->in->dialect->input == GRIDS_ONLY) {
        l->finding.outcome = REFUSED;
        draft_fail(&l->board, (struct fault){.kind = NOT_A_GRID, .at = l->board.start});
    }
}

/* For a line with some text, in which all the cells of a board are empty fields or spaces. */
static enum line_kind classify_blank_cells(const struct context *c, struct reading *l)
{
    if (has_spaces_as_cells(c, l))
        return ONE_LINE;
    const struct span text = strip_end(l->tokens, PADDING "\"");
    const int fields_to_text = count_fields(split(text, l->finding.layout.separator));
    if (c->in_heading && fields_to_text <= l->board.count) { /* it could be a padded title */
        /* A spreadsheet pads a title with bare separators, and not with quotes or spaces. */
        const struct span padding = strip_start(span_after(l->tokens, text.length), " \"");
        const bool under_header = fits_header(c->table, &l->finding);
        const bool may_be_row =
            under_header || follows_id(l->tokens, &l->finding) || span_has_any(padding, " \"");
        if (may_be_row && l->finding.outcome == FOUND)
            return MAYBE_EMPTY;
        if (!under_header)
            return TITLE;
    }
    if (!history_allows(c->history, BLANKS)) {
        l->finding.outcome = MISSED;
        draft_reject(&l->board, c->in, l->trimmed);
    }
    return ONE_LINE;
}

static enum line_kind classify_board(const struct context *c, struct reading *l)
{
    if (is_blank(&l->board))
        return classify_blank_cells(c, l);
    const bool may_be_title =
        c->in_heading && l->finding.outcome == FOUND && is_strokes_after_text(l);
    return may_be_title ? MAYBE_EMPTY : ONE_LINE;
}

/* A ruler such as 123456789 is also the empty board, if the other boards number their cells. */
static enum line_kind classify_title(const struct reading *l)
{
    return l->board.is_all_numbers && l->finding.layout.width < l->board.count ? MAYBE_EMPTY
                                                                               : TITLE;
}

/* ---- The order ---- */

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
    if (is_padded_row_of_table(c, l))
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
    if (is_fence_or_code(c, l->trimmed, likeness))
        return BLANK;
    if (likeness == LIKE_TEXT && c->in_heading && !c->wants_row)
        return classify_title(l);

    /* 11. A damaged row or board. */
    return classify_damaged(c, l, likeness);
}
