#include "tool/input/reader.h"

#include "tool/input/array.h"
#include "tool/input/classify.h"
#include "tool/input/fast_path.h"
#include "tool/input/output.h"
#include "tool/input/prose.h"

#include <stdlib.h>

struct reader {
    struct survey survey;
    struct above above;
    bool has_text, has_record;
    bool may_be_part;          /* see struct clues */
    bool after_flattened;      /* the last line was a board such as 001-012-210 */
    bool after_strokes;        /* it was an empty board such as --------- */
    unsigned long long wanted; /* grids that a count has announced, and that have not come */
    struct excerpt run_top;    /* the text of a run's first line, in case that is skipped */
    struct reading reading;
    struct output out;
    struct array array;
    struct lines lines;
    struct lexer in;
    struct grid grid;
};

/* Each large buffer is a block of its own, so that a sanitizer sees any write past its end. */
struct reader *reader_new(void)
{
    struct reader *r = calloc(1, sizeof *r);
    if (r && (r->lines.text = malloc(TEXT_ROOM)) && (r->in.storage = malloc(RECORD_LIMIT)) &&
        (r->in.label = malloc(RECORD_LIMIT)) &&
        (r->in.origins = malloc((RECORD_LIMIT + 1) * sizeof *r->in.origins)) &&
        (r->grid.lines = malloc(LINES_HELD * sizeof *r->grid.lines)))
        return r;
    reader_free(r);
    return NULL;
}

void reader_free(struct reader *r)
{
    if (!r)
        return;
    free(r->lines.text);
    free(r->in.storage);
    free(r->in.label);
    free(r->in.origins);
    free(r->grid.lines);
    free(r);
}

/* ---- Records ---- */

/* Rule 3. `finding` is NULL for a board that is not on one line. */
static void set_layout(struct layout *layout, enum form form, const struct draft *board,
                       const struct finding *finding)
{
    if (form != layout->form || (finding && board->separator != layout->inner_separator))
        layout->alphabets = 0;
    if (board->alphabets != LETTERS)
        layout->alphabets |= board->alphabets;
    layout->form = form;
    layout->inner_separator = board->separator;
    layout->placing = finding ? finding->placing : (struct placing){0};
    layout->follows_number = finding && finding->follows_number;
    layout->is_named = finding && finding->is_named;
}

static void give(struct reader *r, enum form form, struct draft *draft, struct label label)
{
    if (form != ONE_LINE)
        accept_if_numbered(&r->survey.layout, draft);

    /* Scouting wants only the first board, and a line alone has no bearing on another. */
    const bool is_wanted = !(r->survey.is_scouting && r->above.has_board) && !r->survey.is_alone;
    if (!draft->fault.kind && is_wanted)
        set_layout(&r->survey.layout, form, draft, form == ONE_LINE ? &r->reading.finding : NULL);
    r->above.has_board = r->above.has_board || !draft->fault.kind;
    r->has_record = true;
    output_record(&r->out, &r->in, draft, label);
}

static void give_fault(struct reader *r, struct fault fault)
{
    struct draft draft;
    draft_begin(&draft, fault.at);
    draft_fail(&draft, fault);
    give(r, NO_FORM, &draft, UNLABELLED);
}

static void give_line(struct reader *r)
{
    struct reading *l = &r->reading;
    struct draft *draft = &l->draft;
    give(r, ONE_LINE, draft,
         r->in.dialect->has_answers && !draft->fault.kind
             ? find_answer(&r->in, r->above.answer_column, l->tokens, l->finding.after)
             : (struct label){label_of(&r->in, &l->finding.label, false), NO_FAULT});
    if (draft->fault.kind)
        return;
    r->after_strokes = l->finding.outcome == HOLLOW && is_strokes(l->tokens);
    r->after_flattened = !l->finding.placing.separator && draft->separator == '-' && draft->rows &&
                         draft->alphabets == DIGITS && !r->in.dialect->from;
}

/* ---- Grids ---- */

static void read_run(struct reader *r, bool is_cut)
{
    const struct layout *layout = &r->survey.layout;
    const struct span top = excerpt_text(&r->run_top);
    const struct clues clues = {.alphabets = layout->form == GRID ? layout->alphabets : 0,
                                .wanted = r->wanted,
                                .allows_title = !r->above.has_board,
                                .may_be_part = r->may_be_part,
                                .is_cut = is_cut};
    const struct run run = grid_read(&r->grid, &r->in, clues);
    if (run.has_heading || (!r->grid.row_count && !r->grid.is_continued && trim(top).length))
        output_skip(&r->out, top);
    if (run.fault.kind)
        give_fault(r, run.fault);
    for (int i = 0; i < run.grids; i++) {
        struct draft draft;
        grid_take(&r->grid, &r->in, &run, i, &draft);
        give(r, GRID, &draft, UNLABELLED);
        r->wanted -= r->wanted > 0;
    }

    r->survey.has_rows = r->survey.has_rows || r->grid.row_count > 1;
    if (is_cut)
        grid_go_on(&r->grid, &run, r->in.dialect->shape);
    else
        grid_clear(&r->grid);
}

