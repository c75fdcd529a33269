#include "tool/input/history.h"

enum line_style line_style_of(const struct draft *board)
{
    if (board->style & DASHED)
        return IN_DASHED_ROWS;
    if (board->rows > 1)
        return IN_OTHER_ROWS;
    return board->style & SEPARATED ? IN_FIELDS : IN_ONE_WORD;
}

void history_add(struct history *history, const struct draft *record, enum form form,
                 bool has_label)
{
    history->last = form;
    history->after_number = record->fault.kind == LOST_ZEROS ||
                            (form == LINE_RECORD && !record->style && record->alphabets == DIGITS);
    if (record->fault.kind)
        return;
    history->has_boards = true;
    history->has_numbered_cells = history->has_numbered_cells || record->is_numbered;
    if (record->alphabets != LETTERS) /* a full board does not show how an empty cell is written */
        history->alphabets |= record->alphabets;
    if (form == LINE_RECORD && has_label)
        history->labelled_styles |= line_style_of(record);
    if (form == LINE_RECORD && !has_label)
        history->bare_styles |= line_style_of(record);
}
