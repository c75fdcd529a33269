#include "tool/input/grid.h"

#include "tool/base/numbers.h"
#include "tool/input/prose.h"

#include <stdlib.h>

/* ---- One line ---- */

/* The fields that --columns names, as in "1 X X O". Or the whole line, if it has too few. */
static struct span chosen_columns(struct span tokens, const struct dialect *dialect)
{
    struct fields fields = split(tokens, first_separator(tokens, SEPARATORS " "));
    const char *start = NULL;
    struct field field;
    for (int count = 1; next_field(&fields, &field); count++) {
        start = count == dialect->from ? field.raw.text : start;
        if (count == dialect->to)
            return span_between(start, span_end(field.raw));
    }
    return tokens;
}

/* Python prints a row as ['X', 'O', ' ']. */
static struct span without_brackets(struct span tokens)
{
    const struct span row = strip_end(trim(tokens), ",");
    if (row.length < 2 || !is_one_of(*row.text, OPENERS) || !is_one_of(span_end(row)[-1], CLOSERS))
        return tokens;
    return span_between(row.text + 1, span_end(row) - 1);
}

/* How many cells are marks, or could be the numbers of empty cells. */
static int count_plausible(const struct draft *cells, const struct lexer *in)
{
    const int highest = in->dialect->marks->text ? 0 : cell_count(in->dialect->shape);
    int count = cells->marks;
    for (int i = 0; count < cells->count && i < smaller(cells->count, MAX_CELLS); i++)
        count += number_in(cells->symbols[i]) > TTT_O && number_in(cells->symbols[i]) <= highest;
    return count;
}

const struct row *grid_cut(struct grid *grid, const struct lexer *in, struct span tokens)
{
    const struct dialect *dialect = in->dialect;
    struct row *row = &grid->lines[grid->count];
    struct draft *cells = &row->cells;
    struct span own = in->has & HAS_BRACKET ? without_brackets(tokens) : tokens;
    if (dialect->from && dialect->to - dialect->from + 1 == dialect->shape.columns)
        own = chosen_columns(tokens, dialect);
    draft_begin(cells, place_of(in, tokens.text));
    cut_row(in, own, cells);

    row->is_sound = !cells->odd_rows && count_plausible(cells, in) == cells->count;
    const bool is_only_bars = row->is_sound && cells->style & BARRED && span_is_all(own, " |");
    row->is_strokes = !cells->played && !is_only_bars && is_strokes(tokens);
    row->has_crossing =
        row->is_strokes && span_has_any(strip_end(strip_start(tokens, " +|"), " +|"), "+|");
    return row;
}

static bool are_cut_alike(const struct draft *a, const struct draft *b)
{
    return a->count == b->count && a->separator == b->separator &&
           !((a->style ^ b->style) & (FRAMED | UNDERLINED));
}

/* The last line of the run that is not just strokes, or NULL. */
static const struct row *last_marked(const struct grid *grid)
{
    for (int i = grid->count - 1; i >= 0; i--) {
        if (!grid->lines[i].is_strokes)
            return &grid->lines[i];
    }
    return NULL;
}

bool grid_has_rows(const struct grid *grid)
{
    const struct row *row = last_marked(grid);
    return row && row->is_sound;
}

/* A number's value, or a letter's code, so that the next one is greater by 1. */
static int rank_of(int symbol)
{
    return number_in(symbol) >= 0 ? number_in(symbol) : symbol;
}

/* "0,1,2" or "a b c", as over the columns. */
static bool counts_up(const struct draft *cells)
{
    bool does = cells->count > 2;
    for (int i = 1; does && i < cells->count; i++)
        does = rank_of(cells->symbols[i]) == rank_of(cells->symbols[i - 1]) + 1;
    return does;
}

