#include "tool/input/tall.h"

#include "tool/base/numbers.h"

bool may_be_tall_row(const struct queue *q, int first, int rows)
{
    for (int i = 0; i < rows; i++) {
        const struct row *line = row_at(q, first + i);
        const bool is_middle = i == (rows - 1) / 2 || i == rows / 2;
        if (line->is_sound && !is_blank(&line->cells) && !is_middle)
            return false;
    }
    const struct in_common s = find_in_common(q, first, first + rows);
    const bool is_wide = row_at(q, first)->text.length >= 2 * (size_t)cells_at(q, first)->count;
    return rows > 1 && s.styles & BARRED && s.marked < 2 && (is_wide || s.styles & FRAMED);
}

/* One whole board between two rules shows that the rules of this block part boards, not rows. */
static bool rules_part_boards(const struct queue *q, int rows)
{
    for (int top = 0, end = 1; top < q->count; top = end++) {
        while (end < q->count && !rules_above(q, end))
            end++;
        const bool is_sound = find_in_common(q, top, end).odd == 0;
        if (end - top == rows && is_sound && !may_be_tall_row(q, top, rows))
            return true;
    }
    return false;
}

/* The lines from one rule to the next. Of a tall row's lines, only one has marks. */
struct band {
    int height;
    int chosen;   /* the line that stands for the row */
    bool is_row;  /* no other line has marks */
    bool centred; /* any marks are on its second line */
};

/* Nothing need close the last row, so it ends where it is as tall as the others. */
static bool is_past_last_row(const struct draft *line, int height, int tallest)
{
    const int room = is_blank(line) ? tallest + 1 : tallest;
    return height > 0 && (!(line->style & BARRED) || height >= room);
}

/* `tallest` is the height of the tallest row above, if this is the board's last. Otherwise -1. */
static struct band find_band(const struct queue *q, int top, int tallest)
{
    struct band band = {.chosen = top, .is_row = true, .centred = true};
    for (int i = top; i < q->count && (i == top || !rules_above(q, i)); i++) {
        if (tallest >= 0 && is_past_last_row(cells_at(q, i), band.height, tallest))
            break;
        band.height++;
        if (is_blank(cells_at(q, i)) || !row_at(q, band.chosen)->is_sound)
            continue; /* a damaged line stays chosen, and so spoils the board */
        const bool is_sound = row_at(q, i)->is_sound;
        if (is_sound && i > band.chosen && !is_blank(cells_at(q, band.chosen)))
            band.is_row = false;
        if (is_sound && i != top + 1)
            band.centred = false;
        band.chosen = i;
    }
    return band;
}

int take_tall_rows(const struct queue *q, const struct lexer *in, struct draft *board)
{
    const int rows = in->dialect->shape.rows;
    if (!(cells_at(q, 0)->style & BARRED) || rules_part_boards(q, rows))
        return 0;
    int taken = 0;
    int tallest = 0;
    bool centred = !(cells_at(q, 0)->style & FRAMED);
    draft_begin(board, cells_at(q, 0)->start);
    while (taken < q->count && board->rows < rows) {
        const struct band band = find_band(q, taken, board->rows == rows - 1 ? tallest : -1);
        if (!band.is_row)
            return 0;
        draft_add_row(board, in, cells_at(q, band.chosen));
        taken += band.height;
        tallest = larger(tallest, band.height);
        centred = centred && band.centred;
    }
    return taken > rows && (board->rows == rows || (board->rows > 1 && centred)) ? taken : 0;
}
