#include "input/array.h"

#include <ctype.h>

static const char OPENERS[] = "[{(";

/* ---- Items: brackets, punctuation, and the words and strings between them ---- */

enum item { VALUE, KEY, CODE, OPEN, CLOSE, COMMA, SEMICOLON, LINE_COMMENT, BLOCK_COMMENT, END };

static const enum item PUNCTUATION[256] = {
    ['['] = OPEN,  ['{'] = OPEN,  ['('] = OPEN,      [']'] = CLOSE, ['}'] = CLOSE,
    [')'] = CLOSE, [','] = COMMA, [';'] = SEMICOLON, [':'] = CODE};

static bool ends_word(struct span rest)
{
    return !rest.length || is_one_of(*rest.text, ",] \t;:[{}()") ||
           (*rest.text == '#' && (rest.length == 1 || !isalnum((unsigned char)rest.text[1]))) ||
           span_starts(rest, "//") || span_starts(rest, "/*");
}

static enum item take_value(struct span *tokens, struct field *field)
{
    const char *closed = after_quotes(*tokens);
    struct span rest = closed ? span_between(closed, span_end(*tokens)) : span_after(*tokens, 1);
    while (!closed && !ends_word(rest))
        rest = span_after(rest, 1);
    field->raw = span_between(tokens->text, rest.text);
    field->value = closed ? span_between(tokens->text + 1, closed - 1) : field->raw;
    field->quoted = closed != NULL;
    *tokens = rest;

    const struct span next = strip_start(rest, " \t");
    if (span_starts(next, ":"))
        return KEY;
    const bool is_call = rest.length && is_one_of(*rest.text, OPENERS) && field->raw.length > 1;
    return !closed && (is_call || span_has(field->raw, '=') || span_starts(next, "=")) ? CODE
                                                                                       : VALUE;
}

static inline enum item take_item(const struct lexer *in, struct span *tokens, struct field *field)
{
    *tokens = strip_start(*tokens, " \t");
    *field = (struct field){
        {tokens->text, tokens->length > 0}, {tokens->text, tokens->length > 0}, false};
    if (!tokens->length)
        return END;
    if (span_starts(*tokens, "//") || (*tokens->text == '#' && !alphabets_of(in, '#')))
        return LINE_COMMENT;
    const enum item item =
        span_starts(*tokens, "/*") ? BLOCK_COMMENT : PUNCTUATION[(unsigned char)*tokens->text];
    if (item == VALUE)
        return take_value(tokens, field);
    *tokens = span_after(*tokens, item == BLOCK_COMMENT ? 2 : 1);
    return item;
}

/*
 * Whether what follows a bracket is a list, and not an aside such as "[3]" or "(spring, 1991)".
 * A bracket `leads` if it starts the line or follows an equals sign.
 */
static bool opens_list(const struct lexer *in, struct span tokens, bool leads)
{
    int values = 0;
    bool has_cells = false;
    for (struct field field;;) {
        const enum item item = take_item(in, &tokens, &field);
        if (item == CLOSE)
            return (values > 1 && has_cells) || (leads && span_is_all(tokens, " \t,;"));
        if (item == VALUE) {
            values++;
            has_cells = has_cells || mark_of(in, symbol_of(field.value)).alphabets;
            if (field.quoted || (values > 2 && (has_cells || leads)))
                return true;
        } else if (item != COMMA && item != SEMICOLON && item != CODE) {
            return leads || !values || has_cells || item == KEY;
        }
    }
}

const char *find_array(const struct lexer *in, struct span tokens)
{
    tokens = trim(tokens);
    /* The brackets of a declaration, as in "int board[3][3] =", come before its equals sign. */
    const char *equals = !tokens.length || is_one_of(*tokens.text, OPENERS)
                             ? NULL
                             : memchr(tokens.text, '=', tokens.length);
    if (equals && span_has_any(span_between(equals, span_end(tokens)), OPENERS))
        tokens = strip_start(span_between(equals + 1, span_end(tokens)), " \t");

    /* Round brackets are a tuple at the start or doubled, and otherwise a call or an aside. */
    if (span_starts(tokens, "[["))
        return tokens.text;
    for (struct span rest = tokens; rest.length; rest = span_after(rest, 1)) {
        const bool leads = rest.text == tokens.text;
        if ((is_one_of(*rest.text, "[{") || span_starts(rest, leads ? "(" : "((")) &&
            opens_list(in, span_after(rest, 1), leads))
            return rest.text;
    }
    return NULL;
}

