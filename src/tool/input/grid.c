#include "tool/input/grid.h"

#include "tool/base/numbers.h"
#include "tool/input/tall.h"

#include <stdlib.h>

/* Spaces or commas alone could as well be a blank line. Bars are never there by accident. */
static bool may_be_gap(const struct draft *row)
{
    return is_blank(row) && !(row->style & BARRED);
}

static bool is_row_of_strokes(const struct draft *row)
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
    grid_add_other_line(g, NOTHING_SPECIAL);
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

void grid_add_other_line(struct grid *g, enum above line)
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

bool grid_lacks_rows(const struct grid *g, ttt_shape shape)
{
    return g->is_open && g->queue.count < shape.rows;
}

bool grid_wants_row(const struct grid *g, ttt_shape shape)
{
    const bool is_ruled = g->inner_rules || g->rules;
    return grid_lacks_rows(g, shape) || (g->is_open && is_ruled && g->inner_rules < shape.rows - 1);
}

bool grid_ends_before(const struct grid *g, const struct draft *row)
{
    return g->rules && (!row || (cells_at(&g->queue, 0)->style & FRAMED && !(row->style & BARRED)));
}

/* ---- Is the first line a row at all? ---- */

/* Whether a row shows that the blank line over it is no row of the same grid. */
static bool shows_gap(const struct grid *g, int i)
{
    const struct draft *row = cells_at(&g->queue, i);
    const bool has_other_empty_mark = !(row->alphabets & BLANKS);
    const bool is_full_after_line = g->above == A_ONE_LINE_RECORD && !row->blanks;
    return row_at(&g->queue, i)->is_sound && (has_other_empty_mark || is_full_after_line ||
                                              !are_drawn_alike(cells_at(&g->queue, 0), row));
}

/* A file that leaves its blank lines empty does not also write them as ",,". */
static bool is_commas_after_empty_line(const struct grid *g)
{
    return g->above == AN_EMPTY_LINE &&
           span_has_any(excerpt_text(&row_at(&g->queue, 0)->text), ",;");
}

/* A blank first line is a gap, unless it is written like the rows after it or the grids before. */
static bool is_gap(const struct grid *g, int rows, const struct history *history, bool ended)
{
    const struct queue *q = &g->queue;
    if (g->above == BLANK_ROW_IS_A_GAP && !rules_above(q, 0))
        return true;
    for (int i = 1; i < q->count && i < rows; i++) {
        if (!may_be_gap(cells_at(q, i)))
            return shows_gap(g, i);
    }
    if (q->count < rows)
        return ended;

    /* There are blank lines enough for the empty board. */
    if (history->last == NO_RECORD || rows == 1 || find_in_common(q, 0, rows).rules)
        return false;
    return history->last != GRID_RECORD ||
           !(history_allows(history, BLANKS) || is_commas_after_empty_line(g));
}

/* Whether the top line is dashes side by side, and no row that is written so touches it. */
static bool is_unlike_neighbours(const struct grid *g)
{
    const struct queue *q = &g->queue;
    if (cells_at(q, 0)->style & SEPARATED)
        return false;
    return q->count > 1 ? cells_at(q, 1)->style & SEPARATED : !g->touches_last_board;
}

/* "---" could be a row of empty cells, or underline what stands above it. */
static bool may_be_underline(const struct grid *g, int rows, const struct history *history)
{
    const unsigned top = cells_at(&g->queue, 0)->alphabets;
    const unsigned below = find_in_common(&g->queue, 1, rows).alphabets;
    if (g->above == A_TITLE || g->above == A_ONE_LINE_RECORD ||
        (rows > 1 && is_unlike_neighbours(g)))
        return true;
    return (below && !(below & top)) || (history->alphabets && !(history->alphabets & top));
}

