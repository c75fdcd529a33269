#include "tool/input/reader.h"

#include "tool/input/array.h"
#include "tool/input/classify.h"
#include "tool/input/dispatch.h"
#include "tool/input/fast_path.h"
#include "tool/input/grid.h"
#include "tool/input/unclosed.h"

#include <stdlib.h>

/* Megabytes of this are room for the longest record, and are not touched until one comes. */
struct reader {
    const struct sink *sink;
    bool allows_titles, has_text;
    bool after_flattened; /* the last line of text was a board such as 001-012-210 */
    struct lines lines;
    struct lexer in;
    struct reading reading;
    struct titles titles;
    struct table table;
    struct grid grid;
    struct array array;
    struct dispatch out;
};

struct reader *reader_new(void)
{
    return calloc(1, sizeof(struct reader));
}

void reader_free(struct reader *r)
{
    free(r);
}

static void start_afresh(struct reader *r, bool allows_titles)
{
    r->allows_titles = allows_titles;
    r->has_text = false;
    r->titles = (struct titles){0};
    r->table = (struct table){0};
    grid_begin(&r->grid);
    array_begin(&r->array);
    dispatch_begin(&r->out, &r->in, &r->table, r->sink);
}

static bool is_in_heading(const struct reader *r)
{
    return r->allows_titles && r->out.history.last == NO_RECORD;
}

/* ---- From a stage to the next ---- */

static void give_fault(struct reader *r, enum fault_kind kind, unsigned long long line)
{
    struct draft *draft = &r->reading.board;
    draft_begin(draft, (struct place){line, 1});
    draft_fail(draft, (struct fault){.kind = kind, .at = draft->start});
    dispatch_record(&r->out, draft, LINE_RECORD, NO_LABEL);
}

static void drain_grid(struct reader *r, bool has_ended)
{
    for (struct taken taken; grid_take(&r->grid, &r->in, &r->out.history, has_ended, &taken);) {
        if (taken.board)
            dispatch_record(&r->out, taken.board, GRID_RECORD, NO_LABEL);
        else if (taken.skipped)
            notes_skip(&r->out.notes, excerpt_text(taken.skipped));
    }
}

static void end_array(struct reader *r)
{
    const struct draft *error = array_end(&r->array, &r->in);
    if (error)
        dispatch_record(&r->out, error, ARRAY_RECORD, NO_LABEL);
}

/* ---- From a line of text to its stage ---- */

/* A list of boards may be longer than any limit, so its line comes in pieces. */
static void read_array(struct reader *r, const char *start)
{
    struct array *array = &r->array;
    array_start_line(array, &r->in, start);
    for (;;) {
        for (const struct draft *draft; (draft = array_next(array, &r->in));)
            dispatch_record(&r->out, draft, ARRAY_RECORD, label_of(&r->in, &array->label, true));
        if (!array->rest.text || !next_piece(&r->lines, text_of(&r->in, array->rest).text))
            return;
        lex(&r->in, &r->lines.line);
        array_start_line(array, &r->in, r->in.tokens.text);
    }
}

static void read_grid_row(struct reader *r)
{
    grid_add_row(&r->grid, &r->reading.row);
    drain_grid(r, false);
}

static void read_one_line(struct reader *r)
{
    const struct reading *l = &r->reading;
    table_remember(&r->table, &l->finding, r->in.dialect->shape);
    dispatch_record(&r->out, &l->board, LINE_RECORD, label_of(&r->in, &l->finding.label, false));
    if (l->board.alphabets == UNDERSCORES && r->allows_titles && r->in.dialect->input == ANY_FORM)
        notes_check_underlines(&r->out.notes, l->trimmed);
    r->after_flattened = is_flattened(r->in.dialect, &l->board, &l->finding);
}

static void read_title(struct reader *r)
{
    if (!is_in_heading(r))
        return;
    titles_add(&r->titles, r->reading.tokens);
    table_take_header(&r->table, r->reading.tokens, r->in.dialect->shape);
    dispatch_title(&r->out, text_of(&r->in, r->reading.tokens));
}

static void read_maybe_empty(struct reader *r)
{
    const struct reading *l = &r->reading;
    const struct span label = label_of(&r->in, &l->finding.label, false);
    const bool under_header = fits_header(&r->table, &l->finding);
    const struct candidate line = {.is_dashes = !label.length && span_has_any(l->trimmed, "-="),
                                   .after_titles = r->titles.count && !under_header &&
                                                   !r->out.history.has_boards,
                                   .form = LINE_RECORD,
                                   .layout = l->finding.layout};
    dispatch_maybe_empty(&r->out, &line, &l->board, text_of(&r->in, l->tokens), label);
}

static enum line_kind classify_line(struct reader *r, bool by_grid)
{
    const struct context context = {.in = &r->in,
                                    .history = &r->out.history,
                                    .titles = &r->titles,
                                    .table = &r->table,
                                    .in_heading = is_in_heading(r),
                                    .under_title = r->grid.above == A_TITLE,
                                    .by_grid = by_grid,
                                    .last_row = r->grid.last_row,
                                    .lacks_rows = grid_lacks_rows(&r->grid, r->in.dialect->shape),
                                    .wants_row = grid_wants_row(&r->grid, r->in.dialect->shape)};
    return classify(&context, &r->reading);
}