/* ---- What the items add up to. Each of these returns a record that is due, or NULL. ---- */

static bool has_begun(const struct array *a)
{
    return a->board.count || a->board.rows;
}

/* This item shows that the board is cut short. Gives it as an error, and reads the item again. */
static struct draft *give_partial(struct array *a, const struct field *item, enum fault_kind kind)
{
    a->rest = span_between(item->raw.text, span_end(a->rest));
    draft_fail(&a->board, (struct fault){.kind = kind, .at = a->board.start});
    return &a->board;
}

/* Gives an error, and passes over all that is left in the open brackets. */
static struct draft *refuse(struct array *a, struct fault fault)
{
    a->skipping += (size_t)a->depth;
    a->depth = 0;
    a->in_leaf = false;
    draft_overrule(&a->board, fault);
    return &a->board;
}

static void close_bracket(struct array *a, const struct lexer *in)
{
    const ttt_shape shape = in->dialect->shape;
    struct draft *board = &a->board;
    const int width = board->count - a->row_start;
    const bool is_flat =
        !a->row_start && (board->rows || width == cell_count(shape) || width >= 2 * shape.columns ||
                          (a->depth == 1 && (width != shape.columns || board->is_broken)));
    a->depth--;
    if (a->in_leaf && !is_flat) {
        board->start = a->depth && !board->rows ? a->outer : board->start;
        draft_end_row(board, in, width, a->inner);
        a->is_complete = !a->depth && board->rows == shape.rows; /* rows printed one a line */
    } else {
        a->is_complete = a->is_complete || a->in_leaf || has_begun(a);
    }
    a->in_leaf = false;
    if (!a->depth && span_starts(a->rest, "\"")) /* the array was a field of a table */
        a->rest = span_after(a->rest, 1);
}

static inline void enter_brackets(struct array *a, struct place at)
{
    a->outer = a->in_leaf ? a->inner : at;
    a->inner = at;
    a->board.start = has_begun(a) ? a->board.start : at;
    a->row_start = a->board.count;
    a->in_leaf = a->after_comma = true;
    a->depth++;
}

