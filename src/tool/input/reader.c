#include "tool/input/reader.h"

#include "tool/input/array.h"
#include "tool/input/classify.h"
#include "tool/input/fast_path.h"
#include "tool/input/grid.h"
#include "tool/input/output.h"
#include "tool/input/prose.h"

#include <stdlib.h>

struct reader {
    struct context context;
    struct header headers[sizeof SEPARATORS + 1]; /* the best so far with each separator */
    bool has_text, has_record;
    bool needs_skipping; /* some line has been neither a board nor an error */
    enum { OTHER, REFUSED, FLATTENED, STROKES } last_record; /* on the line above */
    struct layout strokes; /* of the lines skipped since the last board that could be one */
    struct place strokes_at;
    struct excerpt run_top; /* the text of a run's first line, in case that is skipped */
    struct lines lines;
    struct lexer in;
    struct array array;
    struct grid grid;
    struct output out;
};

/* ---- Rules 3 and 4: the layout and the header ---- */

/* A space comes after SEPARATORS, and then no separator at all. */
static struct header *header_with(struct reader *r, char separator)
{
    return &r->headers[strcspn(SEPARATORS " ", (char[]){separator, '\0'})];
}

/* The header is the first sure one or, failing that, the first title that could be one. */
static void offer_header(struct reader *r, struct span tokens)
{
    const struct header header = read_header(&r->in, tokens);
    struct header *best = header_with(r, header.separator);
    if (header.line && (!best->line || header.is_sure > best->is_sure))
        *best = header;
    if (best->is_sure || !r->context.header.line)
        r->context.header = *best;
}

/* With spaces a header may be a sentence, such as "The board", so it must fit the board's line. */
static struct header header_for(struct reader *r, const struct layout *board)
{
    const struct header own = *header_with(r, board->separator);
    const struct header other = r->context.header;
    if (!own.is_sure && other.is_sure && other.separator != ' ')
        return other;
    const bool fits = own.fields == board->fields || own.names_cells || own.answer;
    return fits || own.separator != ' ' ? own : (struct header){0};
}

/* Each plain board sets the layout. In a table it stays, unless only this row fits the header. */
static void learn_layout(struct reader *r, const struct layout *board, unsigned alphabets)
{
    struct context *c = &r->context;
    const struct layout old = c->layout;
    if (c->is_first_pass && !c->has_board)
        c->header = board->fields ? header_for(r, board) : (struct header){0};
    else if (c->is_first_pass && !is_in_table(c))
        return; /* a later grid of the first run */

    if (!is_in_table(c) || !old.form ||
        (board->fields == c->header.fields && old.fields != board->fields)) {
        c->layout = *board;
        c->layout.alphabets = alphabets;
    }
    if (board->form == old.form && board->inner_separator == old.inner_separator)
        c->layout.alphabets = old.alphabets | alphabets;
}

/* ---- Records ---- */

/* `layout` is the board's own, or NULL if it is not plain. */
static void give(struct reader *r, struct draft *draft, const struct layout *layout,
                 struct label label)
{
    struct context *c = &r->context;
    if (draft->fault.kind == ONLY_NUMBERS && c->layout.alphabets & NUMBERED)
        draft->fault.kind = NO_FAULT; /* 123456789 is then the empty board */
    if (!draft->fault.kind && layout && !c->is_alone)
        learn_layout(r, layout, draft->alphabets);
    c->has_board = c->has_board || !draft->fault.kind;
    r->has_record = true;
    output_record(&r->out, &r->in, draft, label);
}

static void give_fault(struct reader *r, enum fault_kind kind, struct place at)
{
    struct draft draft;
    draft_begin(&draft, at);
    draft_fail(&draft, kind, at);
    give(r, &draft, NULL, UNLABELLED);
}

/* ---- A board on one line ---- */