bool is_damaged_row(const struct grid *grid, const struct lexer *in)
{
    const struct draft *cells = &grid->lines[grid->count].cells;
    const struct row *above = last_marked(grid);
    if (cells->count > TTT_MAX_SIDE)
        return false;
    if (above && are_cut_alike(cells, &above->cells))
        return true;
    if (above && above->cells.style & BARRED && !(cells->style & BARRED))
        return !cells->separator && !cells->played &&
               count_symbols(cells) < 4; /* a rule with a flaw */
    if (!cells->odd_rows && (cells->style & BARRED || 2 * cells->played > cells->count))
        return true;

    const int filled = cells->count - cells->blanks;
    const bool is_mostly_marks = 2 * (count_plausible(cells, in) - cells->blanks) > filled;
    const bool has_other_marks = filled > 2 && count_symbols(cells) <= (filled < 6 ? 2 : 3);
    return !has_word_for_cell(cells) && (is_mostly_marks || has_other_marks || counts_up(cells));
}

/* ---- Rule 7: which lines of strokes are rows ---- */

/* How the run writes an empty cell. If it has none, then as earlier grids did, or in any way. */
static unsigned alphabets_shown(const struct grid *grid, struct clues clues)
{
    unsigned shown = 0;
    for (int i = 0; i < grid->count; i++) {
        const struct draft *cells = &grid->lines[i].cells;
        const bool may_be_heading = i == 0 && counts_up(cells);
        if (!grid->lines[i].is_strokes && !may_be_heading && !is_blank(cells) &&
            cells->played < cells->count)
            shown |= cells->alphabets || !cells->played ? cells->alphabets : NUMBERED;
    }
    return shown ? shown : clues.alphabets ? clues.alphabets : LETTERS;
}

static bool is_written_so(const struct grid *grid, const struct draft *strokes, unsigned shown)
{
    for (int i = 0; strokes->alphabets & shown && i < grid->count; i++) {
        if (!grid->lines[i].is_strokes && are_cut_alike(&grid->lines[i].cells, strokes))
            return true;
    }
    return false;
}

/* Lists the rows. Strokes are rows too if a grid needs them all, or has nothing else. */
static void find_rows(struct grid *grid, struct clues *clues, int rows)
{
    int sound = 0;
    int blank = 0;
    for (int i = 0; i < grid->count; i++) {
        sound += grid->lines[i].is_sound;
        blank += is_blank(&grid->lines[i].cells);
    }
    bool takes_sound = grid->count == rows;
    if (!grid_has_rows(grid))
        takes_sound = blank ? sound == rows : sound > 1;
    const unsigned shown = alphabets_shown(grid, *clues);

    struct held_row next = {NULL, false, false};
    grid->row_count = 0;
    for (int i = 0; i < grid->count; i++) {
        next.row = &grid->lines[i];
        if (!next.row->is_strokes || (takes_sound && next.row->is_sound) ||
            is_written_so(grid, &next.row->cells, shown)) {
            grid->rows[grid->row_count++] = next;
            next = (struct held_row){NULL, false, false};
        } else {
            next.under_rule = true;
            clues->may_be_part = clues->may_be_part || is_blank(&next.row->cells);
            next.under_crossing = next.under_crossing || next.row->has_crossing;
        }
    }
}

/* ---- Rule 6: tall rows ---- */

/* Some of a run's rows. */
struct rows {
    struct held_row *at;
    int count;
};

static const struct draft *cells_at(struct rows rows, int index)
{
    return &rows.at[index].row->cells;
}

static int count_rules(struct rows rows)
{
    int count = 0;
    for (int i = 1; i < rows.count; i++)
        count += rows.at[i].under_rule;
    return count;
}

/* Whether crossings show that the rules part rows, and not grids. A frame has them either way. */
static bool has_crossings(struct rows rows)
{
    for (int i = 1; i < rows.count; i++) {
        if (rows.at[i].under_crossing && !(cells_at(rows, i)->style & FRAMED))
            return true;
    }
    return false;
}

/* Takes the lines up to the next rule. */
static struct rows take_band(struct rows *rows)
{
    struct rows band = {rows->at, 1};
    while (band.count < rows->count && !rows->at[band.count].under_rule)
        band.count++;
    *rows = (struct rows){rows->at + band.count, rows->count - band.count};
    return band;
}

