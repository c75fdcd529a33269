#include "input/dispatch.h"

void dispatch_begin(struct dispatch *d, const struct lexer *in, const struct table *table,
                    const struct sink *sink)
{
    d->in = in;
    d->table = table;
    d->history = (struct history){0};
    d->rules.count = 0;
    d->number.is_held = false;
    d->notes = (struct notes){.sink = sink};
    maybe_empty_begin(&d->held);
    outlet_begin(&d->outlet, sink);
}

static void give(struct dispatch *d, const struct draft *draft, struct span label)
{
    notes_flush(&d->notes);
    outlet_give(&d->outlet, d->in, draft, label);
}

static void release_number(struct dispatch *d, bool is_error)
{
    if (d->number.is_held && is_error)
        give(d, &d->number.error, NO_LABEL);
    else if (d->number.is_held)
        notes_skip(&d->notes, excerpt_text(&d->number.text));
    d->number.is_held = false;
}

/* ---- Rules, and lines that may be an empty board ---- */

static bool holds_boards(const struct dispatch *d)
{
    return maybe_empty_are_boards(&d->held, &d->history, d->table);
}

static void give_released(struct dispatch *d, struct released released)
{
    const struct maybe_empty *held = &d->held;
    if (released.record && d->history.last == NO_RECORD) {
        history_add(&d->history, released.record, held->first.form, held->label.length > 0);
        release_number(d, false);
    }
    for (unsigned long long i = 0; i < released.count; i++) {
        if (released.record)
            give(d, released.record, held->label);
        else
            notes_skip(&d->notes, excerpt_text(&held->text));
    }
}

static void release_held(struct dispatch *d, bool are_boards)
{
    if (d->held.count)
        give_released(d, maybe_empty_release(&d->held, are_boards));
    for (; d->rules.count > 0; d->rules.count--)
        notes_skip(&d->notes, excerpt_text(&d->rules.text));
}

void dispatch_rule(struct dispatch *d, struct span text)
{
    if (!d->held.count)
        release_held(d, false);
    d->rules.count++;
    d->rules.may_be_edge = true;
    keep_excerpt(&d->rules.text, text);
}

bool dispatch_take_edge(struct dispatch *d, const struct draft *row)
{
    const bool is_row = row && (!is_blank(row) || row->style & BARRED);
    const bool is_under_rule = is_row && d->rules.count && d->rules.may_be_edge;
    d->rules.may_be_edge = false;
    if (is_under_rule)
        d->rules.count--;
    return maybe_empty_take_edge(&d->held, is_row) || is_under_rule;
}

bool dispatch_sure_boards(struct dispatch *d)
{
    const bool are_sure = d->held.count && d->history.has_boards && holds_boards(d);
    if (are_sure)
        release_held(d, true);
    return are_sure;
}

void dispatch_maybe_empty(struct dispatch *d, const struct candidate *line,
                          const struct draft *board, struct span text, struct span label)
{
    if (d->held.count && d->held.board.is_all_numbers && line->is_dashes) {
        dispatch_rule(d, text); /* no file writes its empty cells in both ways */
        return;
    }

    /* Two such lines with labels bear each other out. Two others that differ are rules. */
    if (!d->held.count || !maybe_empty_accepts(&d->held, line, board, label))
        release_held(d, holds_boards(d) && d->held.label.length && label.length);
    maybe_empty_hold(&d->held, line, board, text, label);
    if (!d->held.may_be_edge)
        dispatch_sure_boards(d);
}

void dispatch_answer(struct dispatch *d)
{
    give_released(d, maybe_empty_answer(&d->held));
}

/* ---- What settles them ---- */

void dispatch_record(struct dispatch *d, const struct draft *draft, enum form form,
                     struct span label)
{
    history_add(&d->history, draft, form, label.length > 0);
    release_number(d, d->history.after_number);
    if (draft->is_all_numbers) {
        const struct candidate line = {.is_error_otherwise = true, .form = form};
        dispatch_maybe_empty(d, &line, draft, NO_LABEL, label);
        return;
    }
    release_held(d, holds_boards(d));
    give(d, draft, label);
}

void dispatch_number(struct dispatch *d, const struct draft *error, struct span text)
{
    if (d->number.is_held) { /* a file has one count at most, so neither of these is one */
        release_number(d, true);
        dispatch_record(d, error, LINE_RECORD, NO_LABEL);
        return;
    }
    release_held(d, false);
    d->number.is_held = true;
    keep_excerpt(&d->number.text, text);
    draft_copy(&d->number.error, error);
}

void dispatch_title(struct dispatch *d, struct span text)
{
    release_number(d, false);
    release_held(d, false);
    notes_skip(&d->notes, text);
}

void dispatch_end(struct dispatch *d)
{
    release_held(d, holds_boards(d));
    if (d->number.is_held)
        history_add(&d->history, &d->number.error, LINE_RECORD, false);
    release_number(d, true);
    notes_flush(&d->notes);
}
