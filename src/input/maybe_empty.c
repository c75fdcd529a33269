#include "input/maybe_empty.h"

void maybe_empty_begin(struct maybe_empty *held)
{
    held->count = 0;
}

bool maybe_empty_accepts(const struct maybe_empty *held, const struct draft *board,
                         bool may_be_board)
{
    if (!held->count)
        return true;
    if (held->may_be_board != may_be_board || line_style_of(&held->board) != line_style_of(board))
        return false;
    return !may_be_board || held->board.alphabets == board->alphabets;
}

void maybe_empty_hold(struct maybe_empty *held, const struct draft *board, bool may_be_board,
                      bool is_dashes, struct span text)
{
    if (!held->count)
        draft_copy(&held->board, board);
    held->count++;
    held->may_be_board = may_be_board;
    held->may_be_edge = is_dashes || !may_be_board;
    keep_excerpt(&held->text, text);
}

bool maybe_empty_take_edge(struct maybe_empty *held, const struct draft *row)
{
    const bool is_edge =
        held->count && held->may_be_edge && row && (!is_blank(row) || row->style & BARRED);
    held->may_be_edge = false;
    if (is_edge)
        held->count--;
    return is_edge;
}

/* Whether the source's other boards are written as this one would be. */
static bool is_like_others(const struct draft *board, const struct history *history)
{
    return history->line_styles & line_style_of(board) &&
           (!history->alphabets || history->alphabets & board->alphabets);
}

struct settled maybe_empty_settle(struct maybe_empty *held, const struct history *history,
                                  bool in_heading)
{
    const struct settled settled = {
        held->count,
        held->may_be_board &&
            (history->has_boards ? is_like_others(&held->board, history) : !in_heading)};
    held->count = 0;
    return settled;
}
