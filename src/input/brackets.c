#include "input/brackets.h"

#include "input/guess.h"
#include "input/tokens.h"

#include <ctype.h>

static const char NOT_CLOSED[] = "this bracket is never closed";

static struct level *top(struct brackets *b)
{
    return &b->levels[b->depth];
}

/* ---- Records ---- */

static void release_board(struct brackets *b, struct reading *in, struct span label)
{
    if (b->waiting) {
        draft_deliver(b->waiting, in, label);
        b->length = 0;
    }
    b->waiting = NULL;
}

/* The top level is a list of boards. Whatever it gathered so far was a damaged one. */
static void become_list(struct brackets *b, struct reading *in)
{
    if (top(b)->holds == ROWS || top(b)->holds == CELLS || top(b)->holds == STRINGS) {
        struct draft *draft = top(b)->holds == ROWS ? &b->rows : &b->flat;
        if (b->depth)
            draft_fail(draft, top(b)->start, "these brackets hold both boards and parts of one");
        draft_deliver(draft, in, NO_LABEL);
    }
    top(b)->holds = b->depth ? BOARDS : NOTHING;
}

static void complete_board(struct brackets *b, struct reading *in, struct draft *draft)
{
    become_list(b, in);
    b->waiting = draft;
}

/* Gives an error for the record that is being read, and passes over the rest of it. */
static void refuse(struct brackets *b, struct reading *in, const char *at, const char *cause)
{
    for (; b->depth && top(b)->holds != BOARDS; b->depth--)
        b->skipping++;
    if (!b->depth)
        become_list(b, in);
    deliver_error(in, place_of(in, at), "%s", cause);
    b->length = 0;
}

/* ---- Brackets ---- */

/* A pair that held cells, or nothing, has closed. It was a flat board or a row. */
static void close_cells(struct brackets *b, struct reading *in, struct place start)
{
    const ttt_shape shape = in->dialect->shape;
    const long long width = b->flat.count;
    if (width == cell_count(shape) || top(b)->holds == BOARDS ||
        (!b->depth && width != shape.columns && top(b)->holds != ROWS)) {
        complete_board(b, in, &b->flat);
        return;
    }
    top(b)->holds = ROWS;
    draft_end_row(&b->rows, in, width, start);
    if (!b->depth && b->rows.rows == shape.rows) {
        top(b)->holds = NOTHING;
        b->waiting = &b->rows;
    }
}

static void close_bracket(struct brackets *b, struct reading *in)
{
    const struct level closed = b->levels[b->depth--];
    if (closed.holds == BOARDS)
        become_list(b, in);
    else if (closed.holds == ROWS || closed.holds == STRINGS)
        complete_board(b, in, closed.holds == ROWS ? &b->rows : &b->flat);
    else
        close_cells(b, in, closed.start);
}

static void fail_unclosed(struct brackets *b)
{
    draft_fail(&b->flat, top(b)->start, NOT_CLOSED);
    draft_fail(&b->rows, top(b)->start, NOT_CLOSED);
}

static void open_bracket(struct brackets *b, struct reading *in, const char *at)
{
    release_board(b, in, NO_LABEL);
    if (top(b)->holds == CELLS ||
        top(b)->holds == STRINGS) { /* cells have no brackets among them */
        fail_unclosed(b);
        close_bracket(b, in);
        release_board(b, in, NO_LABEL);
    }
    if (b->depth && top(b)->holds == NOTHING && top(b)[-1].holds == ROWS) {
        /* A row has no rows in it, so this is the next board, and the last was left open. */
        const struct level next = b->levels[b->depth--];
        if (b->depth) {
            fail_unclosed(b);
            close_bracket(b, in);
        }
        become_list(b, in);
        release_board(b, in, NO_LABEL);
        b->levels[++b->depth] = next;
    }
    if (b->depth == DEPTH_LIMIT) {
        refuse(b, in, at, "brackets are nested deeper than the limit of 8");
        b->skipping++;
        return;
    }

    const struct place start = place_of(in, at);
    if (top(b)->holds != ROWS)
        draft_begin(&b->rows, top(b)->holds == NOTHING && b->depth ? top(b)->start : start);
    draft_begin(&b->flat, start);
    b->levels[++b->depth] = (struct level){NOTHING, start};
}