/* Which line of a band has its marks or its damage, or 0. -1 if it cannot be one tall row. */
static int find_marked_line(struct rows band)
{
    int marked = 0;
    int count = 0;
    for (int i = 0; i < band.count; i++) {
        if (!(cells_at(band, i)->style & BARRED))
            return -1;
        if (!band.at[i].row->is_sound)
            return i;
        marked = is_blank(cells_at(band, i)) ? marked : i;
        count += !is_blank(cells_at(band, i));
    }
    return count > 1 ? -1 : marked;
}

static bool is_tall(struct rows rows, ttt_shape shape)
{
    bool is = rows.count > shape.rows && count_rules(rows) == shape.rows - 1;
    while (is && rows.count)
        is = find_marked_line(take_band(&rows)) >= 0;
    return is;
}

static bool has_one_more_mark(const struct draft *before, const struct draft *after)
{
    for (int i = 0; i < before->count; i++) {
        if (before->symbols[i] != ' ' && before->symbols[i] != after->symbols[i])
            return false;
    }
    return after->played == before->played + 1;
}

/* Each tall row could be a board. That is likely if they are moves, or marked at unlike heights. */
static bool may_be_boards(struct rows rows, ttt_shape shape)
{
    if (has_crossings(rows) || rows.count != shape.rows * shape.rows)
        return false;
    bool are_moves = true;
    int height = -1;
    for (const struct draft *before = NULL; rows.count;) {
        const struct rows band = take_band(&rows);
        const int line = find_marked_line(band);
        const struct draft *marked = cells_at(band, line);
        if (!is_blank(marked) && height >= 0 && line != height)
            return true;
        are_moves = are_moves && (!before || has_one_more_mark(before, marked));
        height = is_blank(marked) ? height : line;
        before = marked;
    }
    return are_moves;
}

/* Keeps only the marked line of each tall row. */
static struct rows shorten(struct rows tall)
{
    struct rows rows = {tall.at, 0};
    while (tall.count) {
        const struct rows band = take_band(&tall);
        rows.at[rows.count++] = band.at[find_marked_line(band)];
    }
    return rows;
}

/* ---- Rule 6: how rows make grids ---- */

static struct fault fault_at(struct rows rows, int index, enum fault_kind kind)
{
    return (struct fault){.kind = kind, .at = cells_at(rows, index)->start};
}

static bool is_empty(const struct row *row)
{
    return row->is_strokes || is_blank(&row->cells);
}

/* Whether the first row is a heading, given that the others make whole grids. */
static bool is_heading(struct rows rows, struct clues clues, int width)
{
    const struct row *first = rows.at->row;
    if (first->cells.odd_rows) /* a short title, such as "O v X" */
        return clues.allows_title && first->cells.count < width && !first->cells.alphabets;
    if (rows.count == 1)
        return clues.allows_title && !first->is_sound;
    if (!first->is_sound) /* with marks and no word, it is a damaged row */
        return !first->cells.played || has_word_for_cell(&first->cells) || counts_up(&first->cells);
    if (first->cells.alphabets == DIGITS && cells_at(rows, 1)->alphabets & LETTERS)
        return true;

    /* It could also be a row, and then the row to spare could be the last. */
    const bool is_only_empty_end = rows.at[1].under_rule || !is_empty(rows.at[rows.count - 1].row);
    return !clues.is_cut && (counts_up(&first->cells) || (is_empty(first) && is_only_empty_end));
}

/* Whether a column counts up or down, as beside the rows of "1 X X O". The top may be a heading. */
static bool is_numbering(struct rows rows, int column)
{
    for (int i = rows.count > 3 ? 2 : 1; i < rows.count; i++) {
        const struct draft *row = cells_at(rows, i);
        const struct draft *above = cells_at(rows, i - 1);
        if (smaller(row->count, above->count) <= column ||
            abs(rank_of(row->symbols[column]) - rank_of(above->symbols[column])) != 1)
            return false;
    }
    return rows.count > 2;
}

