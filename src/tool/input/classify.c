/* Start with classify(), at the end, which tries the rules in order. */
#include "tool/input/classify.h"

#include "tool/input/array.h"
#include "tool/input/grid.h"
#include "tool/input/prose.h"

static ttt_shape shape_of(const struct context *c)
{
    return c->in->dialect->shape;
}

static bool has_field_for_each_cell(const struct context *c, struct layout layout)
{
    return layout.width > 1 && layout.width == cell_count(shape_of(c));
}

/* A board of one row is a board on one line. A table has no grids, from its header down. */
static bool reads_grids(const struct context *c)
{
    return !c->is_alone && shape_of(c).rows > 1 && !is_in_table(c) &&
           c->in->line.number != c->header.line;
}

/* Titles and counts may stand only above the first board, and above any header. */
static bool is_above_boards(const struct context *c)
{
    return !c->has_board && !is_inside_grid(c) && !is_in_table(c);
}

/* Whether a board lies where the layout says. In a table, a row may leave out a note after it. */
static bool is_in_place(const struct context *c, struct layout line)
{
    const struct layout *layout = &c->layout;
    return line.start == layout->start && line.width == layout->width &&
           (line.fields == layout->fields || (line.width == 1 && is_in_table(c)));
}

struct decision {
    enum line_kind kind;
    enum fault_kind doubt;
};

static struct decision just(enum line_kind kind)
{
    return (struct decision){kind, NO_FAULT};
}

/* Accept the board, or refuse it with `doubt`. A damaged board is refused with its own fault. */
static struct decision record(enum fault_kind doubt)
{
    return (struct decision){RECORD_LINE, doubt};
}

/* ---- Rule 2: comments ---- */

/* Whether a line that starts with #, % or @ is a row or a header, as "#1,x,x,..." is. */
static bool only_looks_like_comment(const struct context *c, struct span tokens)
{
    const struct span rest = strip_start(strip_start(tokens, " \t"), "#%@");
    if (span_starts(rest, " "))
        return false;
    const char *array = find_array(c->in, rest);
    if (array) {
        const struct span before = span_between(rest.text, array);
        const bool is_label = span_has(before, ' ') && !span_has_any(trim(before), " :=");
        return is_label || span_has_any(before, SEPARATORS);
    }
    struct draft cells;
    const struct one_line found = find_board(c->in, tokens, &c->header, &cells);
    const bool is_spaced = found.layout.separator == ' ';
    if (found.content != TEXT && is_spaced && found.layout.start == 1 && !span_has(rest, ':'))
        return true;
    if (found.content >= BOARD_OF_STROKES)
        return !is_spaced;
    if (is_above_boards(c) && rest.length && is_one_of(*rest.text, SEPARATORS))
        return may_be_title(c->in, rest); /* the first column is called "#" */

    /* Take it for a damaged row, unless removing the sign leaves a good row. */
    const struct one_line row = read_in_layout(c->in, rest, c->layout, &cells);
    const bool has_fields = is_in_table(c) ? span_has_any(rest, SEPARATORS)
                                           : is_one_of(c->layout.separator, SEPARATORS) &&
                                                 row.layout.fields == c->layout.fields;
    return has_fields && row.content == DAMAGED_BOARD;
}

struct span without_comment(const struct context *c)
{
    if (!(c->in->has & HAS_COMMENT_SIGN))
        return c->in->tokens;
    const struct span tokens = before_comment(c->in);
    const bool is_all_comment =
        starts_with_sign(c->in, strip_start(tokens, " \t")) && !only_looks_like_comment(c, tokens);
    return (struct span){tokens.text, is_all_comment ? 0 : tokens.length};
}

/* ---- Rule 7: an empty board of strokes ---- */

/* If no board has had an empty cell, any strokes may be one. */
bool fits_empty_board(const struct layout *layout, const struct layout *strokes)
{
    return layout->width == strokes->width && layout->inner_separator == strokes->inner_separator &&
           (!layout->alphabets || layout->alphabets & strokes->alphabets);
}