static void end_run(struct reader *r)
{
    if (r->grid.count || r->grid.is_continued)
        read_run(r, false);
}

static void end_run_above(struct reader *r, enum line_kind kind)
{
    /* Over a board like "XO | X |  O", rows like " X | O |   " may turn out to be boards too. */
    const struct draft *draft = &r->reading.draft;
    if (r->survey.is_scouting && kind == RECORD_LINE && draft->style & SPACES_AS_CELLS &&
        !draft->fault.kind)
        grid_clear(&r->grid);
    r->may_be_part = r->may_be_part || kind == RECORD_LINE;
    end_run(r);
}

static void add_to_run(struct reader *r, bool is_under_strokes)
{
    const struct row *row = &r->grid.lines[r->grid.count];
    if (is_under_strokes && row->cells.style & FRAMED) /* so that may have been the frame's top */
        give_fault(r, (struct fault){.kind = BOARD_OR_RULE, .at = {r->in.line.number - 1, 1}});
    if (!r->grid.count) {
        keep_excerpt(&r->run_top, text_of(&r->in, r->reading.tokens));
        /* A title as long as the row could be a row of the same board, in other marks. */
        r->may_be_part =
            r->above.kind == RECORD_LINE ||
            (r->above.kind == TITLE_LINE && r->above.title.length == r->run_top.length);
    }
    if (++r->grid.count == LINES_HELD)
        read_run(r, true);
}

/* ---- Arrays ---- */

static void end_array(struct reader *r)
{
    struct draft *error = array_end(&r->array, &r->in);
    if (error)
        give(r, ARRAY, error, UNLABELLED);
}

/* In a list such as [[board, -1], ...], the answer is the label. Outside one, it is as on one line.
 */
static struct label label_of_array(struct reader *r, const struct trailer *trailer)
{
    if (!r->in.dialect->has_answers || !trailer->rest.text)
        return (struct label){label_of(&r->in, &trailer->label, true),
                              trailer->label.raw.length ? NO_FAULT : NO_ANSWER};
    const struct span line = before_comment(&r->in);
    const char *end = span_end(line) > trailer->rest.text ? span_end(line) : trailer->rest.text;
    return find_answer(&r->in, r->above.answer_column, line,
                       fields_after_array(span_between(trailer->rest.text, end)));
}

/* A list of boards may be longer than any limit, so its line comes in pieces. */
static void read_array(struct reader *r, const char *start)
{
    struct array *array = &r->array;
    for (;;) {
        array_start_line(array, &r->in, start);
        for (struct draft *draft; (draft = array_next(array, &r->in));)
            give(r, ARRAY, draft, label_of_array(r, &array->trailer));
        if (!array->rest.text || r->survey.is_scouting ||
            !next_piece(&r->lines, text_of(&r->in, array->rest).text))
            return;
        lex(&r->in, &r->lines.line);
        start = r->in.tokens.text;
    }
}

/* With --input line, the line gets one answer, whatever its brackets hold. */
static void read_one_array(struct reader *r, const char *start)
{
    struct draft *draft = &r->reading.draft;
    array_start_line(&r->array, &r->in, start);
    const struct trailer trailer = array_take_one(&r->array, &r->in, draft);
    give(r, ARRAY, draft, label_of_array(r, &trailer));
}

/* ---- A line of text ---- */

static void skip_title(struct reader *r, struct span text)
{
    keep_excerpt(&r->above.title, text);
    if (r->reading.header.fields)
        r->above.header = r->reading.header;
    if (r->reading.header.fields && r->survey.is_scouting)
        r->survey.header_line = r->in.line.number;
    output_skip(&r->out, text);
}

static void skip_count(struct reader *r, struct span text)
{
    r->above.has_count = true;
    r->wanted = strtoull(text.text, NULL, 10); /* a line end or a separator stops it */
    output_skip(&r->out, text);
}

static enum line_kind classify_line(struct reader *r)
{
    remove_comment(&r->reading);
    if (r->in.has & HAS_QUOTE && r->in.dialect->input != LINES_ONLY && !r->in.line.unfinished &&
        ends_in_quotes(r->reading.tokens)) {
        join_quoted_lines(&r->lines);
        lex(&r->in, &r->lines.line);
        remove_comment(&r->reading);
    }
    return classify(&r->reading);
}

