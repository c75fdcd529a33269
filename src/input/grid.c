#include "input/grid.h"

#include "text/numbers.h"

#include <stdlib.h>

static const struct row *row_at(const struct grid *g, int i)
{
    return &g->queue[(unsigned)(g->first + i) % QUEUE].row;
}

static int rules_above(const struct grid *g, int i)
{
    return g->queue[(unsigned)(g->first + i) % QUEUE].rules;
}

static const struct draft *cells_at(const struct grid *g, int i)
{
    return &row_at(g, i)->cells;
}

/* Spaces or commas alone could as well be a blank line. Bars are never there by accident. */
static bool may_be_gap(const struct draft *row)
{
    return is_blank(row) && !(row->style & BARRED);
}

static bool is_dashes(const struct draft *row)
{
    return !row->played && row->alphabets & (DASHES | UNDERSCORES) && !(row->style & BARRED);
}

static bool is_numbers(const struct draft *row)
{
    bool all = true;
    for (int i = 0; all && i < row->count && i < MAX_CELLS; i++)
        all = number_in(row->symbols[i]) >= 0 || (!i && row->symbols[i] == ' ');
    return all;
}

static bool are_drawn_alike(const struct draft *a, const struct draft *b)
{
    return !((a->style ^ b->style) & (SEPARATED | BARRED));
}

void grid_begin(struct grid *g)
{
    g->first = g->count = g->inner_rules = 0;
    g->is_open = false;
    g->last_board = NO_GRID_YET;
    grid_pass(g, A_GAP);
}

void grid_add_row(struct grid *g, const struct row *row)
{
    struct queued *last = &g->queue[(unsigned)(g->first + g->count) % QUEUE];
    last->rules = g->rules;
    row_copy(&last->row, row);
    g->inner_rules = g->count ? g->inner_rules + g->rules : 0;
    g->count++;
    g->rules = row->cells.style & UNDERLINED ? 1 : 0;
    g->is_open = g->is_open || !may_be_gap(&row->cells);
    g->after_row = g->is_open;
    g->last_row = g->is_open ? &last->row.cells : NULL;
}

void grid_add_rule(struct grid *g)
{
    g->rules++;
    g->after_row = false;
}

void grid_pass(struct grid *g, enum above line)
{
    g->rules = 0;
    g->after_row = g->touches_last_board = false;
    g->last_row = NULL;
    g->above = line;
}

bool grid_is_near(const struct grid *g)
{
    return g->count || g->after_row;
}

bool grid_wants_row(const struct grid *g, ttt_shape shape)
{
    const bool is_ruled = g->inner_rules || g->rules;
    return g->is_open && (g->count < shape.rows || (is_ruled && g->inner_rules < shape.rows - 1));
}

bool grid_ends_before(const struct grid *g, const struct draft *row)
{
    return g->rules && (!row || (cells_at(g, 0)->style & FRAMED && !(row->style & BARRED)));
}

/* ---- Is the first line a row at all? ---- */

/* What some of the lines at the front of the queue have in common. */
struct in_common {
    unsigned alphabets, styles;
    int marked, rules, odd;
};

static struct in_common find_in_common(const struct grid *g, int first, int end)
{
    struct in_common s = {DIGITS | LETTERS, ~0U, 0, 0, 0};
    for (int i = first; i < end && i < g->count; i++) {
        s.alphabets &= cells_at(g, i)->alphabets;
        s.styles &= cells_at(g, i)->style;
        s.odd += cells_at(g, i)->odd_rows || row_at(g, i)->from;
        s.marked += !is_blank(cells_at(g, i)) && row_at(g, i)->is_sound;
        s.rules += i > first && rules_above(g, i);
    }
    return s;
}

