#include "tool/input/array.h"

#include "tool/input/row.h"
#include "tool/input/unclosed.h"

#include <ctype.h>

/* ---- What the items add up to. Each of these returns a record that is due, or NULL. ---- */

static bool has_begun(const struct array *a)
{
    return a->board.count || a->board.rows;
}

/* Puts the item back, to be read again. */
static void put_back(struct array *a, const struct field *item)
{
    a->rest = span_between(item->raw.text, span_end(a->rest));
}

/* This item shows that the board is cut short. Gives it as an error, and reads the item again. */
static struct draft *give_partial(struct array *a, const struct field *item, enum fault_kind kind)
{
    put_back(a, item);
    draft_fail(&a->board, (struct fault){.kind = kind, .at = a->board.start});
    return &a->board;
}

/* Gives an error, and passes over all that is left in the open brackets. */
static struct draft *refuse(struct array *a, enum fault_kind kind, struct place at)
{
    a->skipping += (size_t)a->depth;
    a->depth = 0;
    a->in_leaf = false;
    draft_overrule(&a->board, (struct fault){.kind = kind, .at = at});
    return &a->board;
}

/* Whether the innermost brackets hold a whole board, as in [0,0,1,0,1,2,2,1,0], and not one row. */
static bool holds_flat_board(const struct array *a, ttt_shape shape)
{
    const struct draft *board = &a->board;
    if (a->row_start)
        return false;                             /* other rows have come before */
    const bool has_string_rows = board->rows > 0; /* ["XXO", "OXO", ".OX"] */
    const bool is_long = board->count == cell_count(shape) || board->count >= 2 * shape.columns;
    const bool is_sound_row = board->count == shape.columns && !board->is_broken;
    return has_string_rows || is_long || (a->depth == 1 && !is_sound_row);
}

static void close_bracket(struct array *a, const struct lexer *in)
{
    const ttt_shape shape = in->dialect->shape;
    struct draft *board = &a->board;
    const int width = board->count - a->row_start;
    const bool is_flat = holds_flat_board(a, shape);
    a->depth--;
    if (a->in_leaf && !is_flat) {
        board->start = a->depth && !board->rows ? a->outer : board->start;
        draft_end_row(board, in, width, a->inner);
        a->is_complete = !a->depth && board->rows == shape.rows; /* rows printed one a line */
    } else {
        a->is_complete = a->is_complete || a->in_leaf || has_begun(a);
    }
    a->in_leaf = false;
    if (a->depth)
        return;
    a->doubles_quotes = false;
    if (span_starts(a->rest, "\"")) /* the array was a field of a table */
        a->rest = span_after(a->rest, 1);
}

static void enter_brackets(struct array *a, struct place at)
{
    a->outer = a->in_leaf ? a->inner : at;
    a->inner = at;
    a->board.start = has_begun(a) ? a->board.start : at;
    a->row_start = a->board.count;
    a->in_leaf = a->after_comma = true;
    a->depth++;
}

/* Whether a bracket after a board is only text, as in "see note (3)" or "oops :(". */
static bool is_in_label(const struct array *a, const struct lexer *in, const struct field *bracket)
{
    if (a->depth || !a->after_record || has_begun(a))
        return false;
    return (*bracket->raw.text == '(' && span_is_all(a->rest, " \t")) ||
           !opens_list(in, a->rest, false);
}

/* Cells and rows have no brackets in them, so one there shows that an earlier one was left open. */
static struct draft *open_bracket(struct array *a, const struct lexer *in, const struct field *item)
{
    const struct place at = place_of(in, item->raw.text);
    if (is_in_label(a, in, item))
        return NULL;
    if (a->in_leaf && a->board.count > a->row_start) {
        draft_fail(&a->board, (struct fault){.kind = BRACKET_NOT_CLOSED, .at = a->inner});
        close_bracket(a, in);
        put_back(a, item);
        return NULL;
    }
    if (a->in_leaf && has_begun(a)) {
        if (a->depth > 1)
            a->depth--;
        a->row_start = 0;
        return give_partial(a, item, BRACKET_NOT_CLOSED);
    }
    if (a->depth == DEPTH_LIMIT) {
        a->skipping++;
        return refuse(a, NESTED_TOO_DEEP, at);
    }
    enter_brackets(a, at);
    return NULL;
}