/* Nobody draws a line with commas. In a table of one column, a line is as long as the header. */
static bool may_be_divider(const struct context *c, struct layout strokes, struct span tokens)
{
    const char separator = (char)(is_in_table(c) ? c->header.separator : strokes.separator);
    if (separator)
        return is_one_of(separator, "| ");
    return !is_in_table(c) || (c->is_under_title && tokens.length == c->title.length);
}

/* For "---------" or ",,,,,,,,". UNDECIDED if it is a divider or a blank row. */
static struct decision classify_strokes(const struct context *c, struct span tokens,
                                        const struct one_line *found, bool is_blank_row)
{
    const enum fault_kind doubt = is_blank_row ? BOARD_OR_BLANK_ROW : BOARD_OR_DIVIDER;
    const bool may_be_drawn = may_be_divider(c, found->layout, tokens);
    if (!c->layout.form)
        return c->is_first_pass || c->has_grid_rows ? just(UNDECIDED) : record(doubt);
    if (is_inside_grid(c))
        return just(UNDECIDED);
    if (!fits_empty_board(&c->layout, &found->layout))
        return is_blank_row || may_be_drawn ? just(UNDECIDED) : record(doubt);

    const bool may_underline = may_be_drawn && (c->is_under_title || c->row_above);
    const bool fits = has_field_for_each_cell(c, found->layout) ? is_in_place(c, found->layout)
                                                                : !found->label.value.length;
    const bool is_certain = c->layout.alphabets && fits && !may_underline && !is_blank_row;
    return record(is_certain ? NO_FAULT : doubt);
}

/* For "start,,,,,,,,," or "Name: _________". UNDECIDED if it is a title or other text. */
static struct decision classify_labelled_strokes(const struct context *c,
                                                 const struct one_line *found, bool is_blank_row)
{
    const struct layout layout = c->layout;
    const bool fits = fits_empty_board(&layout, &found->layout);
    if (!is_in_place(c, found->layout))
        return fits || !layout.form ? record(BOARD_OR_TITLE) : just(UNDECIDED);
    if (!is_blank_row)
        return record(fits || is_in_table(c) ? NO_FAULT : BOARD_OR_TITLE);
    if (!fits)
        return just(UNDECIDED);

    /* A spreadsheet pads a title with blanks too. It is a row only among rows of name and cells. */
    const bool has_begun = is_in_table(c) ? c->header.fields == layout.fields : c->has_board;
    const bool is_among_names = has_begun && layout.alphabets && !layout.follows_number &&
                                layout.fields == layout.width + 1;
    return record(!found->is_named || is_among_names ? NO_FAULT : BOARD_OR_TITLE);
}

static struct decision classify_empty_board(const struct context *c, struct span tokens,
                                            const struct one_line *found)
{
    if (found->content != BOARD_OF_STROKES || c->in->dialect->input == GRIDS_ONLY ||
        c->in->line.number < c->header.line)
        return just(UNDECIDED);
    const bool is_blank_row =
        found->layout.alphabets == BLANKS && has_field_for_each_cell(c, found->layout);
    return is_strokes(tokens) ? classify_strokes(c, tokens, found, is_blank_row)
                              : classify_labelled_strokes(c, found, is_blank_row);
}

/* ---- Rule 3: a line with the layout's fields ---- */

/* Among boards like 112212021, a spreadsheet makes 1012210 of 001012210. */
static bool has_lost_zeros(const struct context *c, const struct draft *cells)
{
    return c->layout.alphabets & DIGITS && !c->layout.inner_separator &&
           cells->alphabets == DIGITS && !cells->separator && cells->count &&
           cells->count < cell_count(shape_of(c)) &&
           (cells->symbols[0] != '0' || cells->count == 1);
}

