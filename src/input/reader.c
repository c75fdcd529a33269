#include "input/reader.h"

#include "input/array.h"
#include "input/classify.h"
#include "input/fast_paths.h"

#include <stdlib.h>

/* Lines of dashes or separators alone, which may be empty boards. */
struct bare {
    unsigned long long count;
    unsigned style, alphabets; /* no alphabets if they cannot be */
    bool may_be_edge;
    struct place at;
    struct excerpt text;
};

/* What is forgotten between sources, and with --input line between lines. */
struct state {
    struct context context;
    enum { NEW_LINE, SAME_LINE, IN_ARRAY, AT_END, FINISHED } position;
    bool has_text, block_ended, noted_skips, noted_underlines;
    unsigned long long skipped, owed; /* lines for the next note; empty boards to give first */
    struct bare bare;
    struct place owed_at;
    const struct draft *due; /* the next record */
    struct span label;
    struct field name; /* what stands before an array */
};

/* Megabytes of this are room for the longest record, and are not touched until one comes. */
struct reader {
    bool in_batches;
    unsigned plain; /* the last record's alphabet, if a fast path can take more like it */
    struct state state;
    char note[4 * sizeof(struct quoted)];
    int cells[MAX_CELLS];
    struct fault fault;
    struct draft draft;
    struct array array;
    struct grid grid;
    struct lines lines;
    struct lexer in;
};

struct reader *reader_new(void)
{
    return calloc(1, sizeof(struct reader));
}

void reader_free(struct reader *r)
{
    if (r)
        lines_end(&r->lines);
    free(r);
}

static void forget(struct reader *r, bool allows_titles)
{
    r->state = (struct state){.context.allows_titles = allows_titles};
    memset(&r->grid, 0, offsetof(struct grid, rows));
    array_begin(&r->array);
}

void reader_open(struct reader *r, const struct dialect *dialect, struct source source,
                 bool in_batches)
{
    r->in_batches = in_batches && !dialect->marks->text && !dialect->from;
    lexer_begin(&r->in, dialect);
    lines_end(&r->lines);
    lines_begin(&r->lines, source);
    forget(r, !source.is_argument);
    r->plain = 0;
}

/* ---- Notes ---- */

static void note(const struct reader *r, const char *text)
{
    if (r->lines.source.note)
        r->lines.source.note(r->lines.source.context, text);
}

static void skip(struct reader *r, struct span text)
{
    struct state *s = &r->state;
    if (!s->noted_skips && s->skipped++ < 3)
        sprintf(r->note + (s->skipped > 1 ? strlen(r->note) : 0),
                s->skipped > 1 ? ", %s" : "skipped %s",
                quote(strip_end(strip_start(text, " "), " ")).text);
}

/* One note is for what stands before the first record, and one for the first skip after it. */
static void note_skips(struct reader *r)
{
    struct state *s = &r->state;
    if (s->skipped > 3)
        sprintf(r->note + strlen(r->note), " and %llu more line%s", s->skipped - 3,
                plural(s->skipped - 3));
    note(r, r->note);
    s->skipped = 0;
    s->noted_skips = s->context.history.last != NO_RECORD;
}

static void note_underlines(struct reader *r, struct span line)
{
    struct fields rows = split(line, '|');
    bool is_drawn =
        !r->state.noted_underlines && !r->lines.source.is_argument && span_has(line, '|');
    for (struct field row; is_drawn && next_field(&rows, &row);)
        is_drawn = span_starts(row.value, "_") && span_end(row.value)[-1] == '_';
    if (is_drawn && r->in.dialect->input == ANY_FORM)
        note(r, "a line like _X_|_O_|_X_ is read as a board; if it is a row, give --input grid");
    r->state.noted_underlines = r->state.noted_underlines || is_drawn;
}

/* ---- Records ---- */

static unsigned style_bit(const struct draft *board)
{
    return 1U << (board->style & DASHED      ? 0
                  : board->rows > 1          ? 1
                  : board->style & SEPARATED ? 2
                                             : 3);
}

/*
 * Dashes or separators alone are an empty board if the file's other boards are written that way.
 * Before the first board, they are an empty board unless they belong to a title: that is, unless
 * they stand beside one, or above dashes or separators of another kind.
 */