/* Whether a value is a whole board, perhaps a little damaged. Its cells are left in `scratch`. */
static bool is_listed_board(struct array *a, const struct lexer *in, const struct field *field)
{
    const ttt_shape shape = in->dialect->shape;
    struct draft *board = &a->scratch;
    draft_begin(board, place_of(in, field->value.text));
    cut_field(in, field, board);
    return board->count > 1 &&
           (board->count == cell_count(shape) ? 2 * board->marks > board->count
                                              : board->marks > 2 * shape.columns);
}

static struct draft *add_value(struct array *a, const struct lexer *in, const struct field *field)
{
    struct draft *board = &a->board;
    const bool is_long = field->value.length > 1;
    if (is_long && is_listed_board(a, in, field) && !a->row_start) {
        a->in_leaf = false;
        return has_begun(a) ? give_partial(a, field, BOARDS_BESIDE_PARTS) : &a->scratch;
    }
    if (!a->in_leaf && a->depth && has_begun(a)) {
        draft_fail(board,
                   (struct fault){.kind = OUTSIDE_A_ROW, .at = place_of(in, field->value.text)});
    } else if (!a->in_leaf && a->depth) {
        draft_reject(board, in, field->value);
        return board;
    } else if (a->in_leaf && is_long && !a->row_start && a->scratch.marks && a->scratch.rows &&
               (board->rows || !board->count)) {
        draft_add_row(board, in, &a->scratch); /* as in ["XXO", "OXO", ".OX"] */
    } else if (a->in_leaf) {
        if (board->rows && !a->row_start) { /* so those were damaged cells, and not rows */
            draft_fail(board, (struct fault){.kind = ROWS_BESIDE_CELLS, .at = a->inner});
            board->count = board->rows;
            board->rows = 0;
        }
        draft_add_cell(board, in, field->value);
    }
    return NULL;
}

/* A comma after another leaves a cell empty. A semicolon may stand only between rows. */
static void add_separator(struct array *a, const struct lexer *in, const struct item *item)
{
    const bool in_cells = a->in_leaf && (a->row_start || !a->board.rows);
    if (in_cells && item->kind == COMMA && a->after_comma)
        draft_add_cell(&a->board, in, (struct span){item->field.raw.text, 0});
    if (in_cells && item->kind == SEMICOLON && a->board.count % in->dialect->shape.columns)
        draft_add_cell(&a->board, in, item->field.raw);
}

static struct draft *add_item(struct array *a, const struct lexer *in, const struct item *item)
{
    if (item->kind == COMMA || item->kind == SEMICOLON)
        add_separator(a, in, item);
    a->after_comma = item->kind == COMMA || item->kind == OPEN;
    if (item->kind == VALUE)
        return add_value(a, in, &item->field);
    if (item->kind == OPEN)
        return open_bracket(a, in, &item->field);
    if (item->kind == CLOSE && a->depth)
        close_bracket(a, in);
    if (item->kind == KEY && a->depth && !a->is_complete)
        return refuse(a, AN_OBJECT, place_of(in, item->field.raw.text));
    return NULL;
}

static bool is_word(struct span tokens)
{
    while (tokens.length && ispunct((unsigned char)*tokens.text))
        tokens = span_after(tokens, 1);
    return tokens.length > 0;
}

/* A complete board is due at its label, or at the first item that shows it has none. */
static struct draft *seek_label(struct array *a, const struct lexer *in, const struct item *item)
{
    const enum item_kind kind = item->kind;
    const struct field *field = &item->field;
    if (kind == CLOSE || kind == COMMA || kind == CODE || kind == KEY || kind == BLOCK_COMMENT)
        return add_item(a, in, item);
    if (kind == SEMICOLON && !a->depth && !a->is_assigned)
        return NULL; /* it parts a table's fields, and does not end a statement */
    if (kind == VALUE &&
        !(is_listed_board(a, in, field) && a->scratch.count == cell_count(in->dialect->shape))) {
        a->label = *field;
        return is_word(field->value) ? &a->board : NULL; /* and not an arrow, say */
    }
    a->label.value.length = 0;
    put_back(a, field);
    return &a->board;
}