/* For a line with no good board in those fields. */
static struct decision classify_damage(const struct context *c, const struct one_line *found,
                                       const struct draft *cells)
{
    const bool are_cells = has_field_for_each_cell(c, found->layout);
    if (cells->fault.kind == ONLY_NUMBERS && c->layout.alphabets & NUMBERED) /* 1,2,3,4,5,6,7,8,9 */
        return record(are_cells && is_above_boards(c) ? BOARD_OR_TITLE : NO_FAULT);
    if (is_inside_grid(c))
        return just(UNDECIDED);
    if (has_lost_zeros(c, cells))
        return record(LOST_ZEROS);

    int marks = c->layout.alphabets & NUMBERED ? count_plausible(cells, c->in) : cells->marks;
    if (!(c->layout.alphabets & BLANKS) || c->in->line.number < c->header.line)
        marks -= cells->blanks; /* they are padding */
    return just(are_cells && has_marks_of_board(cells, marks, shape_of(c)) ? RECORD_LINE
                                                                           : UNDECIDED);
}

static struct decision classify_by_layout(const struct context *c, struct span tokens,
                                          const struct one_line *found, const struct draft *cells)
{
    const struct layout *layout = &c->layout;
    if (!is_in_place(c, found->layout))
        return just(UNDECIDED);
    if (found->content == DAMAGED_BOARD)
        return classify_damage(c, found, cells);

    /* "___|_X_|___" is a board, and no row of a grid, among boards like "XO_|_X_|___". */
    const bool is_settled =
        !found->doubt || (found->doubt == BOARD_OR_ROW && cells->alphabets & layout->alphabets);
    if (!is_settled || (cells->separator != layout->inner_separator && !is_in_table(c)))
        return just(UNDECIDED);

    /* The layout may be from a row such as "n/a,1,2,...", whose first cell was damaged. */
    struct draft other;
    if (found->layout.follows_number && !layout->follows_number && cells->alphabets == DIGITS &&
        find_board(c->in, tokens, &c->header, &other).doubt == SEVERAL_PLACES)
        return record(SEVERAL_PLACES);
    return found->content == BOARD ? record(NO_FAULT) : classify_empty_board(c, tokens, found);
}

/*
 * Rule 4: a board that lies elsewhere than the layout says sets a new layout. But in a row like the
 * last ones it is an error, since a field has been lost or a cell is damaged.
 */
static enum fault_kind doubt_about_move(const struct context *c, const struct one_line *found)
{
    const struct layout *layout = &c->layout;
    const bool fits_header = is_in_table(c) && found->layout.fields == c->header.fields;
    const bool is_like_last = fits_header ? layout->fields == c->header.fields
                                          : has_field_for_each_cell(c, found->layout) &&
                                                layout->width == found->layout.width &&
                                                layout->separator == found->layout.separator;
    if (is_like_last && layout->fields != found->layout.fields)
        return WRONG_FIELD_COUNT;
    return is_like_last && !found->doubt ? SEVERAL_PLACES : found->doubt;
}

/* ---- Rule 8: counts and titles ---- */

/* Whether a number such as 100 could be a grid's top row. With no layout, of a grid of any size. */
static bool may_be_top_row(const struct context *c, struct span tokens, const struct draft *row)
{
    const unsigned alphabets = span_starts(tokens, "123") ? NUMBERED : row->alphabets;
    if (c->layout.form)
        return row->is_good_row && c->layout.form == GRID && alphabets & c->layout.alphabets;
    const bool is_wider = row->count > shape_of(c).columns && !c->is_first_pass;
    return alphabets && (row->is_good_row || is_wider);
}

static bool is_count(const struct context *c, struct span tokens, const struct draft *row)
{
    if (!is_above_boards(c) || c->has_count || c->is_alone)
        return false;
    enum { MOST_DIGITS = 7 }; /* a longer number is likelier to be a board that lost a cell */
    const struct span digits = strip_end(trim(tokens), ",;");
    const bool is_number = digits.length && span_is_all(digits, "0123456789") &&
                           (*digits.text != '0' || digits.length == 1);
    return is_number && digits.length <= MOST_DIGITS &&
           digits.length != (size_t)cell_count(shape_of(c)) && !may_be_top_row(c, tokens, row);
}

