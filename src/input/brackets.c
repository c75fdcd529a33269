#include "input/brackets.h"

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

/* Whether a token may go on in the line's next piece. `rest` is what follows it in this one. */
static bool may_go_on(const struct token *token, struct span rest)
{
    if (token->kind != VALUE && token->kind != CODE)
        return false;
    const bool open_quote = !token->field.quoted && is_one_of(*token->field.raw.text, "\"'");
    return open_quote || span_is_all(rest, " \t/");
}

/* Takes a token or a comment, or returns false if that has to wait for the next piece. */
static bool read_next(struct brackets *b, struct span *text)
{
    const struct reading *in = b->nesting.in;
    const struct span before = *text;
    struct token token = {.kind = END};
    if (b->in_block_comment || b->ignores_line) {
        pass_comment(b, text, in->line.unfinished);
    } else {
        token = take_token(&in->dialect->marks, text);
        b->in_block_comment = token.kind == BLOCK_COMMENT;
        b->ignores_line = token.kind == LINE_COMMENT;
    }

    if (in->line.unfinished && may_go_on(&token, *text)) {
        *text = span_between(token.field.raw.text, span_end(before));
        b->ignores_line = text->length >= RECORD_LIMIT;
        if (b->ignores_line)
            nest_give_up(&b->nesting, text->text);
        return b->ignores_line;
    }
    nest_count(&b->nesting, before.length - text->length, before.text);
    nest_token(&b->nesting, &token);
    return text->length < before.length;
}

struct span brackets_read(struct brackets *b, struct span text)
{
    while (text.length && read_next(b, &text))
        continue;
    if (!b->nesting.in->line.unfinished) {
        nest_end_line(&b->nesting);
        b->ignores_line = false;
    }
    return text;
}

bool brackets_are_open(const struct brackets *b)
{
    const struct nesting *n = &b->nesting;
    return b->in_block_comment || n->depth || n->skipping || n->levels[0].holds == ROWS;
}

bool brackets_are_cut_short(const struct brackets *b, struct span text, bool is_board)
{
    const struct nesting *n = &b->nesting;
    const struct level *level = &n->levels[n->depth];
    const bool has_brackets = span_has_any(text, "[]{}()");
    if (b->in_block_comment)
        return false;
    if (n->skipping)
        return has_brackets ? is_one_of(*text.text, "[{") : is_board && !span_has(text, '"');
    if (has_brackets)
        return false;
    if (level->holds == ROWS)
        return !n->depth || !(span_is_all(text, " \t,") || span_starts(trim(text), "/*"));
    return is_board && (level->holds == CELLS || level->holds == STRINGS);
}

void brackets_end(struct brackets *b)
{
    struct reading *in = b->nesting.in;
    if (b->in_block_comment && !b->nesting.depth)
        deliver_error(in, (struct place){in->source, in->line.number, 1},
                      "a /* comment is never closed");
    b->in_block_comment = false;
    nest_end(&b->nesting);
}