/* The flags and the header may refuse any board. */
static enum fault_kind doubt_about(const struct context *c, const struct classified *line)
{
    const bool is_board = line->board.content >= BOARD_OF_STROKES;
    if (is_board && c->in->dialect->input == GRIDS_ONLY)
        return NOT_A_GRID;
    const bool has_cell_fields = line->board.layout.width == cell_count(c->in->dialect->shape);
    return is_board && has_cell_fields && c->header.names_cells && !c->header.places
               ? CELLS_OUT_OF_ORDER
               : line->doubt;
}

static void give_line(struct reader *r, struct span tokens, const struct classified *line,
                      struct draft *cells)
{
    const struct context *c = &r->context;
    const struct one_line *board = &line->board;
    const enum fault_kind doubt = doubt_about(c, line);
    const int fields = board->layout.fields;
    if (doubt == NOT_A_BOARD)
        draft_reject(cells, &r->in, trim(tokens));
    else if (doubt)
        cells->fault = (struct fault){
            doubt, cells->start, {fields, c->layout.fields, !r->needs_skipping}, c->title};
    else if (board->layout.alphabets && fits_empty_board(&board->layout, &r->strokes))
        give_fault(r, BOARD_OR_DIVIDER, r->strokes_at); /* rule 7 */

    const bool is_plain = board->content != BOARD_OF_STROKES;
    give(r, cells, is_plain ? &board->layout : NULL,
         r->in.dialect->has_answers && !cells->fault.kind
             ? find_answer(&r->in, &c->header, tokens, board->after)
             : (struct label){label_of(&r->in, &board->label, false), NO_FAULT});

    if (cells->fault.kind)
        r->last_record = REFUSED;
    else if (!is_plain && is_strokes(tokens))
        r->last_record = STROKES;
    else if (!board->layout.separator && cells->separator == '-' && cells->rows &&
             cells->alphabets == DIGITS && !r->in.dialect->from)
        r->last_record = FLATTENED;
}

/* ---- Grids ---- */

static void read_run(struct reader *r)
{
    struct grid *grid = &r->grid;
    struct context *c = &r->context;
    if (!grid->count && !grid->is_continued)
        return;
    if (grid_read(grid, c) && trim(excerpt_text(&r->run_top)).length)
        output_skip(&r->out, excerpt_text(&r->run_top));
    const bool is_like_header =
        c->header.line && c->row_above && c->row_above->separator == c->header.separator;
    c->has_grid_rows |= grid->all.count > 1 && !is_like_header;
    for (struct draft draft; grid_next(grid, &r->in, &draft);)
        give(r, &draft, &(struct layout){.form = GRID}, UNLABELLED);
    c->row_above = last_marked(grid);
}

static void end_run_above(struct reader *r, const struct classified *line,
                          const struct draft *cells)
{
    /* After the board "XO | X |  O", the line " X | O |   " above it may be a board too. */
    if (r->context.is_first_pass && line->board.content == BOARD && !line->doubt &&
        cells->style & SPACES_AS_CELLS)
        r->grid.is_refused = true;
    r->grid.may_be_part |= line->kind == RECORD_LINE;
    read_run(r);
}

static void add_to_run(struct reader *r, struct span tokens, const struct draft *row)
{
    /* Strokes that were taken for a board may have been the top of this row's frame. */
    if (r->last_record == STROKES && row->style & FRAMED)
        give_fault(r, BOARD_OR_DIVIDER, (struct place){r->in.line.number - 1, 1});
    if (!r->grid.count) {
        keep_excerpt(&r->run_top, text_of(&r->in, tokens));
        r->grid.may_be_part = r->last_record == REFUSED;
    }
    grid_add(&r->grid, row);
    r->context.row_above = last_marked(&r->grid);
    if (r->grid.count == LINES_HELD)
        read_run(r);
}

/* ---- Arrays ---- */

static void end_array(struct reader *r)
{
    const struct draft *error = array_end(&r->array, &r->in);
    if (error)
        give_fault(r, error->fault.kind, error->fault.at);
}

