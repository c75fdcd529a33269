#include "input/nesting.h"

#include "input/guess.h"

#include <ctype.h>

static const char NOT_CLOSED[] = "this bracket is never closed";

static struct level *top(struct nesting *n)
{
    return &n->levels[n->depth];
}

/* ---- Records ---- */

static void release_board(struct nesting *n, struct span label)
{
    if (n->waiting) {
        draft_deliver(n->waiting, n->in, label);
        n->length = 0;
    }
    n->waiting = NULL;
}

/* The innermost pair proves to be a list of boards. What it has gathered was a damaged one. */
static void become_list(struct nesting *n)
{
    if (top(n)->holds == ROWS || top(n)->holds == CELLS || top(n)->holds == STRINGS) {
        struct draft *draft = top(n)->holds == ROWS ? &n->rows : &n->flat;
        if (n->depth)
            draft_fail(draft, top(n)->start, "these brackets hold both boards and parts of one");
        draft_deliver(draft, n->in, NO_LABEL);
    }
    top(n)->holds = n->depth ? BOARDS : NOTHING;
}

static void complete_board(struct nesting *n, struct draft *draft)
{
    become_list(n);
    n->waiting = draft;
}

/* Gives an error for the record that is being read, and passes over the rest of it. */
static void refuse(struct nesting *n, const char *at, const char *cause)
{
    for (; n->depth && top(n)->holds != BOARDS; n->depth--)
        n->skipping++;
    if (!n->depth)
        become_list(n);
    deliver_error(n->in, place_of(n->in, at), "%s", cause);
    n->length = 0;
}

/* ---- Brackets ---- */

/* A pair that held cells, or nothing, has closed. It was a flat board or a row. */
static void close_cells(struct nesting *n, struct place start)
{
    const ttt_shape shape = n->in->dialect->shape;
    const long long width = n->flat.count;
    if (width == cell_count(shape) || top(n)->holds == BOARDS ||
        (!n->depth && width != shape.columns && top(n)->holds != ROWS)) {
        complete_board(n, &n->flat);
        return;
    }
    top(n)->holds = ROWS;
    draft_end_row(&n->rows, n->in, width, start);
    if (!n->depth && n->rows.rows == shape.rows) {
        top(n)->holds = NOTHING;
        n->waiting = &n->rows;
    }
}

static void close_bracket(struct nesting *n)
{
    const struct level closed = n->levels[n->depth--];
    if (closed.holds == BOARDS)
        become_list(n);
    else if (closed.holds == ROWS || closed.holds == STRINGS)
        complete_board(n, closed.holds == ROWS ? &n->rows : &n->flat);
    else
        close_cells(n, closed.start);
}

static void fail_unclosed(struct nesting *n)
{
    draft_fail(&n->flat, top(n)->start, NOT_CLOSED);
    draft_fail(&n->rows, top(n)->start, NOT_CLOSED);
}

static void open_bracket(struct nesting *n, const char *at)
{
    release_board(n, NO_LABEL);
    if (top(n)->holds == CELLS || top(n)->holds == STRINGS) {
        /* Cells have no brackets among them, so theirs was left open. */
        fail_unclosed(n);
        close_bracket(n);
        release_board(n, NO_LABEL);
    }
    if (n->depth && top(n)->holds == NOTHING && top(n)[-1].holds == ROWS) {
        /* A row has no rows in it, so this is the next board, and the last was left open. */
        const struct level next = n->levels[n->depth--];
        if (n->depth) {
            fail_unclosed(n);
            close_bracket(n);
        }
        become_list(n);
        release_board(n, NO_LABEL);
        n->levels[++n->depth] = next;
    }
    if (n->depth == DEPTH_LIMIT) {
        refuse(n, at, "brackets are nested deeper than the limit of 8");
        n->skipping++;
        return;
    }

    const struct place start = place_of(n->in, at);
    if (top(n)->holds != ROWS)
        draft_begin(&n->rows, top(n)->holds == NOTHING && n->depth ? top(n)->start : start);
    draft_begin(&n->flat, start);
    n->levels[++n->depth] = (struct level){NOTHING, start};
}

/* ---- Values ---- */

static void add_cell(struct nesting *n, struct span text)
{
    top(n)->holds = CELLS;
    draft_add_cell(&n->flat, n->in, text);
    draft_add_cell(&n->rows, n->in, text);
}

/* A string in a list of boards. It is a record, whatever it holds. */
static void add_listed(struct nesting *n, struct span text, const struct cut *cut)
{
    become_list(n);
    draft_begin(&n->flat, place_of(n->in, text.text));
    if (cut) {
        draft_add_cut(&n->flat, n->in, cut);
    } else {
        struct guess guess = guess_board(n->in->dialect, text);
        if (guess.is_board)
            draft_fail_size(&n->flat, n->in, guess.rows, guess.cells);
        draft_fail(&n->flat, n->flat.start, "%s is not a board", quote(text).text);
    }
    n->waiting = &n->flat;
    release_board(n, NO_LABEL);
}

