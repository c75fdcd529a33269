#include "tool/input/maybe_empty.h"

void maybe_empty_begin(struct maybe_empty *held)
{
    held->count = 0;
}

bool maybe_empty_is_like(const struct maybe_empty *held, const struct candidate *line,
                         const struct draft *board, struct span label)
{
    if (!held->count || held->has_labels != (label.length > 0))
        return false;
    const bool may_differ_in_fields = held->has_labels && !is_blank(board); /* "Game 1 _________" */
    return line_style_of(&held->board) == line_style_of(board) &&
           held->board.alphabets & board->alphabets &&
           (may_differ_in_fields || held->first.layout.fields == line->layout.fields);
}

bool maybe_empty_has_room(const struct maybe_empty *held, struct span label)
{
    return !label.length ||
           (held->count < MOST_LABELLED && held->label_bytes + label.length <= RECORD_LIMIT);
}

void maybe_empty_hold(struct maybe_empty *held, const struct candidate *line,
                      const struct draft *board, struct span text, struct span label)
{
    if (!held->count) {
        held->first = *line;
        held->has_labels = label.length > 0;
        held->label_bytes = 0;
        draft_copy(&held->board, board);
    }
    struct held_line *kept = &held->lines[held->has_labels ? held->count : 0];
    char *label_copy = held->label_text + held->label_bytes;
    kept->label = (struct span){memcpy(label_copy, label.text, label.length), label.length};
    keep_excerpt(&kept->text, text);
    held->label_bytes += label.length;
    held->count++;
    held->may_top_frame = line->is_dashes;
}

bool maybe_empty_claim_frame_top(struct maybe_empty *held, bool is_row)
{
    const bool is_top = held->count && held->may_top_frame && is_row;
    held->may_top_frame = false;
    if (is_top)
        held->count--;
    return is_top;
}

/* A line of empty fields is a row of the table only if it has any id or label that rows need. */
static bool is_like_rows(const struct maybe_empty *held, const struct history *history,
                         const struct table *table)
{
    const struct layout *layout = &held->first.layout;
    if (table->run.fields && layout->fields != table->run.fields)
        return false;
    if (held->has_labels) /* an id, before the cells */
        return history->labelled_styles & IN_FIELDS && (!table->run.fields || table->run.start > 0);
    if (layout->fields > layout->width && !(history->alphabets & BLANKS))
        return false;
    return history->bare_styles & IN_FIELDS || (table->header.has_notes && !table->run.start);
}

static bool is_like_others(const struct maybe_empty *held, const struct history *history,
                           const struct table *table)
{
    const struct draft *board = &held->board;
    if (board->is_all_numbers)
        return history->has_numbered_cells;
    const bool is_spelled_alike = history_allows(history, board->alphabets);
    if (is_blank(board) && held->first.layout.width == board->count)
        return is_spelled_alike && is_like_rows(held, history, table);
    if (held->has_labels)
        return is_spelled_alike || history->labelled_styles;

    /* Under a title it is likely an underline, unless the boards have no labels either. */
    unsigned styles = history->bare_styles;
    if (!held->first.after_titles)
        styles |= history->labelled_styles;
    return is_spelled_alike && styles & line_style_of(board);
}

/* Whether it is a board in a source that has no other. Ten empty fields are just a blank row. */
static bool can_stand_alone(const struct maybe_empty *held)
{
    const struct layout *layout = &held->first.layout;
    return !held->board.is_all_numbers && (held->has_labels || layout->fields == layout->width);
}

bool maybe_empty_are_boards(const struct maybe_empty *held, const struct history *history,
                            const struct table *table)
{
    if (!held->count)
        return false;
    if (history->has_boards)
        return is_like_others(held, history, table);
    if (held->first.is_dashes && history->last != NO_RECORD)
        return false; /* beside an error, it is likely a piece of a damaged drawing */
    return can_stand_alone(held) && (held->has_labels || !held->first.after_titles);
}

bool maybe_empty_owes_answer(const struct maybe_empty *held)
{
    if (!held->count || !can_stand_alone(held))
        return false;
    if (!held->first.is_dashes)
        return true;
    return !held->first.after_titles && (held->count > 1 || !held->may_top_frame);
}

struct released maybe_empty_release(struct maybe_empty *held, bool are_boards)
{
    struct released released = {held->count, NULL};
    if (held->count && (are_boards || held->first.is_error_otherwise))
        released.record = &held->board;
    if (are_boards)
        draft_accept(&held->board);
    held->count = 0;
    return released;
}

struct released maybe_empty_answer(struct maybe_empty *held)
{
    struct released released = maybe_empty_release(held, true);
    if (held->may_top_frame) {
        released.count--;
        held->count = 1;
    }
    return released;
}
