#include "tool/input/dispatch.h"

void dispatch_begin(struct dispatch *d, const struct lexer *in, const struct table *table,
                    const struct sink *sink)
{
    d->in = in;
    d->table = table;
    d->history = (struct history){0};
    d->rule.is_held = false;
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

static void skip_rule(struct dispatch *d)
{
    if (d->rule.is_held)
        notes_skip(&d->notes, excerpt_text(&d->rule.text));
    d->rule.is_held = false;
}

void dispatch_rule(struct dispatch *d, struct span text)
{
    skip_rule(d);
    d->rule.is_held = d->rule.may_top_frame = true;
    keep_excerpt(&d->rule.text, text);
}

bool dispatch_claim_frame_top(struct dispatch *d, const struct draft *row)
{
    const bool is_row = row && (!is_blank(row) || row->style & BARRED);
    const bool is_under_rule = is_row && d->rule.is_held && d->rule.may_top_frame;
    d->rule.may_top_frame = false;
    if (is_under_rule)
        d->rule.is_held = false;
    return maybe_empty_claim_frame_top(&d->held, is_row) || is_under_rule;
}

static bool are_held_lines_boards(const struct dispatch *d)
{
    return maybe_empty_are_boards(&d->held, &d->history, d->table);
}

static void give_released(struct dispatch *d, struct released released)
{
    const struct maybe_empty *held = &d->held;
    if (released.record && d->history.last == NO_RECORD) {
        history_add(&d->history, released.record, held->first.form, held->has_labels);
        release_number(d, false);
    }
    for (unsigned long long i = 0; i < released.count; i++) {
        if (released.record)
            give(d, released.record, maybe_empty_line(held, i)->label);
        else
            notes_skip(&d->notes, excerpt_text(&maybe_empty_line(held, i)->text));
    }
    if (released.record && !held->has_labels && held->first.layout.fields > held->board.count)
        notes_tell_of_empty_fields(&d->notes);
}

static void release_held(struct dispatch *d, bool are_boards)
{
    if (d->held.count)
        give_released(d, maybe_empty_release(&d->held, are_boards));
    skip_rule(d);
}

bool dispatch_send_if_certain(struct dispatch *d)
{
    const bool is_certain = d->history.has_boards && are_held_lines_boards(d);
    if (is_certain)
        release_held(d, true);
    return is_certain;
}

void dispatch_maybe_empty(struct dispatch *d, const struct candidate *line,
                          const struct draft *board, struct span text, struct span label)
{
    if (d->held.count && d->held.board.is_all_numbers && !board->is_all_numbers && !label.length) {
        dispatch_rule(d, text); /* no file writes empty cells both as numbers and as strokes */
        return;
    }
    if (!maybe_empty_is_like(&d->held, line, board, label))
        release_held(d, false);
    else if (!maybe_empty_has_room(&d->held, label))
        release_held(d, are_held_lines_boards(d));
    maybe_empty_hold(&d->held, line, board, text, label);
    if (!d->held.may_top_frame)
        dispatch_send_if_certain(d);
}

bool dispatch_owes_answer(const struct dispatch *d)
{
    const bool is_likely_rule =
        d->history.has_boards && (d->held.first.is_dashes || d->history.last == GRID_RECORD);
    return !is_likely_rule && maybe_empty_owes_answer(&d->held);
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
        if (d->history.alphabets) /* other boards write their empty cells another way */
            release_held(d, false);
        return;
    }
    release_held(d, are_held_lines_boards(d));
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
    release_held(d, are_held_lines_boards(d));
    if (d->number.is_held)
        history_add(&d->history, &d->number.error, LINE_RECORD, false);
    release_number(d, true);
    notes_flush(&d->notes);
}