/* A blank first line is a gap, unless it is written like the rows after it or the grids before. */
static bool is_gap(const struct grid *g, int rows, const struct history *history, bool ended)
{
    if (g->above == SIGN_OF_A_GAP && !rules_above(g, 0))
        return true;
    for (int i = 1; i < g->count && i < rows; i++) {
        const struct draft *row = cells_at(g, i);
        if (!may_be_gap(row))
            return row_at(g, i)->is_sound &&
                   (!(row->alphabets & BLANKS) || !are_drawn_alike(cells_at(g, 0), row) ||
                    (g->above == A_ONE_LINE_RECORD && !row->blanks));
    }
    const bool is_like =
        history->last == GRID_RECORD && (!history->alphabets || history->alphabets & BLANKS);
    return g->count < rows ? ended
                           : history->last != NO_RECORD && !is_like && rows > 1 &&
                                 !find_in_common(g, 0, rows).rules;
}

/* Whether the top line is dashes side by side, and no row that is written so touches it. */
static bool is_unlike_neighbours(const struct grid *g)
{
    if (cells_at(g, 0)->style & SEPARATED)
        return false;
    return g->count > 1 ? cells_at(g, 1)->style & SEPARATED : !g->touches_last_board;
}

/* Whether the top line could be an underline, a count, a ruler or a header over the only rule. */
static bool is_doubtful(const struct grid *g, int rows, const struct history *history)
{
    const struct draft *top = cells_at(g, 0);
    const struct in_common rest = find_in_common(g, 1, rows);
    if (is_dashes(top))
        return g->above == A_TITLE || g->above == A_ONE_LINE_RECORD ||
               (rows > 1 && is_unlike_neighbours(g)) ||
               (rest.alphabets && !(rest.alphabets & top->alphabets)) ||
               (history->alphabets && !(history->alphabets & top->alphabets));
    if (g->count < 2 || rows < 2)
        return top->marks < top->count && is_numbers(top) && history->last == NO_RECORD;
    return (rules_above(g, 1) && !rest.rules && are_drawn_alike(top, cells_at(g, 1))) ||
           top->style & ~rest.styles & NO_EDGE ||
           (rest.alphabets & LETTERS && top->alphabets <= DIGITS && !top->blanks &&
            is_numbers(top));
}

/* A doubtful line is a header if it is a row too many. If more grids follow, this is a guess. */
static bool is_one_too_many(const struct grid *g, int rows)
{
    if (g->count <= rows)
        return g->count == 1 && rows > 1;
    if (row_at(g, rows)->is_stray || !are_drawn_alike(cells_at(g, rows - 1), cells_at(g, rows)) ||
        rules_above(g, rows) > rules_above(g, rows - 1))
        return false;
    const bool spells_dashes = is_dashes(cells_at(g, 0)) &&
                               find_in_common(g, 1, rows).alphabets == cells_at(g, 0)->alphabets;
    if (g->count == rows + 1)
        return true;
    if (is_dashes(cells_at(g, 0)) && !find_in_common(g, 0, g->count).rules && g->count < QUEUE - 1)
        return g->count % rows != 0 && (!spells_dashes || g->count % rows == 1);
    return !(rules_above(g, rows + 1) || spells_dashes);
}

/* A line that is unlike the next belongs to no grid. */
static bool is_stray(const struct grid *g)
{
    const struct draft *top = cells_at(g, 0);
    const struct draft *next = cells_at(g, 1);
    return row_at(g, 0)->is_stray ||
           (g->count > 1 &&
            ((rules_above(g, 1) && next->style & FRAMED && !(top->style & BARRED)) ||
             (!row_at(g, 0)->is_sound && row_at(g, 1)->is_sound &&
              (top->style ^ next->style) & SEPARATED)));
}

/* Whether `rows` lines, from this one on, have edges that count up or down. */
static bool is_numbered(const struct grid *g, int first, int rows)
{
    const struct row *top = row_at(g, first);
    bool is = rows > 1 && first + rows <= g->count && top->from &&
              (first + rows == g->count || top->cells.alphabets != DIGITS);
    for (int i = 1; is && i < rows; i++)
        is = row_at(g, first + i)->from == top->from &&
             abs(row_at(g, first + i)->edge - top->edge) == i;
    return is;
}

/* ---- Which lines make the board? Each of these returns how many, or 0. ---- */

static int join(const struct grid *g, const struct lexer *in, int count, struct draft *board)
{
    draft_begin(board, cells_at(g, 0)->start);
    for (int i = 0; i < count; i++)
        draft_add_row(board, in, cells_at(g, i));
    return count;
}

