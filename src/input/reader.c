#include "input/reader.h"

#include "input/array.h"
#include "input/classify.h"
#include "input/fast_paths.h"
#include "input/grid.h"
#include "input/lone_number.h"
#include "input/maybe_empty.h"
#include "input/notes.h"
#include "input/outlet.h"
#include "input/unclosed.h"

#include <stdlib.h>

/* Megabytes of this are room for the longest record, and are not touched until one comes. */
struct reader {
    bool allows_titles, has_text;
    struct lines lines;
    struct lexer in;
    struct reading reading;
    struct history history;
    struct titles titles;
    struct table table;
    struct grid grid;
    struct array array;
    struct maybe_empty held;
    struct lone_number number;
    struct notes notes;
    struct outlet outlet;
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
    r->history = (struct history){0};
    r->titles = (struct titles){0};
    r->table = (struct table){0};
    r->notes = (struct notes){.sink = r->outlet.sink};
    grid_begin(&r->grid);
    array_begin(&r->array);
    maybe_empty_begin(&r->held);
    lone_number_release(&r->number);
}

static bool is_in_heading(const struct reader *r)
{
    return r->allows_titles && r->history.last == NO_RECORD;
}

/* ---- From the stages to the outlet ---- */

static void give(struct reader *r, const struct draft *draft, struct span label)
{
    notes_flush(&r->notes);
    outlet_give(&r->outlet, &r->in, draft, label);
}

static void release_number(struct reader *r, bool is_error)
{
    if (!lone_number_release(&r->number))
        return;
    if (is_error)
        give(r, &r->number.error, NO_LABEL);
    else
        notes_skip(&r->notes, excerpt_text(&r->number.text));
}

static void give_released(struct reader *r, struct released released)
{
    const struct maybe_empty *held = &r->held;
    if (released.record && r->history.last == NO_RECORD) {
        history_add(&r->history, released.record, held->first.form, held->label.length > 0);
        table_remember(&r->table, &(struct finding){.outcome = FOUND, .layout = held->first.layout},
                       r->in.dialect->shape);
        release_number(r, false);
    }
    for (unsigned long long i = 0; i < released.count; i++) {
        if (released.record)
            give(r, released.record, held->label);
        else
            notes_skip(&r->notes, excerpt_text(&held->text));
    }
}

static bool holds_boards(const struct reader *r)
{
    return maybe_empty_are_boards(&r->held, &r->history, &r->table);
}

static void release_held(struct reader *r, bool are_boards)
{
    if (r->held.count)
        give_released(r, maybe_empty_release(&r->held, are_boards));
}

static bool holds_sure_boards(const struct reader *r)
{
    return r->history.has_boards && holds_boards(r);
}

/* Two empty boards with labels bear each other out. Other lines that differ are taken for rules. */
static void hold(struct reader *r, const struct candidate *line, const struct draft *board,
                 struct span text, struct span label)
{
    if (!maybe_empty_accepts(&r->held, line, board, label))
        release_held(r,
                     label.length && r->held.label.length ? holds_boards(r) : holds_sure_boards(r));
    maybe_empty_hold(&r->held, line, board, text, label);
    if (!r->held.may_be_edge && holds_sure_boards(r))
        release_held(r, true);
}

/* A record shows how the source writes its boards, and so settles what was held before it. */
static void deliver(struct reader *r, const struct draft *draft, enum form form, struct span label)
{
    if (draft->is_all_numbers) {
        const struct candidate numbers = {
            .may_be_board = true, .is_error_otherwise = true, .form = form};
        hold(r, &numbers, draft, NO_LABEL, label);
        return;
    }
    history_add(&r->history, draft, form, label.length > 0);
    release_number(r, r->history.after_number);
    release_held(r, holds_boards(r));
    give(r, draft, label);
}

static void deliver_fault(struct reader *r, enum fault_kind kind, unsigned long long line)
{
    struct draft *draft = &r->reading.board;
    draft_begin(draft, (struct place){line, 1});
    draft_fail(draft, (struct fault){.kind = kind, .at = draft->start});
    deliver(r, draft, LINE_RECORD, NO_LABEL);
}

static void drain_grid(struct reader *r, bool has_ended)
{
    for (struct taken taken; grid_take(&r->grid, &r->in, &r->history, has_ended, &taken);) {
        if (taken.board)
            deliver(r, taken.board, GRID_RECORD, NO_LABEL);
        else if (taken.skipped)
            notes_skip(&r->notes, excerpt_text(taken.skipped));
    }
}

static void end_array(struct reader *r)
{
    const struct draft *error = array_end(&r->array, &r->in);
    if (error)
        deliver(r, error, ARRAY_RECORD, NO_LABEL);
}

/* ---- From a line of text to its stage ---- */

/* A list of boards may be longer than any limit, so its line comes in pieces. */
static void read_array(struct reader *r, const char *start)
{
    struct array *array = &r->array;
    array_start_line(array, &r->in, start);
    for (;;) {
        for (const struct draft *draft; (draft = array_next(array, &r->in));)
            deliver(r, draft, ARRAY_RECORD, label_of(&r->in, &array->label, true));
        if (!array->rest.text || !next_piece(&r->lines, text_of(&r->in, array->rest).text))
            return;
        lex(&r->in, &r->lines.line);
        array_start_line(array, &r->in, r->in.tokens.text);
    }
}

static void read_one_line(struct reader *r)
{
    const struct reading *l = &r->reading;
    table_remember(&r->table, &l->finding, r->in.dialect->shape);
    deliver(r, &l->board, LINE_RECORD, label_of(&r->in, &l->finding.label, false));
    if (l->board.alphabets == UNDERSCORES && r->allows_titles && r->in.dialect->input == ANY_FORM)
        notes_check_underlines(&r->notes, l->trimmed);
}