/* For rows that make no whole grids. It names a size only if they have the look of one board. */
static struct fault fault_of_rows(struct rows rows, int odd, struct clues clues, ttt_shape shape)
{
    const struct place start = cells_at(rows, 0)->start;
    const int width = cells_at(rows, odd)->count;
    const struct draft *last = cells_at(rows, rows.count - 1);
    const bool is_numbered =
        last->odd_rows && (is_numbering(rows, 0) || is_numbering(rows, last->count - 1));
    if (is_numbered && last->count - last->blanks <= shape.columns + 1) {
        const int from = 1 + is_numbering(rows, 0) + (last->style & FRAMED ? 1 : 0);
        return (struct fault){NUMBERED_ROWS, start, {from, from + shape.columns - 1}, {0}};
    }

    bool is_sure = rows.count > 2 && !is_numbered && !clues.may_be_part;
    for (int i = 0; i < rows.count; i++) {
        if (cells_at(rows, i)->count != width)
            return (struct fault){
                WRONG_ROW_LENGTH, cells_at(rows, odd)->start, {width, shape.columns}, {0}};
        is_sure = is_sure && has_sure_width(cells_at(rows, i)) && !counts_up(cells_at(rows, i));
    }
    const bool is_evenly_ruled = !count_rules(rows) || count_rules(rows) == rows.count - 1;
    if (width == shape.columns)
        return (struct fault){ROWS_LEFT_OVER, start, {shape.rows, rows.count}, {0}};
    const bool shows_size = is_sure && is_evenly_ruled && is_nearly_square(rows.count, width);
    return (struct fault){shows_size ? WRONG_SIZE : WRONG_ROWS,
                          start,
                          {rows.count, width, shape.rows, shape.columns},
                          {0}};
}

/* A grid has a rule between all its rows or none. A Markdown table has one under the first. */
static struct fault check_rules(struct rows rows, ttt_shape shape)
{
    bool may_be_tall = count_rules(rows) > 0;
    const bool must_be_ruled = has_crossings(rows);
    for (int i = 0; i < rows.count; i += shape.rows) {
        const struct rows one = {rows.at + i, shape.rows};
        const int rules = count_rules(one);
        const bool is_markdown = rows.count == shape.rows && rules == 1 && one.at[1].under_rule &&
                                 cells_at(one, 0)->style & FRAMED && !is_blank(cells_at(one, 0));
        if ((rules || must_be_ruled) && rules != shape.rows - 1 && !is_markdown)
            return fault_at(rows, i, MISSING_RULE);
        may_be_tall = may_be_tall && !rules && find_marked_line(one) >= 0;
    }
    return fault_at(rows, 0, may_be_tall ? TALL_OR_BOARDS : NO_FAULT);
}

/* Grids touch if what lies between two of them is like what lies between their rows. */
static struct fault check_touching(struct rows rows, ttt_shape shape)
{
    bool touch = false;
    int doubtful = -1;
    for (int i = rows.count - shape.rows; i >= 0; i -= shape.rows) {
        touch = touch || (i && rows.at[i].under_rule == rows.at[i + 1].under_rule);
        if (rows.at[i].row->is_strokes || counts_up(cells_at(rows, i)))
            doubtful = i;
    }
    return fault_at(rows, larger(doubtful, 0), touch && doubtful >= 0 ? GRIDS_TOUCH : NO_FAULT);
}

/* Leaves in `rows` those that make the grids, or says why there are none. */
static struct fault arrange(struct rows *rows, const struct dialect *dialect, struct clues clues)
{
    const ttt_shape shape = dialect->shape;
    const bool has_doubts = dialect->input != GRIDS_ONLY;
    for (int i = 0; i < rows->count; i++) {
        if (cells_at(*rows, i)->odd_rows) /* then the lines may be out of step with the grids */
            return fault_of_rows(*rows, i, clues, shape);
    }
    if (is_tall(*rows, shape)) {
        const bool is_doubtful = has_doubts && may_be_boards(*rows, shape);
        *rows = shorten(*rows);
        return fault_at(*rows, 0, is_doubtful ? TALL_OR_MOVES : NO_FAULT);
    }