/* Gives the records that were waiting for this line. Returns whether there were any. */
static bool settle_earlier_lines(struct reader *r, enum line_kind kind)
{
    const struct draft *row = kind == GRID_ROW ? &r->reading.row.cells : NULL;
    const bool is_drawing = kind == GRID_ROW || kind == RULE;
    if (!grid_is_empty(&r->grid) && (!is_drawing || grid_ends_before(&r->grid, row))) {
        drain_grid(r, true);
        return true;
    }
    if (dispatch_claim_frame_top(&r->out, row))
        grid_add_rule(&r->grid);
    return dispatch_send_if_certain(&r->out);
}

/* A padded title shows that a spreadsheet wrote the file, so ",," after it is a blank line. */
static enum above as_seen_from_grid(enum line_kind kind, struct span tokens)
{
    if (!tokens.length)
        return AN_EMPTY_LINE;
    if (kind == TITLE)
        return is_one_of(span_end(tokens)[-1], "\t,;") ? BLANK_ROW_IS_A_GAP : A_TITLE;
    return kind == ONE_LINE ? A_ONE_LINE_RECORD : NOTHING_SPECIAL;
}

static void read_outside_array(struct reader *r)
{
    const struct reading *l = &r->reading;
    const bool by_grid = grid_is_near(&r->grid); /* it stays so, even if this line ends the grid */
    enum line_kind kind = classify_line(r, by_grid);
    if (kind == COMMENT)
        return;

    /* Records that were waiting change the history, and so may change what this line is. */
    while (settle_earlier_lines(r, kind))
        kind = classify_line(r, by_grid);

    if (kind != GRID_ROW && kind != RULE)
        grid_add_other_line(&r->grid, as_seen_from_grid(kind, l->tokens));
    switch (kind) {
    case COMMENT:
    case BLANK: break;
    case TITLE:
    case COUNT_OF_BOARDS: read_title(r); break;
    case LONE_NUMBER: dispatch_number(&r->out, &l->board, text_of(&r->in, l->tokens)); break;
    case ARRAY: read_array(r, l->array); break;
    case GRID_ROW: read_grid_row(r); break;
    case RULE: grid_add_rule(&r->grid); break;
    case STRAY_RULE: dispatch_rule(&r->out, text_of(&r->in, l->tokens)); break;
    case MAYBE_EMPTY: read_maybe_empty(r); break;
    case ONE_LINE: read_one_line(r); break;
    }
}

static void read_line(struct reader *r)
{
    r->has_text = r->has_text || trim(r->in.tokens).length;
    if (array_is_open(&r->array) && array_is_cut_short(&r->array, &r->lines, &r->in, &r->table))
        end_array(r);
    if (array_is_open(&r->array))
        read_array(r, r->in.tokens.text);
    else
        read_outside_array(r);
}

/* ---- A whole source ---- */

static void read_end(struct reader *r, unsigned long long first_line)
{
    if (array_is_open(&r->array))
        end_array(r);
    drain_grid(r, true);
    dispatch_end(&r->out);
    if (r->out.history.last == NO_RECORD && (r->has_text || !r->allows_titles))
        give_fault(r, NO_BOARD, first_line);
}

static bool take_line(struct reader *r)
{
    if (r->after_flattened && r->sink->uses_fast_path)
        read_flattened_lines(&r->lines, r->in.dialect->shape, r->sink);
    r->after_flattened = false;
    if (!next_line(&r->lines))
        return false;
    lex(&r->in, &r->lines.line);
    return true;
}

/* When the input pauses, whoever is writing it may be waiting for an answer. */
static void answer_if_paused(struct reader *r)
{
    const int patience = grid_patience(&r->grid, r->in.dialect->shape);
    if (patience >= 0 && lines_pause(&r->lines, patience))
        drain_grid(r, true);
    if (grid_is_empty(&r->grid) && dispatch_owes_answer(&r->out) &&
        lines_pause(&r->lines, SHORT_WAIT_MS))
        dispatch_answer(&r->out);
}

static void read_any_form(struct reader *r)
{
    start_afresh(r, !r->lines.source.is_argument);
    while (take_line(r)) {
        if (is_in_heading(r) && is_binary(&r->in)) {
            start_afresh(r, false);
            give_fault(r, BINARY_FILE, r->in.line.number);
            return;
        }
        if (r->in.has & HAS_QUOTE && !array_is_open(&r->array))
            join_quoted_lines(&r->lines, &r->in, &r->table, &r->reading.board);
        read_line(r);
        answer_if_paused(r);
    }
    if (!r->lines.failed)
        read_end(r, 1);
}

/* --input line: each line of text is read as if it were a source. */
static void read_each_line_alone(struct reader *r)
{
    while (take_line(r)) {
        start_afresh(r, false);
        read_line(r);
        read_end(r, r->in.line.number);
        outlet_end_line(&r->out.outlet);
    }
}

void reader_read(struct reader *r, const struct dialect *dialect, struct source source,
                 const struct sink *sink)
{
    lines_begin(&r->lines, source);
    lexer_begin(&r->in, dialect);
    r->sink = sink;
    r->after_flattened = false;
    if (dialect->input == LINES_ONLY)
        read_each_line_alone(r);
    else
        read_any_form(r);
    lines_end(&r->lines);
}