/* Takes a value as one of a board's rows, unless it is more likely a damaged cell. */
static bool add_string(struct nesting *n, const struct field *field)
{
    struct cut cut;
    const bool fits = cut_row(n->in->dialect, field->value, &cut);
    const struct guess guess = fits ? (struct guess){0} : guess_board(n->in->dialect, field->value);
    const bool likely =
        fits ? is_clean(&cut) || (field->quoted && cut.marks) : field->quoted && guess.is_board;
    if (top(n)->holds == NOTHING && guess.has_rows) {
        add_listed(n, field->value, NULL);
        return true;
    }
    if (top(n)->holds == NOTHING ? !likely : top(n)->holds != STRINGS)
        return false;
    top(n)->holds = STRINGS;
    if (fits)
        draft_add_cut(&n->flat, n->in, &cut);
    draft_end_row(&n->flat, n->in, fits ? cut.count : (long long)count_characters(field->value),
                  place_of(n->in, field->value.text));
    return true;
}

static bool is_word(struct span text)
{
    for (size_t i = 0; i < text.length; i++) {
        if (isalnum((unsigned char)text.text[i]) || (unsigned char)text.text[i] >= 0x80)
            return true;
    }
    return false;
}

static void add_value(struct nesting *n, const struct field *field)
{
    const struct span text = field->value;
    const bool is_cell =
        is_mark(&n->in->dialect->marks, text) && (text.length < 2 || !span_is_all(text, " "));
    struct cut cut;
    const bool is_board = !is_cell && cut_board(n->in->dialect, field, &cut) && is_plausible(&cut);

    if (is_board) {
        release_board(n, NO_LABEL);
        add_listed(n, text, &cut);
    } else if (n->waiting || !n->depth) {
        if (is_word(text)) /* and not an arrow, say */
            release_board(n, text);
    } else if (top(n)->holds == BOARDS) {
        add_listed(n, text, NULL);
    } else if (top(n)->holds == ROWS) {
        draft_fail(&n->rows, place_of(n->in, text.text), "%s is not in a row", quote(text).text);
    } else if (is_cell || !add_string(n, field)) {
        if (top(n)->holds == STRINGS) /* so those were not rows after all */
            draft_end_row(&n->flat, n->in, 1, place_of(n->in, text.text));
        if (n->flat.faulty)
            draft_fail(&n->rows, n->flat.fault_at, "%s", n->flat.fault);
        add_cell(n, text);
    }
}

/* ---- Tokens ---- */

static void take(struct nesting *n, const struct token *token)
{
    const char *at = token->field.raw.text;
    switch (token->kind) {
    case OPEN: open_bracket(n, at); break;
    case CLOSE:
        if (n->depth)
            close_bracket(n);
        break;
    case VALUE: add_value(n, &token->field); break;
    case KEY:
        if (n->depth && !n->waiting)
            refuse(n, at, "this is an object; select its boards first, as in: jq -c .board");
        break;
    case SEMICOLON:
        release_board(n, NO_LABEL);
        if (top(n)->holds == CELLS && n->flat.count % n->in->dialect->shape.columns)
            add_cell(n, token->field.raw); /* it may stand only between rows */
        break;
    case COMMA:
        if (n->after_comma && (top(n)->holds == CELLS || (n->depth && top(n)->holds == NOTHING)))
            add_cell(n, (struct span){at, 0});
        break;
    default: return;
    }
    n->after_comma = token->kind == COMMA || token->kind == OPEN;
}

void nest_token(struct nesting *n, const struct token *token)
{
    if (n->skipping)
        n->skipping = n->skipping + (token->kind == OPEN) - (token->kind == CLOSE);
    else
        take(n, token);
}

void nest_count(struct nesting *n, size_t bytes, const char *at)
{
    if (!n->skipping && !n->waiting && n->depth && top(n)->holds != BOARDS)
        n->length += bytes;
    if (n->length > RECORD_LIMIT)
        refuse(n, at, TOO_LONG);
}

void nest_give_up(struct nesting *n, const char *at)
{
    n->waiting = NULL;
    if (!n->skipping)
        refuse(n, at, TOO_LONG);
    n->skipping = 0;
}

void nest_end_line(struct nesting *n)
{
    release_board(n, NO_LABEL);
    nest_count(n, 1, span_end(n->in->line.text));
}

void nest_end(struct nesting *n)
{
    if (!n->depth) {
        become_list(n);
    } else if (!n->skipping) {
        int outermost = n->depth;
        while (outermost > 1 && n->levels[outermost - 1].holds != BOARDS)
            outermost--;
        deliver_error(n->in, n->levels[outermost].start, NOT_CLOSED);
    }
    n->depth = 0;
    n->skipping = n->length = 0;
    top(n)->holds = NOTHING;
}