    if (clues.is_cut && rows->count > shape.rows)
        rows->count = (rows->count - 1) / shape.rows * shape.rows;
    if (rows->count % shape.rows)
        return fault_of_rows(*rows, 0, clues, shape);
    const struct fault fault = check_rules(*rows, shape);
    const unsigned long long grids = (unsigned long long)(rows->count / shape.rows);
    const bool is_counted = clues.is_cut ? clues.wanted > grids : clues.wanted == grids;
    return fault.kind || is_counted || !has_doubts ? fault : check_touching(*rows, shape);
}

/* Whether the rows would make whole grids without the first, and that is a heading. */
static bool starts_with_heading(struct rows rows, struct clues clues, ttt_shape shape)
{
    const struct rows below = {rows.at + 1, rows.count - 1};
    const bool has_spare_row = clues.is_cut || below.count % shape.rows == 0 ||
                               (is_tall(below, shape) && !is_empty(rows.at->row));
    return has_spare_row && !is_tall(rows, shape) && is_heading(rows, clues, shape.columns);
}

/* Rule 7, for a top row of strokes: ",," could be a blank row, and "|-|-|-|" Markdown's line. */
static enum fault_kind doubt_about_top(const struct grid *grid, const struct held_row *top,
                                       bool is_under_heading, struct clues clues)
{
    const struct draft *cells = &top->row->cells;
    if (!top->row->is_strokes)
        return NO_FAULT;
    if (!grid_has_rows(grid) && is_blank(cells) && clues.alphabets != BLANKS)
        return GRID_OR_BLANK_ROWS;
    return is_under_heading && cells->style & FRAMED && !top->under_rule ? ROW_OR_RULE : NO_FAULT;
}

struct run grid_read(struct grid *grid, const struct lexer *in, struct clues clues)
{
    const ttt_shape shape = in->dialect->shape;
    struct run run = {0};
    find_rows(grid, &clues, shape.rows);
    struct rows rows = {grid->rows, grid->row_count};
    if (!rows.count || grid->is_refused)
        return run;

    run.has_heading = !grid->is_continued && starts_with_heading(rows, clues, shape);
    if (run.has_heading)
        rows = (struct rows){rows.at + 1, rows.count - 1};
    if (!rows.count)
        return run;

    if (in->dialect->input != GRIDS_ONLY)
        run.fault = fault_at(rows, 0, doubt_about_top(grid, rows.at, run.has_heading, clues));
    if (!run.fault.kind)
        run.fault = arrange(&rows, in->dialect, clues);
    run.grids = run.fault.kind ? 0 : rows.count / shape.rows;
    return run;
}

void grid_take(const struct grid *grid, const struct lexer *in, const struct run *run, int index,
               struct draft *draft)
{
    const int height = in->dialect->shape.rows;
    const struct held_row *rows = &grid->rows[run->has_heading + index * height];
    draft_begin(draft, rows->row->cells.start);
    for (int i = 0; i < height; i++)
        draft_add_row(draft, in, &rows[i].row->cells);
    draft_settle(draft, in);
}

void grid_clear(struct grid *grid)
{
    grid->count = 0;
    grid->is_continued = grid->is_refused = false;
}

void grid_go_on(struct grid *grid, const struct run *run, ttt_shape shape)
{
    const int used = run->has_heading + run->grids * shape.rows;
    const struct row *end = grid->lines + grid->count;
    const struct row *left = run->grids && used < grid->row_count ? grid->rows[used].row : end;
    grid->count = (int)(end - left);
    memmove(grid->lines, left, (size_t)grid->count * sizeof *left);
    grid->is_continued = true;
    grid->is_refused = grid->is_refused || run->fault.kind;
}