/* A header must be the same. What was taken for one may be a row: "1,unknown", then "2,unknown". */
static bool repeats_title(const struct context *c, struct span tokens, enum content content)
{
    struct excerpt text;
    keep_excerpt(&text, text_of(c->in, tokens));
    if (content != TEXT || (is_in_table(c) && c->header.separator != ' '))
        return span_equals(excerpt_text(&text), excerpt_text(&c->title));
    return c->title.length && differ_only_by_number(excerpt_text(&text), excerpt_text(&c->title));
}

/* With spaces for separators, a header is like any title. So "position" over "n/a" is refused. */
static bool may_be_row_under_title(const struct context *c, struct span tokens)
{
    const struct layout layout = c->layout;
    return layout.form == ONE_LINE && !is_one_of(layout.separator, SEPARATORS) &&
           c->in->line.number > c->header.line && c->title.length &&
           count_fields(split(excerpt_text(&c->title), ' ')) == layout.fields &&
           count_fields(split(tokens, ' ')) == layout.fields;
}

/* Whether a line that is neither a board nor a good row belongs to the run all the same. */
static bool joins_run(const struct context *c, enum content content, const struct draft *board,
                      const struct draft *row)
{
    const bool is_meant_as_board = (content == DAMAGED_BOARD &&
                                    (board->count == cell_count(shape_of(c)) || board->rows > 1)) ||
                                   (c->layout.form == ONE_LINE && row->count > shape_of(c).columns);
    const bool may_be_row = !is_meant_as_board || c->in->dialect->input == GRIDS_ONLY ||
                            (is_inside_grid(c) && !board->played);
    return reads_grids(c) && may_be_row && is_damaged_row(c->in, row, c->row_above);
}

/* For a line that is no board, no good row and no divider. */
static struct decision classify_text(const struct context *c, struct span tokens,
                                     const struct one_line *found, const struct draft *board,
                                     const struct draft *row)
{
    const bool is_damaged = found->content == DAMAGED_BOARD;
    if (repeats_title(c, tokens, found->content))
        return just(TITLE_LINE);
    if (is_in_table(c) || (is_above_boards(c) && may_be_row_under_title(c, tokens)))
        return record(is_damaged ? NO_FAULT : NO_BOARD_IN_ROW);
    if (is_above_boards(c) && read_header(c->in, tokens).names_cells)
        return just(TITLE_LINE);
    if (joins_run(c, found->content, board, row) && !has_date(tokens))
        return just(GRID_LINE);
    if (!is_damaged && is_above_boards(c) && may_be_title(c->in, tokens))
        return just(TITLE_LINE);
    return record(is_damaged ? NO_FAULT : NOT_A_BOARD);
}

/* ---- The order in which they are tried ---- */

/* Where the line's array begins, unless that is one row of a grid, or a label after a board. */
static const char *choose_array(const struct context *c, struct span tokens)
{
    const char *array = c->in->has & HAS_BRACKET ? find_array(c->in, tokens) : NULL;
    if (!array)
        return NULL;
    struct draft cells;
    const struct span before = trim(span_between(tokens.text, array));
    if (before.length)
        return find_board(c->in, before, &c->header, &cells).content == BOARD ? NULL : array;
    if (!reads_grids(c) || span_starts(tokens, "[[") ||
        count_fields(split(tokens, ',')) > shape_of(c).columns + 1)
        return array;
    cut_grid_row(c->in, tokens, &cells);
    return cells.is_good_row ? NULL : array;
}