/* Whether the top line could be an underline, a count or a header, and not a row. */
static bool is_doubtful(const struct grid *g, int rows, const struct history *history)
{
    const struct queue *q = &g->queue;
    const struct draft *top = cells_at(q, 0);
    if (is_row_of_strokes(top))
        return may_be_underline(g, rows, history);
    if (q->count < 2 || rows < 2) /* a count, such as "150" */
        return top->marks < top->count && is_numbers(top) && history->last == NO_RECORD;

    const struct in_common rest = find_in_common(q, 1, rows);
    const bool is_over_only_rule = /* as a Markdown table's header is */
        rules_above(q, 1) && !rest.rules && are_drawn_alike(top, cells_at(q, 1));
    const bool lacks_row_number = top->style & NO_EDGE && !(rest.styles & NO_EDGE);
    const bool is_numbers_over_letters = /* "1 2 3" over "X O X" */
        is_numbers(top) && !top->blanks && !(top->alphabets & LETTERS) && rest.alphabets & LETTERS;
    return is_over_only_rule || lacks_row_number || is_numbers_over_letters;
}

/* Whether the grid has one line more than a board needs. If more grids follow, this is a guess. */
static bool is_one_too_many(const struct queue *q, int rows)
{
    if (q->count <= rows)
        return q->count == 1 && rows > 1;
    const bool extra_line_belongs = !row_at(q, rows)->is_stray &&
                                    are_drawn_alike(cells_at(q, rows - 1), cells_at(q, rows)) &&
                                    rules_above(q, rows) <= rules_above(q, rows - 1);
    if (!extra_line_belongs)
        return false;
    if (q->count == rows + 1)
        return true;

    /* More grids follow. If nothing parts them, the number of lines can tell. */
    const struct draft *top = cells_at(q, 0);
    const bool is_spelled_like_rest =
        is_row_of_strokes(top) && find_in_common(q, 1, rows).alphabets == top->alphabets;
    const int left_over = q->count % rows;
    if (is_row_of_strokes(top) && !find_in_common(q, 0, q->count).rules && q->count < QUEUE - 1)
        return is_spelled_like_rest ? left_over == 1 : left_over > 0;
    return !rules_above(q, rows + 1) && !is_spelled_like_rest;
}

/* A line that is unlike the next belongs to no grid. */
static bool is_unlike_next(const struct queue *q)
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
static bool has_numbered_rows(const struct queue *q, int first, int rows)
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
    int count = smaller(q->count, in->dialect->shape.rows);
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
           !is_unlike_next(q) && !is_doubtful(g, rows, history);
}

static int take_numbered(const struct queue *q, const struct lexer *in, struct draft *board)
{
    const ttt_shape shape = in->dialect->shape;
    const int from = row_at(q, 0)->from;
    if (!has_numbered_rows(q, 0, shape.rows))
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
           (has_numbered_rows(q, 1, rows) && is_numbers(cells_at(q, 0)));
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
    if (is_unlike_next(q))
        return join(q, in, 1, board);
    count = take_other_width(q, in, board);
    return count ? count : take_rows(q, in, board);
}

/* Whether "___" or "---" on top is likely a row: no title is over it, and the other rows match. */
static bool starts_with_empty_row(const struct grid *g, int rows)
{
    const struct queue *q = &g->queue;
    const struct draft *top = cells_at(q, 0);
    return rows > 1 && g->above != A_TITLE && is_row_of_strokes(top) &&
           are_drawn_alike(top, cells_at(q, 1)) &&
           top->alphabets & find_in_common(q, 1, rows).alphabets;
}

int grid_patience(const struct grid *g, ttt_shape shape)
{
    if (g->queue.count != shape.rows || g->inner_rules || g->rules || g->last_board == TALL_ROWS)
        return -1;
    if (starts_with_empty_row(g, shape.rows))
        return SHORT_WAIT_MS;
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
        g->above = NOTHING_SPECIAL;
}

static void drop_board(struct grid *g, const struct lexer *in, int count)
{
    drop(g, count);
    g->last_board = count > in->dialect->shape.rows ? TALL_ROWS : SHORT_ROWS;
    g->touches_last_board = true;
    const bool spells_empty_cells =
        draft_settle(&g->board, in) && g->board.alphabets && !(g->board.alphabets & BLANKS);
    g->above = spells_empty_cells ? BLANK_ROW_IS_A_GAP : NOTHING_SPECIAL;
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