/*
 * Whether the `rows` lines from this one on could be one tall row. That has wide cells or a frame,
 * and has marks on its middle line alone.
 */
static bool may_be_tall_row(const struct grid *g, int first, int rows)
{
    for (int i = 0; i < rows; i++) {
        const struct row *line = row_at(g, first + i);
        const bool is_middle = i == (rows - 1) / 2 || i == rows / 2;
        if (line->is_sound && !is_blank(&line->cells) && !is_middle)
            return false;
    }
    const struct in_common s = find_in_common(g, first, first + rows);
    const bool is_wide = row_at(g, first)->text.length >= 2 * (size_t)cells_at(g, first)->count;
    return rows > 1 && s.styles & BARRED && s.marked < 2 && (is_wide || s.styles & FRAMED);
}

/* One whole board between two rules shows that the rules of this block part boards, not rows. */
static bool rules_part_boards(const struct grid *g, int rows)
{
    if (g->touches_last_board && g->last_board == SHORT_ROWS && rules_above(g, 0))
        return true;
    for (int top = 0, end = 1; top < g->count; top = end++) {
        while (end < g->count && !rules_above(g, end))
            end++;
        const bool is_sound = find_in_common(g, top, end).odd == 0;
        if (end - top == rows && is_sound && !may_be_tall_row(g, top, rows))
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
static struct band find_band(const struct grid *g, int top, int tallest)
{
    struct band band = {.chosen = top, .is_row = true, .centred = true};
    for (int i = top; i < g->count && (i == top || !rules_above(g, i)); i++) {
        if (tallest >= 0 && is_past_last_row(cells_at(g, i), band.height, tallest))
            break;
        band.height++;
        if (is_blank(cells_at(g, i)) || !row_at(g, band.chosen)->is_sound)
            continue; /* a damaged line stays chosen, and so spoils the board */
        const bool is_sound = row_at(g, i)->is_sound;
        if (is_sound && i > band.chosen && !is_blank(cells_at(g, band.chosen)))
            band.is_row = false;
        if (is_sound && i != top + 1)
            band.centred = false;
        band.chosen = i;
    }
    return band;
}

/*
 *        |   |         Rules cut the lines into bands, and a band with at most one marked line
 *      X | O | X       is a row. Too few bands are an error if each has its marks in the middle,
 *     ___|___|___      and otherwise boards with rules between them.
 */
static int take_bands(const struct grid *g, const struct lexer *in, struct draft *board)
{
    const int rows = in->dialect->shape.rows;
    if (!(cells_at(g, 0)->style & BARRED) || rules_part_boards(g, rows))
        return 0;
    int taken = 0;
    int tallest = 0;
    bool centred = !(cells_at(g, 0)->style & FRAMED);
    draft_begin(board, cells_at(g, 0)->start);
    while (taken < g->count && board->rows < rows) {
        const struct band band = find_band(g, taken, board->rows == rows - 1 ? tallest : -1);
        if (!band.is_row)
            return 0;
        draft_add_row(board, in, cells_at(g, band.chosen));
        taken += band.height;
        tallest = larger(tallest, band.height);
        centred = centred && band.centred;
    }
    return taken > rows && (board->rows == rows || (board->rows > 1 && centred)) ? taken : 0;
}

/* A grid of another size is read to its end, so that the error can name that size. */
static int take_other_width(const struct grid *g, const struct lexer *in, struct draft *board)
{
    int count = 1;
    while (count < g->count && cells_at(g, count)->count == cells_at(g, 0)->count)
        count++;
    return cells_at(g, 0)->odd_rows && count >= in->dialect->shape.rows ? join(g, in, count, board)
                                                                        : 0;
}

static int take_rows(const struct grid *g, const struct lexer *in, struct draft *board)
{
    int count = g->count < in->dialect->shape.rows ? g->count : in->dialect->shape.rows;
    for (int i = count - 1; i > 1 && rules_above(g, 0) && !rules_above(g, 1); i--)
        count = rules_above(g, i) ? i : count; /* a frame's lower edge */
    join(g, in, count, board);
    const struct in_common s = find_in_common(g, 0, count);
    const bool goes_on = count < g->count && (rules_above(g, count) || !rules_above(g, 1));
    if (s.rules && s.rules < count - 1 && (goes_on || (s.marked < count && !(s.styles & FRAMED))))
        draft_fail(board, (struct fault){.kind = MISSING_RULE, .at = board->start});
    return count;
}

/* Whether the first `rows` lines are a board's rows whatever follows them. */
static bool are_rows(const struct grid *g, int rows, const struct history *history)
{
    const struct in_common s = find_in_common(g, 0, rows);
    return (s.rules ? s.rules == rows - 1 : !may_be_tall_row(g, 0, rows)) && !s.odd &&
           !is_stray(g) && !is_doubtful(g, rows, history);
}

static int take_numbered(const struct grid *g, const struct lexer *in, struct draft *board)
{
    const ttt_shape shape = in->dialect->shape;
    const int from = row_at(g, 0)->from;
    if (!is_numbered(g, 0, shape.rows))
        return 0;
    join(g, in, shape.rows, board);
    draft_overrule(board, (struct fault){.kind = NUMBERED_ROWS,
                                         .at = board->start,
                                         .numbers = {from, from + shape.columns - 1}});
    return shape.rows;
}

static bool is_header(const struct grid *g, int rows, const struct history *history)
{
    return (is_doubtful(g, rows, history) && is_one_too_many(g, rows)) ||
           (is_numbered(g, 1, rows) && is_numbers(cells_at(g, 0)));
}

/* For lines that have ended, and did not begin with a plain board. 0 if the first is a header. */
static int take_from_block(const struct grid *g, const struct lexer *in,
                           const struct history *history, struct draft *board)
{
    int count = take_numbered(g, in, board);
    if (!count)
        count = take_bands(g, in, board);
    if (count || is_header(g, in->dialect->shape.rows, history))
        return count;
    if (is_stray(g))
        return join(g, in, 1, board);
    count = take_other_width(g, in, board);
    return count ? count : take_rows(g, in, board);
}

int grid_patience(const struct grid *g, ttt_shape shape)
{
    if (g->count != shape.rows || g->inner_rules || g->rules || g->last_board == TALL_ROWS)
        return -1;
    if (!may_be_tall_row(g, 0, shape.rows))
        return -1;
    return g->last_board == SHORT_ROWS ? 0 : 1000;
}

/* ---- Taking lines off the queue ---- */

static void drop(struct grid *g, int count)
{
    g->count -= count;
    g->first = g->count ? (g->first + count) % QUEUE : 0;
    g->is_open = g->is_open && g->count;
}

static void drop_other_line(struct grid *g)
{
    drop(g, 1);
    if (g->above != A_ONE_LINE_RECORD)
        g->above = A_GAP;
}

static void drop_board(struct grid *g, const struct lexer *in, int count)
{
    drop(g, count);
    g->last_board = count > in->dialect->shape.rows ? TALL_ROWS : SHORT_ROWS;
    g->touches_last_board = true;
    const bool spells_empty_cells =
        draft_settle(&g->board, in) && g->board.alphabets && !(g->board.alphabets & BLANKS);
    g->above = spells_empty_cells ? SIGN_OF_A_GAP : A_GAP;
}

bool grid_take(struct grid *g, const struct lexer *in, const struct history *history, bool ended,
               struct taken *taken)
{
    const int rows = in->dialect->shape.rows;
    *taken = (struct taken){0};
    if (!g->count)
        return false;
    ended = ended || g->count == QUEUE - 1;
    if (may_be_gap(cells_at(g, 0)) && is_gap(g, rows, history, ended)) {
        drop_other_line(g);
        return true;
    }

    const bool is_plain = g->count >= rows && are_rows(g, rows, history);
    if (!is_plain && !ended)
        return false;
    const int count =
        is_plain ? join(g, in, rows, &g->board) : take_from_block(g, in, history, &g->board);
    if (count) {
        taken->board = &g->board;
        drop_board(g, in, count);
    } else {
        taken->skipped = &row_at(g, 0)->text;
        drop_other_line(g);
    }
    return true;
}