/* In a list such as [[board, -1], ...], the answer is the label. Otherwise it is a field. */
static void give_array(struct reader *r, struct draft *draft)
{
    const struct array *array = &r->array;
    struct label label = {label_of(&r->in, &array->label, true),
                          array->label.raw.length ? NO_FAULT : NO_ANSWER};
    if (r->in.dialect->has_answers && array->after.text) {
        const struct span line = before_comment(&r->in);
        label = find_answer(&r->in, &r->context.header, line,
                            fields_after_array(array, span_end(line)));
    }
    const bool may_be_row =
        draft->start.line == r->in.line.number && (array->after.text || r->has_record);
    const struct layout layout = {
        .form = ARRAY, .separator = array->separator, .fields = may_be_row};
    give(r, draft, &layout, label);
}

static void read_array(struct reader *r, const char *start)
{
    struct array *array = &r->array;
    array_start_line(array, &r->in, start);
    if (is_in_table(&r->context) || r->in.dialect->input == LINES_ONLY) { /* one answer a line */
        struct draft draft;
        array_take_one(array, &r->in, &draft);
        give_array(r, &draft);
        return;
    }

    /* A list of boards may be longer than any limit, so its line comes in pieces. */
    for (;;) {
        for (struct draft *draft; (draft = array_next(array, &r->in));)
            give_array(r, draft);
        if (!array->rest.text || r->context.is_first_pass ||
            !next_piece(&r->lines, text_of(&r->in, array->rest).text))
            return;
        lex(&r->in, &r->lines.line);
        array_start_line(array, &r->in, r->in.tokens.text);
    }
}

/* ---- A line of text ---- */

/* The line without its comment. If that ends inside quotes, the next lines are part of it. */
static struct span take_tokens(struct reader *r)
{
    const struct span tokens = without_comment(&r->context);
    if (!(r->in.has & HAS_QUOTE) || r->in.dialect->input == LINES_ONLY || r->in.line.unfinished ||
        !ends_in_quotes(tokens))
        return tokens;
    join_quoted_lines(&r->lines);
    lex(&r->in, &r->lines.line);
    return without_comment(&r->context);
}

/* Keeps what later lines will need to know about this one. */
static void remember(struct reader *r, struct span tokens, const struct classified *line,
                     const struct draft *cells)
{
    struct context *c = &r->context;
    c->is_under_title = line->kind == TITLE_LINE;
    if (line->kind == TITLE_LINE)
        keep_excerpt(&c->title, text_of(&r->in, tokens));
    if (line->kind == COUNT_LINE) { /* a line end or a separator ends the number */
        c->has_count = true;
        r->grid.announced = strtoull(text_of(&r->in, tokens).text, NULL, 10);
    }

    /* A header of three columns, such as "| id | board | note |", looks like a row at first. */
    const bool has_names =
        line->kind == GRID_LINE && cells->may_be_title && has_word_for_cell(cells);
    if (c->is_first_pass && !c->has_board && (line->kind == TITLE_LINE || has_names))
        offer_header(r, tokens);

    if (line->kind == RECORD_LINE || line->kind == ARRAY_LINE ||
        (line->kind == GRID_LINE && !cells->is_strokes)) {
        r->strokes = (struct layout){0};
    } else if (line->board.content == BOARD_OF_STROKES && r->in.line.number > c->header.line) {
        const unsigned earlier = r->strokes.alphabets;
        r->strokes = line->board.layout;
        r->strokes.alphabets |= earlier;
        r->strokes_at = place_of(&r->in, tokens.text);
    }
}

static void read_outside_array(struct reader *r)
{
    struct draft cells;
    const struct span tokens = take_tokens(r);
    const struct classified line = classify(&r->context, tokens, &cells);
    r->needs_skipping |= line.kind != RECORD_LINE && line.kind != ARRAY_LINE;
    if (line.kind == COMMENT_LINE)
        return;
    if (line.kind == GRID_LINE)
        add_to_run(r, tokens, &cells);
    else
        end_run_above(r, &line, &cells);

    r->last_record = OTHER;
    if (line.kind == RECORD_LINE)
        give_line(r, tokens, &line, &cells);
    else if (line.kind == ARRAY_LINE)
        read_array(r, line.array);
    else if (line.kind != GRID_LINE && line.kind != GAP_LINE)
        output_skip(&r->out, text_of(&r->in, tokens));
    remember(r, tokens, &line, &cells);
}