static void skip_item(struct array *a, const struct item *item)
{
    if (item->kind == OPEN)
        a->skipping++;
    if (item->kind == CLOSE)
        a->skipping--;
}

/* ---- Lines ---- */

static void leave_line(struct array *a)
{
    a->rest = (struct span){NULL, 0};
}

/* A long line comes in pieces. Reading stops half-way through each, so that no item is cut. */
static bool has_more(const struct array *a, const struct lexer *in)
{
    return a->rest.text && !(in->line.unfinished && text_of(in, a->rest).length < RECORD_LIMIT / 2);
}

static void pass_comment(struct array *a, const struct lexer *in)
{
    const size_t kept = in->line.unfinished ? 1 : 0; /* it may be the star that ends the comment */
    while (a->rest.length > kept && !span_starts(a->rest, "*/"))
        a->rest = span_after(a->rest, 1);
    a->in_comment = !span_starts(a->rest, "*/");
    a->rest = span_after(a->rest, a->in_comment ? 0 : 2);
}

/* Whether a value, or the string that it opens, goes on past the end of this piece. */
static bool is_endless(const struct array *a, const struct lexer *in, const struct item *item)
{
    return in->line.unfinished && item->kind == VALUE &&
           (!a->rest.length || (!item->field.quoted && is_one_of(*item->field.raw.text, "\"'")));
}

/* Nothing more on this line of text can be trusted. A board that was complete is still due. */
static struct draft *give_up_line(struct array *a, struct place at)
{
    struct draft *due = a->is_complete ? &a->board : refuse(a, TOO_LONG, at);
    a->skipping = 0;
    leave_line(a);
    return due;
}

static struct draft *use_item(struct array *a, const struct lexer *in, const struct item *item)
{
    if (item->kind == BLOCK_COMMENT)
        a->in_comment = true;
    if (a->is_complete)
        return seek_label(a, in, item);
    if (!a->skipping)
        return add_item(a, in, item);
    skip_item(a, item);
    return NULL;
}

static struct draft *read_item(struct array *a, const struct lexer *in)
{
    const char *start = a->rest.text;
    struct item item;
    take_item(in, &a->rest, a->doubles_quotes, &item);
    if (is_endless(a, in, &item))
        return give_up_line(a, place_of(in, start));

    const bool ends_line = item.kind == LINE_COMMENT || (item.kind == END && !in->line.unfinished);
    if (a->in_leaf || has_begun(a))
        a->length += (size_t)(a->rest.text - start) + (ends_line ? 1 : 0);
    struct draft *due = use_item(a, in, &item);
    if (due)
        return due;
    if (a->length > RECORD_LIMIT && !a->is_complete)
        return refuse(a, TOO_LONG, place_of(in, start));
    if (ends_line)
        leave_line(a);
    return NULL;
}

/* The record goes out in `scratch`, and leaves `board` free for the next. */
static const struct draft *give(struct array *a, const struct draft *due, const struct lexer *in)
{
    if (due == &a->board) {
        draft_copy(&a->scratch, &a->board);
        draft_begin(&a->board, a->inner);
    }
    draft_settle(&a->scratch, in);
    a->is_complete = false;
    a->after_record = true;
    a->length = 0;
    a->row_start = 0;
    return &a->scratch;
}

/* Whether the array is a whole field in quotes, or starts one that goes on past this line. */
static bool is_quoted_field(const struct lexer *in, const char *start)
{
    if (start == in->tokens.text || start[-1] != '"')
        return false;
    const char *closed = after_quotes(span_between(start - 1, span_end(in->tokens)));
    return !closed || is_one_of(closed[-2], CLOSERS);
}