static void settle_bare(struct reader *r, bool in_heading)
{
    struct state *s = &r->state;
    const struct history *history = &s->context.history;
    const bool is_like = history->styles & s->bare.style &&
                         (!history->alphabets || history->alphabets & s->bare.alphabets);
    if (s->bare.alphabets && (history->has_boards ? is_like : !in_heading)) {
        s->owed = s->bare.count;
        s->owed_at = s->bare.at;
    } else {
        for (; s->bare.count; s->bare.count--)
            skip(r, (struct span){s->bare.text.text, s->bare.text.length});
    }
    s->bare.count = 0;
}

static void deliver(struct reader *r, struct draft *draft, enum form form, bool fills_line)
{
    struct state *s = &r->state;
    struct context *c = &s->context;
    const ttt_shape shape = r->in.dialect->shape;
    const bool is_board = !draft->fault.kind;
    const bool has_lost_zeros =
        !is_board && c->titles && draft->marks == draft->count && is_short_number(draft, shape);
    if (has_lost_zeros)
        draft_overrule(draft, (struct fault){.kind = LOST_ZEROS,
                                             .at = draft->fault.at,
                                             .numbers = {cell_count(shape), draft->count}});
    if (is_board) {
        c->history.has_boards = true;
        c->history.alphabets |= draft->alphabets == LETTERS ? 0 : draft->alphabets;
        c->history.styles |= fills_line ? style_bit(draft) : 0;
    }
    if (s->bare.count)
        settle_bare(r, c->titles);
    if (s->skipped)
        note_skips(r);
    c->after_number =
        has_lost_zeros || (form == LINE_RECORD && !draft->style && draft->alphabets == DIGITS);
    c->history.last = form;
    c->allows_titles = false;
    s->due = draft;
    s->label = (struct span){"", 0};
}

static void deliver_error(struct reader *r, unsigned long long line, enum fault_kind kind)
{
    draft_begin(&r->draft, (struct place){line, 1});
    draft_fail(&r->draft, (struct fault){.kind = kind, .at = r->draft.start});
    deliver(r, &r->draft, LINE_RECORD, false);
}

static void set_label(struct reader *r, const struct field *label, bool is_json)
{
    if (label->value.length)
        r->state.label =
            label->quoted ? unquote(&r->in, label->value, is_json) : text_of(&r->in, label->value);
}

/* ---- The forms ---- */

static bool take_from_grid(struct reader *r)
{
    struct state *s = &r->state;
    struct span header;
    const enum taken taken =
        grid_take(&r->grid, &r->in, &s->context.history, s->block_ended, &r->draft, &header);
    if (taken == TOOK_HEADER)
        skip(r, header);
    if (taken == TOOK_RECORD)
        deliver(r, &r->draft, GRID_RECORD, false);
    return taken != UNDECIDED;
}

static void read_array(struct reader *r)
{
    struct array *array = &r->array;
    struct draft *draft = array_next(array, &r->in);
    if (draft) {
        deliver(r, draft, ARRAY_RECORD, false);
        set_label(r, array->label.value.length ? &array->label : &r->state.name, true);
    }
    r->state.name.value.length = 0;
    if (!array->rest.text) {
        r->state.position = NEW_LINE;
    } else if (!draft && next_piece(&r->lines, text_of(&r->in, array->rest).text)) {
        lex(&r->in, &r->lines.line);
        array->rest = r->in.tokens;
    } else if (!draft) {
        r->state.position = FINISHED;
    }
}

/* In "7<tab>[[0,0,1],...", what stands before the array is its label, unless another follows. */
static void begin_array(struct reader *r, const char *start)
{
    const struct span before = trim(span_between(r->in.tokens.text, start));
    if (before.length && start[-1] == '\t' && !span_has_any(before, "\t="))
        r->state.name = (struct field){.value = before};
    r->array.rest = span_between(start, span_end(r->in.tokens));
    r->state.position = IN_ARRAY;
}

/* The line goes on with the open array, or else ends it with an error and is read afresh. */
static void continue_array(struct reader *r)
{
    const struct span tokens = r->in.tokens;
    struct draft *error = NULL;
    const bool is_board =
        r->state.position != AT_END && !(r->in.has & HAS_BRACKET) &&
        trim(tokens).length >= (size_t)cell_count(r->in.dialect->shape) &&
        table_find(&r->state.context.table, &r->in, tokens, &r->draft).outcome == FOUND;
    if (r->state.position != AT_END && !array_is_cut_short(&r->array, &r->in, is_board))
        begin_array(r, tokens.text);
    else if ((error = array_end(&r->array, &r->in)))
        deliver(r, error, ARRAY_RECORD, false);
}