/* ---- Values ---- */

static void add_cell(struct brackets *b, struct reading *in, struct span text)
{
    top(b)->holds = CELLS;
    draft_add_cell(&b->flat, in, text);
    draft_add_cell(&b->rows, in, text);
}

/* A string in a list of boards. It is a record, whatever it holds. */
static void add_listed(struct brackets *b, struct reading *in, struct span text,
                       const struct cut *cut)
{
    become_list(b, in);
    draft_begin(&b->flat, place_of(in, text.text));
    if (cut) {
        draft_add_cut(&b->flat, in, cut);
    } else {
        struct guess guess = guess_board(in->dialect, text);
        if (guess.is_board)
            draft_fail_size(&b->flat, in, guess.rows, guess.cells);
        draft_fail(&b->flat, b->flat.start, "%s is not a board", quote(text).text);
    }
    b->waiting = &b->flat;
    release_board(b, in, NO_LABEL);
}

/* Takes a value as one of a board's rows, unless it is more likely a damaged cell. */
static bool add_string(struct brackets *b, struct reading *in, const struct field *field)
{
    struct cut cut;
    const bool fits = cut_row(in->dialect, field->value, &cut);
    const struct guess guess = fits ? (struct guess){0} : guess_board(in->dialect, field->value);
    const bool likely =
        fits ? is_clean(&cut) || (field->quoted && cut.marks) : field->quoted && guess.is_board;
    if (top(b)->holds == NOTHING && guess.has_rows) {
        add_listed(b, in, field->value, NULL);
        return true;
    }
    if (top(b)->holds == NOTHING ? !likely : top(b)->holds != STRINGS)
        return false;
    top(b)->holds = STRINGS;
    if (fits)
        draft_add_cut(&b->flat, in, &cut);
    draft_end_row(&b->flat, in, fits ? cut.count : (long long)count_characters(field->value),
                  place_of(in, field->value.text));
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

static void add_value(struct brackets *b, struct reading *in, const struct field *field)
{
    const struct span text = field->value;
    const bool is_cell =
        is_mark(&in->dialect->marks, text) && (text.length < 2 || !span_is_all(text, " "));
    struct cut cut;
    const bool is_board = !is_cell && cut_board(in->dialect, field, &cut) && is_plausible(&cut);

    if (is_board) {
        release_board(b, in, NO_LABEL);
        add_listed(b, in, text, &cut);
    } else if (b->waiting || !b->depth) {
        if (is_word(text)) /* and not an arrow, say */
            release_board(b, in, text);
    } else if (top(b)->holds == BOARDS) {
        add_listed(b, in, text, NULL);
    } else if (top(b)->holds == ROWS) {
        draft_fail(&b->rows, place_of(in, text.text), "%s is not in a row", quote(text).text);
    } else if (is_cell || !add_string(b, in, field)) {
        if (top(b)->holds == STRINGS) /* so those were not rows after all */
            draft_end_row(&b->flat, in, 1, place_of(in, text.text));
        if (b->flat.faulty)
            draft_fail(&b->rows, b->flat.fault_at, "%s", b->flat.fault);
        add_cell(b, in, text);
    }
}

/* ---- Lines ---- */

static void read_token(struct brackets *b, struct reading *in, const struct token *token)
{
    const char *at = token->field.raw.text;
    switch (token->kind) {
    case OPEN: open_bracket(b, in, at); break;
    case CLOSE:
        if (b->depth)
            close_bracket(b, in);
        break;
    case VALUE: add_value(b, in, &token->field); break;
    case KEY:
        if (b->depth && !b->waiting)
            refuse(b, in, at, "this is an object; select its boards first, as in: jq -c .board");
        break;
    case SEMICOLON:
        release_board(b, in, NO_LABEL);
        if (top(b)->holds == CELLS && b->flat.count % in->dialect->shape.columns)
            add_cell(b, in, token->field.raw); /* it may stand only between rows */
        break;
    case COMMA:
        if (b->after_comma && (top(b)->holds == CELLS || (b->depth && top(b)->holds == NOTHING)))
            add_cell(b, in, (struct span){at, 0});
        break;
    default: return;
    }
    b->after_comma = token->kind == COMMA || token->kind == OPEN;
}

static void pass_comment(struct brackets *b, struct span *text, bool unfinished)
{
    const size_t kept = unfinished && b->in_block_comment; /* it may be half of the ending */
    while (text->length > kept && !(b->in_block_comment && span_starts(*text, "*/")))
        *text = span_after(*text, 1);
    if (span_starts(*text, "*/")) {
        b->in_block_comment = false;
        *text = span_after(*text, 2);
    }
}

static void count_towards_limit(struct brackets *b, struct reading *in, size_t bytes,
                                const char *at)
{
    if (!b->skipping && !b->waiting && b->depth && top(b)->holds != BOARDS)
        b->length += bytes;
    if (b->length > RECORD_LIMIT)
        refuse(b, in, at, TOO_LONG);
}

/* Whether a token may go on in the line's next piece. `rest` is what follows it in this one. */
static bool may_go_on(const struct token *token, struct span rest)
{
    return (token->kind == VALUE || token->kind == CODE) &&
           (span_is_all(rest, " \t/") ||
            (!token->field.quoted && is_one_of(*token->field.raw.text, "\"'")));
}

/* Takes a token or a comment, or returns false if that has to wait for the next piece. */
static bool read_next(struct brackets *b, struct reading *in, struct span *text)
{
    const bool unfinished = in->line.unfinished;
    const struct span before = *text;
    struct token token = {.kind = END};
    if (b->in_block_comment || b->in_line_comment) {
        pass_comment(b, text, unfinished);
    } else {
        token = take_token(&in->dialect->marks, text);
        b->in_block_comment = token.kind == BLOCK_COMMENT;
        b->in_line_comment = token.kind == LINE_COMMENT;
    }

    if (unfinished && may_go_on(&token, *text)) {
        *text = span_between(token.field.raw.text, span_end(before));
        if (text->length < RECORD_LIMIT)
            return false;
        b->waiting = NULL;
        if (!b->skipping)
            refuse(b, in, text->text, TOO_LONG);
        b->in_line_comment = true; /* nothing shows where it ends, so the line is given up */
        b->skipping = 0;
        return true;
    }

    count_towards_limit(b, in, before.length - text->length, before.text);
    if (b->skipping)
        b->skipping = b->skipping + (token.kind == OPEN) - (token.kind == CLOSE);
    else
        read_token(b, in, &token);
    return text->length < before.length;
}

struct span brackets_read(struct brackets *b, struct reading *in, struct span text)
{
    while (text.length && read_next(b, in, &text))
        continue;
    if (!in->line.unfinished) {
        release_board(b, in, NO_LABEL);
        count_towards_limit(b, in, 1, text.text);
        b->in_line_comment = false;
    }
    return text;
}

bool brackets_are_cut_short(const struct brackets *b, struct span text, bool is_board)
{
    const struct level *level = &b->levels[b->depth];
    const bool has_brackets = span_has_any(text, "[]{}()");
    if (b->in_block_comment)
        return false;
    if (b->skipping)
        return has_brackets ? is_one_of(*text.text, "[{") : is_board && !span_has(text, '"');
    if (has_brackets)
        return false;
    if (level->holds == ROWS)
        return !b->depth || !(span_is_all(text, " \t,") || span_starts(trim(text), "/*"));
    return is_board && (level->holds == CELLS || level->holds == STRINGS);
}

void brackets_end(struct brackets *b, struct reading *in)
{
    if (b->depth && !(b->skipping && top(b)->holds == BOARDS)) {
        int outermost = b->depth;
        while (outermost > 1 && b->levels[outermost - 1].holds != BOARDS)
            outermost--;
        deliver_error(in, b->levels[outermost].start, NOT_CLOSED);
    } else if (b->in_block_comment) {
        deliver_error(in, place_of(in, in->line.text.text), "a /* comment is never closed");
    } else if (!b->depth) {
        become_list(b, in);
    }
    memset(b, 0, offsetof(struct brackets, flat));
}