/* Reads the next line. False at the end, or if the source is no text and so is read no further. */
static bool read_line(struct reader *r)
{
    const struct lexer *in = &r->in;
    if (r->last_record == FLATTENED && r->out.sink && r->out.sink->uses_fast_path)
        read_flattened_lines(&r->lines, in->dialect->shape, r->out.sink);
    if (!next_line(&r->lines))
        return false;
    lex(&r->in, &r->lines.line);
    r->has_text = r->has_text || trim(in->tokens).length;
    if (array_is_open(&r->array) && (in->has & HAS_NUL || !array_goes_on(&r->array, in)))
        end_array(r);
    if (in->has & HAS_NUL) { /* rule 1 */
        read_run(r);
        give_fault(r, NOT_TEXT, (struct place){in->line.number, 1});
        return in->dialect->input == LINES_ONLY;
    }

    if (array_is_open(&r->array))
        read_array(r, in->tokens.text);
    else
        read_outside_array(r);
    return true;
}

/* ---- A whole source ---- */

/* The first pass has no sink. The second starts afresh, but for what the first has found. */
static void begin_pass(struct reader *r, const struct sink *sink)
{
    const struct context *c = &r->context;
    *r = (struct reader){.context = {.in = &r->in,
                                     .is_first_pass = !sink,
                                     .is_alone = c->is_alone,
                                     .layout = c->layout,
                                     .header = c->header,
                                     .has_grid_rows = c->has_grid_rows},
                         .lines = r->lines,
                         .in = r->in,
                         .out.sink = sink};
    array_begin(&r->array);
}

/* In a table, read on until a row has an empty cell and as many fields as the header. */
static bool knows_layout(const struct context *c)
{
    const struct layout *layout = &c->layout;
    const bool may_fit_better =
        layout->fields != c->header.fields && layout->width <= c->header.fields;
    return c->has_board &&
           (!c->header.line || layout->form != ONE_LINE || (layout->alphabets && !may_fit_better));
}

static void read_first_pass(struct reader *r)
{
    struct context *c = &r->context;
    begin_pass(r, NULL);
    int lines = 0; /* that are not empty */
    while (!knows_layout(c) && lines_may_wait(&r->lines) && read_line(r))
        lines += r->in.tokens.length > 0;
    read_run(r);
    if (!c->has_board && c->has_grid_rows && !c->header.is_sure)
        c->header = (struct header){0};
    c->is_alone = lines == 1 && !c->has_board && lines_may_wait(&r->lines) &&
                  r->in.dialect->input == ANY_FORM;
    lines_rewind(&r->lines);
}

static void read_whole(struct reader *r, const struct sink *sink)
{
    read_first_pass(r);
    begin_pass(r, sink);
    while (read_line(r))
        continue;
    if (r->lines.failed)
        return;
    end_array(r);
    read_run(r);
    if (r->has_text && !r->has_record)
        give_fault(r, NO_BOARD, (struct place){1, 1});
    output_flush_notes(&r->out);
}

/* Rule 9. */
static void read_each_line_alone(struct reader *r, const struct sink *sink)
{
    for (begin_pass(r, sink); read_line(r); r->has_record = false) {
        if (!r->has_record)
            give_fault(r, NO_BOARD, (struct place){r->in.line.number, 1});
    }
}

void read_source(const struct dialect *dialect, struct source source, const struct sink *sink)
{
    const bool answers_each_line = dialect->input == LINES_ONLY;
    struct reader r = {.context.is_alone = answers_each_line};
    lines_begin(&r.lines, source, !answers_each_line);
    lexer_begin(&r.in, dialect);
    (answers_each_line ? read_each_line_alone : read_whole)(&r, sink);
}