static void hold_bare(struct reader *r, const struct reading *l)
{
    struct state *s = &r->state;
    const struct history *history = &s->context.history;
    const bool is_table_rule =
        span_starts(l->trimmed, "|") && (r->draft.rows || r->grid.above == A_TITLE);
    const unsigned alphabets =
        l->finding.outcome == FOUND && !is_table_rule ? r->draft.alphabets : 0;
    const unsigned style = style_bit(&r->draft);
    if (s->bare.count && (s->bare.alphabets != alphabets || s->bare.style != style)) {
        settle_bare(r, true);
        s->position = SAME_LINE;
    } else if (history->last == LINE_RECORD && history->styles & style &&
               history->alphabets & r->draft.alphabets &&
               abs(r->draft.count - cell_count(l->shape)) == 1) {
        deliver(r, &r->draft, LINE_RECORD,
                false); /* an empty board that has lost or gained a cell */
    } else {
        s->bare.at = s->bare.count++ ? s->bare.at : r->draft.start;
        s->bare.style = style;
        s->bare.alphabets = alphabets;
        s->bare.may_be_edge = !alphabets || span_has_any(l->trimmed, "-=");
        keep_excerpt(&s->bare.text, text_of(&r->in, l->tokens));
        if (history->has_boards && !s->bare.may_be_edge)
            settle_bare(r, false);
    }
}

/* Whether a line settles something that came before it, which must then be given first. */
static bool settles_earlier(struct reader *r, enum line_kind kind, const struct draft *row)
{
    struct state *s = &r->state;
    const bool is_drawing = kind == GRID_ROW || kind == RULE;
    s->block_ended = r->grid.count && (!is_drawing || grid_ends_before(&r->grid, kind == RULE));
    if (s->block_ended || !s->bare.count)
        return s->block_ended;

    const bool is_edge = s->bare.may_be_edge && kind == GRID_ROW &&
                         (row->blanks < row->count || row->style & BARRED);
    s->bare.count -= is_edge;
    s->bare.may_be_edge = false;
    r->grid.rules += is_edge;
    if (!s->bare.count || !(s->context.history.has_boards || kind == TITLE || kind == END_OF_INPUT))
        return false;
    settle_bare(r, s->context.titles || kind == TITLE);
    return true;
}

static void read_line(struct reader *r)
{
    struct state *s = &r->state;
    struct context *c = &s->context;
    struct grid *grid = &r->grid;
    struct reading l;
    l.in = &r->in;
    l.context = c;
    l.row = grid_next_row(grid);
    l.board = &r->draft;
    c->wants_row = grid->count && grid_wants_row(grid, r->in.dialect->shape);
    c->by_grid = c->by_grid || grid->count;
    const enum line_kind kind = s->position == AT_END ? END_OF_INPUT : classify(&l);
    if (kind != COMMENT && settles_earlier(r, kind, &l.row->cells))
        return;

    s->position = kind == END_OF_INPUT ? FINISHED : NEW_LINE;
    enum above above = A_GAP;
    switch (kind) {
    case COMMENT: return;
    case RULE:
        grid->rules++;
        c->by_grid = false;
        return;
    case GRID_ROW:
        keep_excerpt(&l.row->text, text_of(&r->in, l.tokens));
        grid_add_row(grid);
        c->by_grid = grid->is_open;
        return;
    case ARRAY: begin_array(r, l.array); break;
    case BARE: hold_bare(r, &l); break;
    case TITLE:
        above = is_one_of(span_end(l.tokens)[-1], "\t,;") ? SIGN_OF_A_GAP : A_TITLE;
        if (c->allows_titles) {
            remember_title(c, l.tokens);
            skip(r, text_of(&r->in, l.tokens));
        }
        break;
    case ONE_LINE:
        above = A_ONE_LINE_RECORD;
        table_remember(&c->table, &l.finding, l.shape);
        deliver(r, &r->draft, LINE_RECORD, !l.finding.label.value.length);
        set_label(r, &l.finding.label, false);
        if (r->draft.style == DASHED && l.finding.outcome == FOUND && !l.finding.layout.separator)
            r->plain = r->draft.alphabets & DIGITS;
        if (r->draft.alphabets == UNDERSCORES)
            note_underlines(r, l.trimmed);
        break;
    case END_OF_INPUT:
        if (c->history.last == NO_RECORD && (s->has_text || !c->allows_titles))
            deliver_error(r, r->in.dialect->input == LINES_ONLY ? r->in.line.number : 1, NO_BOARD);
        else if (s->skipped)
            note_skips(r);
        break;
    case BLANK: break;
    }
    c->by_grid = false;
    grid->rules = 0;
    grid->above = above;
}