/* Whether a line needs no search for a board, as "X | O | X" and "---+---+---" do not. */
static bool is_surely_in_run(const struct context *c, struct span tokens, const struct draft *row)
{
    const size_t size = (size_t)cell_count(shape_of(c));
    if (row->is_strokes) /* the shortest empty board is ,,,,,,,, */
        return c->layout.form == GRID && (tokens.length < size - 1 || span_has_any(tokens, "+="));

    /* Spaces may be cells between quotes, and in "  X|O  |   ". They are not in " X | O |   ". */
    const bool is_quoted =
        *tokens.text == '"' && row->separator == ' ' && tokens.length == size + 2;
    const bool is_off_centre =
        tokens.length == strlen("  X|O  |   ") && tokens.text[3] == '|' && !is_in_slots(tokens, 5);
    return row->is_good_row &&
           (!(is_quoted || is_off_centre) || c->in->dialect->input == GRIDS_ONLY);
}

/* For a line that has been searched for a board, and also cut as a row. */
static struct decision classify_found(const struct context *c, struct span tokens,
                                      const struct one_line *found, const struct draft *board,
                                      const struct draft *row)
{
    if (c->is_alone) { /* rule 9 */
        const bool is_in_sentence = found->content == BOARD_OF_STROKES &&
                                    found->layout.separator == ' ' && !c->in->dialect->from &&
                                    found->layout.fields > found->layout.width + 1;
        const enum fault_kind doubt = found->doubt == SEVERAL_PLACES ? SEVERAL_PLACES : NO_FAULT;
        return record(found->content == TEXT || is_in_sentence ? NOT_A_BOARD : doubt);
    }
    if (found->content == BOARD)
        return record(doubt_about_move(c, found));
    const struct decision empty = classify_empty_board(c, tokens, found);
    if (empty.kind)
        return empty;
    if (reads_grids(c) ? row->is_strokes : is_strokes(tokens))
        return just(reads_grids(c) ? GRID_LINE : SKIPPED_LINE);
    return classify_text(c, tokens, found, board, row);
}

/* For a line that may have cells. First it is read by the layout, then as a row, then searched. */
static struct classified classify_cells(const struct context *c, struct span tokens,
                                        struct draft *cells)
{
    if (c->layout.form == ONE_LINE) {
        const struct one_line found = read_in_layout(c->in, tokens, c->layout, cells);
        const struct decision decision = classify_by_layout(c, tokens, &found, cells);
        if (decision.kind)
            return (struct classified){decision.kind, decision.doubt, NULL, found};
    }

    cut_grid_row(c->in, tokens, cells);
    if (is_count(c, tokens, cells))
        return (struct classified){.kind = COUNT_LINE};
    if (reads_grids(c) && is_surely_in_run(c, tokens, cells))
        return (struct classified){.kind = GRID_LINE};

    struct draft board;
    const struct one_line found = find_board(c->in, tokens, &c->header, &board);
    const struct decision decision = classify_found(c, tokens, &found, &board, cells);
    if (decision.kind == RECORD_LINE)
        draft_copy(cells, &board);
    return (struct classified){decision.kind, decision.doubt, NULL, found};
}

struct classified classify(const struct context *c, struct span tokens, struct draft *cells)
{
    const struct span trimmed = trim(tokens);
    const bool has_comment = tokens.length < c->in->tokens.length;
    if (has_comment && span_is_all(tokens, c->layout.separator == '\t' ? " " : " \t"))
        return (struct classified){.kind = COMMENT_LINE};
    const char *array = choose_array(c, tokens);
    if (array)
        return (struct classified){.kind = ARRAY_LINE, .array = array};
    if (c->in->line.unfinished && !has_comment) { /* only a list may be so long */
        draft_reject(cells, c->in, tokens);
        return (struct classified){.kind = RECORD_LINE, .doubt = TOO_LONG};
    }
    const bool is_empty = !tokens.length || (c->is_alone && span_is_all(tokens, " "));
    const bool is_code =
        span_starts(trimmed, "```") || (is_source_code(trimmed) && !is_in_table(c));
    if (is_empty || (is_code && find_board(c->in, trimmed, &c->header, cells).content == TEXT))
        return (struct classified){.kind = GAP_LINE};
    return classify_cells(c, tokens, cells);
}
