#include "input/grid.h"

#include "input/tall.h"

#include <stdlib.h>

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
    g->queue.first = g->queue.count = g->inner_rules = 0;
    g->is_open = false;
    g->last_board = NO_GRID_YET;
    grid_pass(g, A_GAP);
}

void grid_add_row(struct grid *g, const struct row *row)
{
    g->inner_rules = g->queue.count ? g->inner_rules + g->rules : 0;
    const struct row *added = queue_add(&g->queue, row, g->rules);
    g->rules = row->cells.style & UNDERLINED ? 1 : 0;
    g->is_open = g->is_open || !may_be_gap(&row->cells);
    g->after_row = g->is_open;
    g->last_row = g->is_open ? &added->cells : NULL;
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

bool grid_is_empty(const struct grid *g)
{
    return !g->queue.count;
}

bool grid_is_near(const struct grid *g)
{
    return g->queue.count || g->after_row;
}

bool grid_wants_row(const struct grid *g, ttt_shape shape)
{
    const bool is_ruled = g->inner_rules || g->rules;
    return g->is_open &&
           (g->queue.count < shape.rows || (is_ruled && g->inner_rules < shape.rows - 1));
}

bool grid_ends_before(const struct grid *g, const struct draft *row)
{
    return g->rules && (!row || (cells_at(&g->queue, 0)->style & FRAMED && !(row->style & BARRED)));
}

/* ---- Is the first line a row at all? ---- */

/* A blank first line is a gap, unless it is written like the rows after it or the grids before. */
static bool is_gap(const struct grid *g, int rows, const struct history *history, bool ended)
{
    const struct queue *q = &g->queue;
    if (g->above == SIGN_OF_A_GAP && !rules_above(q, 0))
        return true;
    for (int i = 1; i < q->count && i < rows; i++) {
        const struct draft *row = cells_at(q, i);
        if (!may_be_gap(row))
            return row_at(q, i)->is_sound &&
                   (!(row->alphabets & BLANKS) || !are_drawn_alike(cells_at(q, 0), row) ||
                    (g->above == A_ONE_LINE_RECORD && !row->blanks));
    }
    const bool is_like =
        history->last == GRID_RECORD && (!history->alphabets || history->alphabets & BLANKS);
    return q->count < rows ? ended
                           : history->last != NO_RECORD && !is_like && rows > 1 &&
                                 !find_in_common(q, 0, rows).rules;
}

/* Whether the top line is dashes side by side, and no row that is written so touches it. */
static bool is_unlike_neighbours(const struct grid *g)
{
    const struct queue *q = &g->queue;
    if (cells_at(q, 0)->style & SEPARATED)
        return false;
    return q->count > 1 ? cells_at(q, 1)->style & SEPARATED : !g->touches_last_board;
}

/* Whether the top line could be an underline, a count, a ruler or a header over the only rule. */
static bool is_doubtful(const struct grid *g, int rows, const struct history *history)
{
    const struct queue *q = &g->queue;
    const struct draft *top = cells_at(q, 0);
    const struct in_common rest = find_in_common(q, 1, rows);
    if (is_dashes(top))
        return g->above == A_TITLE || g->above == A_ONE_LINE_RECORD ||
               (rows > 1 && is_unlike_neighbours(g)) ||
               (rest.alphabets && !(rest.alphabets & top->alphabets)) ||
               (history->alphabets && !(history->alphabets & top->alphabets));
    if (q->count < 2 || rows < 2)
        return top->marks < top->count && is_numbers(top) && history->last == NO_RECORD;
    return (rules_above(q, 1) && !rest.rules && are_drawn_alike(top, cells_at(q, 1))) ||
           top->style & ~rest.styles & NO_EDGE ||
           (rest.alphabets & LETTERS && top->alphabets <= DIGITS && !top->blanks &&
            is_numbers(top));
}

/* A doubtful line is a header if it is a row too many. If more grids follow, this is a guess. */
static bool is_one_too_many(const struct queue *q, int rows)
{
    if (q->count <= rows)
        return q->count == 1 && rows > 1;
    if (row_at(q, rows)->is_stray || !are_drawn_alike(cells_at(q, rows - 1), cells_at(q, rows)) ||
        rules_above(q, rows) > rules_above(q, rows - 1))
        return false;
    const bool spells_dashes = is_dashes(cells_at(q, 0)) &&
                               find_in_common(q, 1, rows).alphabets == cells_at(q, 0)->alphabets;
    if (q->count == rows + 1)
        return true;
    if (is_dashes(cells_at(q, 0)) && !find_in_common(q, 0, q->count).rules && q->count < QUEUE - 1)
        return q->count % rows != 0 && (!spells_dashes || q->count % rows == 1);
    return !(rules_above(q, rows + 1) || spells_dashes);
}

/* A line that is unlike the next belongs to no grid. */
static bool is_stray(const struct queue *q)
{
    const struct draft *top = cells_at(q, 0);
    const struct draft *next = cells_at(q, 1);
    return row_at(q, 0)->is_stray ||
           (q->count > 1 &&
            ((rules_above(q, 1) && next->style & FRAMED && !(top->style & BARRED)) ||
             (!row_at(q, 0)->is_sound && row_at(q, 1)->is_sound &&
              (top->style ^ next->style) & SEPARATED)));
}

/* Whether `rows` lines, from this one on, have edges that count up or down. */
static bool is_numbered(const struct queue *q, int first, int rows)
{
    const struct row *top = row_at(q, first);
    bool is = rows > 1 && first + rows <= q->count && top->from &&
              (first + rows == q->count || top->cells.alphabets != DIGITS);
    for (int i = 1; is && i < rows; i++)
        is = row_at(q, first + i)->from == top->from &&
             abs(row_at(q, first + i)->edge - top->edge) == i;
    return is;
}

/* ---- Which lines make the board? Each of these returns how many, or 0. ---- */

static int join(const struct queue *q, const struct lexer *in, int count, struct draft *board)
{
    draft_begin(board, cells_at(q, 0)->start);
    for (int i = 0; i < count; i++)
        draft_add_row(board, in, cells_at(q, i));
    return count;
}

/* A grid of another size is read to its end, so that the error can name that size. */
static int take_other_width(const struct queue *q, const struct lexer *in, struct draft *board)
{
    int count = 1;
    while (count < q->count && cells_at(q, count)->count == cells_at(q, 0)->count)
        count++;
    return cells_at(q, 0)->odd_rows && count >= in->dialect->shape.rows ? join(q, in, count, board)
                                                                        : 0;
}

static int take_rows(const struct queue *q, const struct lexer *in, struct draft *board)
{
    int count = q->count < in->dialect->shape.rows ? q->count : in->dialect->shape.rows;
    for (int i = count - 1; i > 1 && rules_above(q, 0) && !rules_above(q, 1); i--)
        count = rules_above(q, i) ? i : count; /* a frame's lower edge */
    join(q, in, count, board);
    const struct in_common s = find_in_common(q, 0, count);
    const bool goes_on = count < q->count && (rules_above(q, count) || !rules_above(q, 1));
    if (s.rules && s.rules < count - 1 && (goes_on || (s.marked < count && !(s.styles & FRAMED))))
        draft_fail(board, (struct fault){.kind = MISSING_RULE, .at = board->start});
    return count;
}

/* Whether the first `rows` lines are a board's rows whatever follows them. */
static bool are_rows(const struct grid *g, int rows, const struct history *history)
{
    const struct queue *q = &g->queue;
    const struct in_common s = find_in_common(q, 0, rows);
    return (s.rules ? s.rules == rows - 1 : !may_be_tall_row(q, 0, rows)) && !s.odd &&
           !is_stray(q) && !is_doubtful(g, rows, history);
}

static int take_numbered(const struct queue *q, const struct lexer *in, struct draft *board)
{
    const ttt_shape shape = in->dialect->shape;
    const int from = row_at(q, 0)->from;
    if (!is_numbered(q, 0, shape.rows))
        return 0;
    join(q, in, shape.rows, board);
    draft_overrule(board, (struct fault){.kind = NUMBERED_ROWS,
                                         .at = board->start,
                                         .numbers = {from, from + shape.columns - 1}});
    return shape.rows;
}

static bool is_header(const struct grid *g, int rows, const struct history *history)
{
    const struct queue *q = &g->queue;
    return (is_doubtful(g, rows, history) && is_one_too_many(q, rows)) ||
           (is_numbered(q, 1, rows) && is_numbers(cells_at(q, 0)));
}

/* Whether only a rule parts the queue from a board whose rows were one line each. */
static bool is_next_of_short_boards(const struct grid *g)
{
    return g->touches_last_board && g->last_board == SHORT_ROWS && rules_above(&g->queue, 0);
}

/* For lines that have ended, and did not begin with a plain board. 0 if the first is a header. */
static int take_from_block(const struct grid *g, const struct lexer *in,
                           const struct history *history, struct draft *board)
{
    const struct queue *q = &g->queue;
    int count = take_numbered(q, in, board);
    if (!count && !is_next_of_short_boards(g))
        count = take_tall_rows(q, in, board);
    if (count || is_header(g, in->dialect->shape.rows, history))
        return count;
    if (is_stray(q))
        return join(q, in, 1, board);
    count = take_other_width(q, in, board);
    return count ? count : take_rows(q, in, board);
}

int grid_patience(const struct grid *g, ttt_shape shape)
{
    if (g->queue.count != shape.rows || g->inner_rules || g->rules || g->last_board == TALL_ROWS)
        return -1;
    if (!may_be_tall_row(&g->queue, 0, shape.rows))
        return -1;
    return g->last_board == SHORT_ROWS ? 0 : 1000;
}

/* ---- Taking lines off the queue ---- */

static void drop(struct grid *g, int count)
{
    queue_drop(&g->queue, count);
    g->is_open = g->is_open && g->queue.count;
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
    const struct queue *q = &g->queue;
    const int rows = in->dialect->shape.rows;
    *taken = (struct taken){0};
    if (!q->count)
        return false;
    ended = ended || q->count == QUEUE - 1;
    if (may_be_gap(cells_at(q, 0)) && is_gap(g, rows, history, ended)) {
        drop_other_line(g);
        return true;
    }

    const bool is_plain = q->count >= rows && are_rows(g, rows, history);
    if (!is_plain && !ended)
        return false;
    const int count =
        is_plain ? join(q, in, rows, &g->board) : take_from_block(g, in, history, &g->board);
    if (count) {
        taken->board = &g->board;
        drop_board(g, in, count);
    } else {
        taken->skipped = &row_at(q, 0)->text;
        drop_other_line(g);
    }
    return true;
}