static void read_outside_array(struct reader *r)
{
    const bool is_under_strokes = r->after_strokes;
    r->after_strokes = false;
    const enum line_kind kind = classify_line(r);
    const struct span text = text_of(&r->in, r->reading.tokens);
    if (kind != GRID_LINE && kind != COMMENT_LINE)
        end_run_above(r, kind);
    if (r->in.dialect->has_answers && (kind == TITLE_LINE || kind == GRID_LINE))
        find_answer_column(r->reading.tokens, &r->above.answer_column);
    switch (kind) {
    case UNKNOWN_LINE:
    case COMMENT_LINE:
    case GAP_LINE: break;
    case SKIPPED_LINE: output_skip(&r->out, text); break;
    case TITLE_LINE: skip_title(r, text); break;
    case COUNT_LINE: skip_count(r, text); break;
    case GRID_LINE: add_to_run(r, is_under_strokes); break;
    case RECORD_LINE: give_line(r); break;
    case ARRAY_LINE:
        (r->in.dialect->input == LINES_ONLY ? read_one_array : read_array)(r, r->reading.array);
        break;
    }
    r->above.kind = kind == COMMENT_LINE ? r->above.kind : kind;
}

/* Reads the next line. False at the end, or if the source is no text and so is read no further. */
static bool read_line(struct reader *r)
{
    const struct lexer *in = &r->in;
    if (r->after_flattened && r->out.sink && r->out.sink->uses_fast_path)
        read_flattened_lines(&r->lines, in->dialect->shape, r->out.sink);
    r->after_flattened = false;
    if (!next_line(&r->lines))
        return false;
    lex(&r->in, &r->lines.line);
    r->has_text = r->has_text || trim(in->tokens).length;
    if (array_is_open(&r->array) && (in->has & HAS_NUL || !array_goes_on(&r->array, in)))
        end_array(r);
    if (in->has & HAS_NUL) { /* rule 1 */
        end_run(r);
        give_fault(r, (struct fault){.kind = NOT_TEXT, .at = {in->line.number, 1}});
        return in->dialect->input == LINES_ONLY;
    }

    if (array_is_open(&r->array))
        read_array(r, in->tokens.text);
    else
        read_outside_array(r);
    return true;
}

/* ---- A whole source ---- */

static void begin(struct reader *r, const struct sink *sink)
{
    r->above = (struct above){0};
    r->has_text = r->has_record = r->after_flattened = r->after_strokes = false;
    r->wanted = 0;
    array_begin(&r->array);
    grid_clear(&r->grid);
    output_begin(&r->out, sink);
}

/* Rule 3: reads as far as the first plain board, only to learn its layout, and then goes back. */
static void scout(struct reader *r)
{
    r->survey.is_scouting = true;
    begin(r, NULL);
    int lines = 0; /* that are not empty */
    while (!r->above.has_board && lines_may_wait(&r->lines) && read_line(r))
        lines += r->in.tokens.length > 0;
    end_run(r);
    r->survey.is_scouting = false;
    r->survey.is_alone = lines == 1 && !r->above.has_board && lines_may_wait(&r->lines) &&
                         r->in.dialect->input == ANY_FORM;
    lines_rewind(&r->lines);
}

static void read_whole(struct reader *r, const struct sink *sink)
{
    scout(r);
    begin(r, sink);
    while (read_line(r))
        continue;
    if (r->lines.failed)
        return;
    if (array_is_open(&r->array))
        end_array(r);
    end_run(r);
    if (r->has_text && !r->has_record)
        give_fault(r, (struct fault){.kind = NO_BOARD, .at = {1, 1}});
    output_flush_notes(&r->out);
}

/* Rule 9. */
static void read_each_line_alone(struct reader *r, const struct sink *sink)
{
    r->survey.is_alone = true;
    for (begin(r, sink); read_line(r); r->has_record = false) {
        if (!r->has_record)
            give_fault(r, (struct fault){.kind = NO_BOARD, .at = {r->in.line.number, 1}});
    }
}

void reader_read(struct reader *r, const struct dialect *dialect, struct source source,
                 const struct sink *sink)
{
    const bool answers_each_line = dialect->input == LINES_ONLY;
    lines_begin(&r->lines, source, !answers_each_line);
    lexer_begin(&r->in, dialect);
    r->survey = (struct survey){0};
    r->reading.survey = &r->survey;
    r->reading.above = &r->above;
    r->reading.in = &r->in;
    r->reading.grid = &r->grid;
    (answers_each_line ? read_each_line_alone : read_whole)(r, sink);
}