/* Cells and rows have no brackets in them, so one there shows that an earlier one was left open. */
static struct draft *open_bracket(struct array *a, const struct lexer *in, const struct field *item)
{
    const struct place at = place_of(in, item->raw.text);
    if (a->in_leaf && a->board.count > a->row_start) {
        draft_fail(&a->board, (struct fault){.kind = BRACKET_NOT_CLOSED, .at = a->inner});
        close_bracket(a, in);
        a->rest = span_between(item->raw.text, span_end(a->rest));
        return NULL;
    }
    if (a->in_leaf && has_begun(a)) {
        a->depth -= a->depth > 1;
        a->row_start = 0;
        return give_partial(a, item, BRACKET_NOT_CLOSED);
    }
    if (a->depth == DEPTH_LIMIT) {
        a->skipping++;
        return refuse(a,
                      (struct fault){.kind = NESTED_TOO_DEEP, .at = at, .numbers = {DEPTH_LIMIT}});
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

static struct draft *add_item(struct array *a, const struct lexer *in, enum item item,
                              const struct field *field)
{
    const bool in_cells = a->in_leaf && (a->row_start || !a->board.rows);
    if (in_cells && item == COMMA && a->after_comma)
        draft_add_cell(&a->board, in, (struct span){field->raw.text, 0});
    if (in_cells && item == SEMICOLON && a->board.count % in->dialect->shape.columns)
        draft_add_cell(&a->board, in, field->raw); /* it may stand only between rows */
    a->after_comma = item == COMMA || item == OPEN;
    if (item == CLOSE && a->depth)
        close_bracket(a, in);
    if (item == KEY && a->depth && !a->is_complete)
        return refuse(a, (struct fault){.kind = AN_OBJECT, .at = place_of(in, field->raw.text)});
    return item == OPEN    ? open_bracket(a, in, field)
           : item == VALUE ? add_value(a, in, field)
                           : NULL;
}

static bool is_word(struct span tokens)
{
    while (tokens.length && ispunct((unsigned char)*tokens.text))
        tokens = span_after(tokens, 1);
    return tokens.length > 0;
}

/* A complete board is due at its label, or at the first item that shows it has none. */
static struct draft *seek_label(struct array *a, const struct lexer *in, enum item item,
                                const struct field *field)
{
    if (item == VALUE &&
        !(is_listed_board(a, in, field) && a->scratch.count == cell_count(in->dialect->shape))) {
        a->label = *field;
        return is_word(field->value) ? &a->board : NULL; /* and not an arrow, say */
    }
    if (item == CLOSE || item == COMMA || item == CODE || item == KEY || item == BLOCK_COMMENT)
        return add_item(a, in, item, field);
    a->label.value.length = 0;
    a->rest = span_between(field->raw.text, span_end(a->rest));
    return &a->board;
}

/* ---- Lines ---- */

static void pass_comment(struct array *a, const struct lexer *in)
{
    const size_t kept = in->line.unfinished; /* it may be half of the ending */
    while (a->rest.length > kept && !span_starts(a->rest, "*/"))
        a->rest = span_after(a->rest, 1);
    a->in_comment = !span_starts(a->rest, "*/");
    a->rest = span_after(a->rest, a->in_comment ? 0 : 2);
}

static struct draft *give(struct array *a, struct draft *due, const struct lexer *in)
{
    if (due == &a->board) { /* it moves out of the way of the next */
        due = memcpy(&a->scratch, due,
                     offsetof(struct draft, symbols) +
                         sizeof(short) * (size_t)cell_count(in->dialect->shape));
        draft_begin(&a->board, a->inner);
    }
    draft_settle(due, in);
    a->is_complete = false;
    a->length = 0;
    a->row_start = 0;
    return due;
}

/* In "7<tab>[[0,0,1],...", what stands before the array is its label, unless another follows. */
void array_start_line(struct array *a, const struct lexer *in, const char *start)
{
    const struct span before = trim(span_between(in->tokens.text, start));
    const bool is_name = before.length && start[-1] == '\t' && !span_has_any(before, "\t=");
    a->name = is_name ? before : NO_LABEL;
    a->rest = span_between(start, span_end(in->tokens));
}

struct draft *array_next(struct array *a, const struct lexer *in)
{
    const bool unfinished = in->line.unfinished;
    struct draft *due = NULL;
    a->label.value.length = 0;
    while (!due && a->rest.text &&
           !(unfinished && text_of(in, a->rest).length < RECORD_LIMIT / 2)) {
        const char *start = a->rest.text;
        if (a->in_comment && a->rest.length) {
            pass_comment(a, in);
            continue;
        }
        struct field field;
        const enum item item = take_item(in, &a->rest, &field);
        const bool ends_line = item == LINE_COMMENT || (item == END && !unfinished);
        const bool is_endless =
            unfinished && item == VALUE &&
            (!a->rest.length || (!field.quoted && is_one_of(*field.raw.text, "\"'")));
        a->in_comment = a->in_comment || item == BLOCK_COMMENT;
        a->length += a->in_leaf || has_begun(a) ? (size_t)(a->rest.text - start) + ends_line : 0;
        if (a->is_complete)
            due = seek_label(a, in, item, &field);
        else if (a->skipping)
            a->skipping = a->skipping + (item == OPEN) - (item == CLOSE);
        else if (!is_endless)
            due = add_item(a, in, item, &field);
        if (!due && (is_endless || (a->length > RECORD_LIMIT && !a->is_complete)))
            due = refuse(a, (struct fault){.kind = TOO_LONG, .at = place_of(in, start)});
        if (is_endless) /* nothing more on this line can be trusted */
            a->skipping = 0;
        if (is_endless || (ends_line && !due))
            a->rest = (struct span){NULL, 0};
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

bool array_is_cut_short(const struct array *a, const struct lexer *in, bool is_board)
{
    const struct span tokens = in->tokens;
    const struct span start = strip_start(tokens, " \t,");
    if (a->in_comment || span_starts(start, "#") || span_starts(start, "//") ||
        span_starts(start, "/*"))
        return false;
    if (in->has & HAS_BRACKET)
        return a->skipping && is_one_of(*tokens.text, "[{");
    if (a->skipping)
        return is_board && !(in->has & HAS_QUOTE);
    if (!a->in_leaf)
        return has_begun(a) && (!a->depth || start.length);
    return is_board && has_begun(a);
}

struct draft *array_end(struct array *a, const struct lexer *in)
{
    if (a->depth && !a->skipping)
        draft_fail(&a->board, (struct fault){.kind = BRACKET_NOT_CLOSED,
                                             .at = has_begun(a) ? a->board.start : a->outer});
    if (a->in_comment)
        draft_fail(&a->board,
                   (struct fault){.kind = COMMENT_NOT_CLOSED, .at = {in->line.number, 1}});
    struct draft *due = a->board.is_broken || has_begun(a) ? give(a, &a->board, in) : NULL;
    array_begin(a);
    return due;
}