/* In "7<tab>[[0,0,1],...", what stands before the array is its label, unless another follows. */
void array_start_line(struct array *a, const struct lexer *in, const char *start)
{
    const struct span before = trim(span_between(in->tokens.text, start));
    const bool is_name = before.length && start[-1] == '\t' && !span_has_any(before, "\t=");
    a->name = is_name ? before : NO_LABEL;
    a->after_record = false;
    if (!array_is_open(a)) {
        a->doubles_quotes = is_quoted_field(in, start);
        a->is_assigned = span_has(before, '=');
    }
    if (in->has & HAS_BRACKET)
        a->has_closer_ahead = false;
    a->rest = span_between(start, span_end(in->tokens));
}

const struct draft *array_next(struct array *a, const struct lexer *in)
{
    const struct draft *due = NULL;
    a->label.value.length = 0;
    while (!due && has_more(a, in)) {
        if (a->in_comment && a->rest.length)
            pass_comment(a, in);
        else
            due = read_item(a, in);
    }
    if (!a->label.value.length)
        a->label = (struct field){.value = a->name};
    a->name = NO_LABEL;
    return due ? give(a, due, in) : NULL;
}

void array_begin(struct array *a)
{
    memset(a, 0, offsetof(struct array, board));
    draft_begin(&a->board, a->inner);
}

bool array_is_open(const struct array *a)
{
    return a->in_comment || a->depth || a->skipping || has_begun(a);
}

/* For a line with no brackets: whether it cannot be a part of what is open. */
static bool cannot_go_on(const struct array *a, const struct lexer *in, bool is_board)
{
    if (a->skipping)
        return is_board && !(in->has & HAS_QUOTE);
    if (!a->in_leaf)
        return has_begun(a) && (!a->depth || !span_is_all(in->tokens, " \t,"));
    return is_board && has_begun(a);
}

/* Whether the line would make sense outside any brackets, as a board or as a row of a grid. */
static bool stands_alone(const struct lexer *in, bool is_board)
{
    if (is_board) /* a list's boards have quotes round them, or a comma after each */
        return !(in->has & HAS_QUOTE) && span_end(trim(in->tokens))[-1] != ',';
    struct row row;
    row_read(&row, in, in->tokens);
    return row.is_sound && !is_blank(&row.cells);
}

/* For a line with brackets: whether it is a row of a table, or ends a record that was refused. */
static bool starts_new_record(struct array *a, const struct lexer *in, const struct table *table)
{
    if (is_one_of(*in->tokens.text, "[{"))
        return a->skipping > 0;
    if (!is_one_of(first_bracket(in->tokens), OPENERS))
        return false;
    const char *array = find_array(in, in->tokens);
    if (!array) /* as in "112-212-021 won (1)" */
        return !(in->has & HAS_QUOTE) && is_board_line(table, in, &a->scratch);
    const struct span before = strip_start(span_between(in->tokens.text, array), " \t");
    return before.length && is_one_of(array[-1], "\t\"") && !span_has_any(before, ":=" OPENERS);
}

bool array_is_cut_short(struct array *a, struct lines *lines, struct lexer *in,
                        const struct table *table)
{
    const struct span start = strip_start(in->tokens, " \t,");
    if (a->in_comment || span_starts(start, "#") || span_starts(start, "//") ||
        span_starts(start, "/*"))
        return false;
    if (in->has & HAS_BRACKET)
        return starts_new_record(a, in, table);
    const bool is_board = is_board_line(table, in, &a->scratch);
    if (cannot_go_on(a, in, is_board))
        return true;
    if (a->has_closer_ahead || in->line.unfinished || !stands_alone(in, is_board))
        return false;
    a->has_closer_ahead = is_closer_ahead(lines, in);
    return !a->has_closer_ahead;
}

const struct draft *array_end(struct array *a, const struct lexer *in)
{
    if (a->depth && !a->skipping)
        draft_fail(&a->board, (struct fault){.kind = BRACKET_NOT_CLOSED,
                                             .at = has_begun(a) ? a->board.start : a->outer});
    if (a->in_comment)
        draft_fail(&a->board,
                   (struct fault){.kind = COMMENT_NOT_CLOSED, .at = {in->line.number, 1}});
    const struct draft *due = a->board.is_broken || has_begun(a) ? give(a, &a->board, in) : NULL;
    array_begin(a);
    return due;
}