static void read_title(struct reader *r)
{
    if (!is_in_heading(r))
        return;
    release_number(r, false);
    titles_add(&r->titles, r->reading.tokens);
    table_take_header(&r->table, r->reading.tokens, r->in.dialect->shape);
    notes_skip(&r->notes, text_of(&r->in, r->reading.tokens));
}

/* A file has one count at most, so a second number shows that both are damaged boards. */
static void read_lone_number(struct reader *r)
{
    if (r->number.is_held) {
        release_number(r, true);
        read_one_line(r);
    } else {
        lone_number_hold(&r->number, &r->reading.board, text_of(&r->in, r->reading.tokens));
    }
}

static void read_maybe_empty(struct reader *r, bool may_be_board)
{
    const struct reading *l = &r->reading;
    const struct span label = may_be_board ? label_of(&r->in, &l->finding.label, false) : NO_LABEL;
    const struct candidate line = {.may_be_board = may_be_board,
                                   .is_dashes = !label.length && span_has_any(l->trimmed, "-="),
                                   .under_title = !r->history.has_boards && r->titles.count &&
                                                  !fits_header(&r->table, &l->finding),
                                   .form = LINE_RECORD,
                                   .layout = l->finding.layout};
    hold(r, &line, &l->board, text_of(&r->in, l->tokens), label);
}

static enum line_kind classify_line(struct reader *r, bool by_grid)
{
    const struct context context = {.in = &r->in,
                                    .history = &r->history,
                                    .titles = &r->titles,
                                    .table = &r->table,
                                    .in_heading = is_in_heading(r),
                                    .under_title = r->grid.above == A_TITLE,
                                    .by_grid = by_grid,
                                    .last_row = r->grid.last_row,
                                    .wants_row = grid_wants_row(&r->grid, r->in.dialect->shape)};
    return classify(&context, &r->reading);
}

/* Gives the records that were waiting for this line. Returns whether there was any such wait. */
static bool settle_earlier_lines(struct reader *r, enum line_kind kind)
{
    const struct draft *row = kind == GRID_ROW ? &r->reading.row.cells : NULL;
    const bool is_drawing = kind == GRID_ROW || kind == RULE;
    if (r->grid.count && (!is_drawing || grid_ends_before(&r->grid, row))) {
        drain_grid(r, true);
        return true;
    }
    if (maybe_empty_take_edge(&r->held, row))
        grid_add_rule(&r->grid);
    if (holds_sure_boards(r) || (r->held.count && kind == TITLE)) {
        release_held(r, holds_sure_boards(r));
        return true;
    }
    return false;
}

static void read_outside_array(struct reader *r)
{
    const struct reading *l = &r->reading;
    const bool by_grid = grid_is_near(&r->grid);
    enum line_kind kind = classify_line(r, by_grid);
    if (kind == COMMENT)
        return;
    while (settle_earlier_lines(r, kind)) /* what they were bears on what this line is */
        kind = classify_line(r, by_grid);

    switch (kind) {
    case COMMENT: break;
    case BLANK: grid_pass(&r->grid, A_GAP); break;
    case RULE: grid_add_rule(&r->grid); break;
    case GRID_ROW:
        grid_add_row(&r->grid, &l->row);
        drain_grid(r, false);
        break;
    case ARRAY:
        grid_pass(&r->grid, A_GAP);
        read_array(r, l->array);
        break;
    case STRAY_RULE:
    case MAYBE_EMPTY:
        grid_pass(&r->grid, A_GAP);
        read_maybe_empty(r, kind == MAYBE_EMPTY);
        break;
    case TITLE:
        grid_pass(&r->grid, is_one_of(span_end(l->tokens)[-1], "\t,;") ? SIGN_OF_A_GAP : A_TITLE);
        read_title(r);
        break;
    case COUNT_OF_BOARDS:
        grid_pass(&r->grid, A_GAP);
        read_title(r);
        break;
    case LONE_NUMBER:
        grid_pass(&r->grid, A_GAP);
        read_lone_number(r);
        break;
    case ONE_LINE:
        grid_pass(&r->grid, A_ONE_LINE_RECORD);
        read_one_line(r);
        break;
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
    release_held(r, holds_boards(r));
    if (r->number.is_held)
        release_number(r, true);
    else if (r->history.last == NO_RECORD && (r->has_text || !r->allows_titles))
        deliver_fault(r, NO_BOARD, first_line);
    notes_flush(&r->notes);
}

static bool take_line(struct reader *r)
{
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
    if (!r->grid.count && maybe_empty_owes_answer(&r->held, &r->history) &&
        lines_pause(&r->lines, 0))
        give_released(r, maybe_empty_answer(&r->held));
}

static void read_any_form(struct reader *r)
{
    start_afresh(r, !r->lines.source.is_argument);
    while (take_line(r)) {
        if (is_in_heading(r) && is_binary(&r->in)) {
            start_afresh(r, false);
            deliver_fault(r, BINARY_FILE, r->in.line.number);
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
        outlet_end_line(&r->outlet);
    }
}

void reader_read(struct reader *r, const struct dialect *dialect, struct source source,
                 const struct sink *sink)
{
    lines_begin(&r->lines, source);
    lexer_begin(&r->in, dialect);
    outlet_begin(&r->outlet, sink);
    if (dialect->input == LINES_ONLY)
        read_each_line_alone(r);
    else
        read_any_form(r);
    lines_end(&r->lines);
}