static void take_line(struct reader *r)
{
    struct state *s = &r->state;
    r->plain = 0;
    s->position = SAME_LINE;
    if (!next_line(&r->lines)) {
        s->position = r->lines.failed ? FINISHED : AT_END;
        return;
    }
    lex(&r->in, &r->lines.line);
    s->has_text = s->has_text || trim(r->in.tokens).length;
    if (s->context.allows_titles &&
        (r->in.has & HAS_CONTROL || span_starts(r->in.tokens, "%PDF-"))) {
        s->skipped = s->bare.count = 0;
        deliver_error(r, r->in.line.number, BINARY_FILE);
        s->position = FINISHED;
    }
}

static void fill_record(struct reader *r, const struct draft *draft, struct record *record)
{
    *record = (struct record){.count = 1, .label = r->state.label, .at = draft->start};
    if (draft->fault.kind) {
        record->fault = &draft->fault;
        record->at = draft->fault.at;
        return;
    }
    record->cells = r->cells;
    for (int i = 0; i < draft->count; i++) {
        const struct mark mark = mark_of(&r->in, draft->symbols[i]);
        r->cells[i] = draft->is_numbered && mark.alphabets != LETTERS ? TTT_EMPTY : mark.cell;
    }
}

/* With `one_line`, the source seems to end where this line does. */
static bool next_record(struct reader *r, bool one_line, struct record *record)
{
    struct state *s = &r->state;
    while (!s->owed && !s->due) {
        if (s->position == FINISHED)
            return false;
        if (r->grid.count && (s->position == NEW_LINE || s->block_ended) && take_from_grid(r))
            continue;
        if (s->position == IN_ARRAY)
            read_array(r);
        else if (s->position != NEW_LINE)
            (array_is_open(&r->array) ? continue_array : read_line)(r);
        else if (one_line)
            s->position = AT_END;
        else
            take_line(r);
    }
    if (s->owed) {
        s->owed--;
        s->context.history.last = s->due ? s->context.history.last : LINE_RECORD;
        s->context.allows_titles = false;
        memset(r->cells, 0, board_bytes(r->in.dialect->shape));
        *record =
            (struct record){.cells = r->cells, .count = 1, .label = {"", 0}, .at = s->owed_at};
    } else {
        fill_record(r, s->due, record);
        s->due = NULL;
    }
    return true;
}

/* --input line: each line is read as if it were a source, which must have just one record. */
static bool next_line_record(struct reader *r, struct record *record)
{
    forget(r, false);
    take_line(r);
    if (r->state.position != SAME_LINE || !next_record(r, true, record))
        return false;
    if (record->fault) /* looking for a second may overwrite it */
        record->fault = memcpy(&r->fault, record->fault, sizeof r->fault);
    struct record second;
    if (next_record(r, true, &second) && !record->fault) {
        r->fault = (struct fault){.kind = SEVERAL_ON_A_LINE, .at = record->at};
        record->fault = &r->fault;
        record->cells = NULL;
        record->label.length = 0;
    }
    return true;
}

bool reader_next(struct reader *r, struct record *record)
{
    const struct dialect *dialect = r->in.dialect;
    if (r->plain && r->in_batches && !r->state.due && !r->lines.after_cr &&
        !r->lines.line.unfinished) {
        const size_t count = read_plain_lines(dialect, &r->lines, r->cells);
        *record = (struct record){.cells = r->cells, .count = count, .label = {"", 0}};
        if (count)
            return true;
    }
    return dialect->input == LINES_ONLY ? next_line_record(r, record)
                                        : next_record(r, false, record);
}
