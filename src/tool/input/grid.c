#include "tool/input/grid.h"

#include "tool/input/prose.h"

static struct draft run_lines[LINES_HELD];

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

void cut_grid_row(const struct lexer *in, struct span tokens, struct draft *row)
{
    const struct dialect *dialect = in->dialect;
    struct span own = in->has & HAS_BRACKET ? without_brackets(tokens) : tokens;
    if (dialect->from && dialect->to - dialect->from + 1 == dialect->shape.columns)
        own = chosen_columns(tokens, dialect);
    draft_begin(row, place_of(in, tokens.text));
    cut_row(in, own, row);

    row->is_good_row = !row->odd_rows && count_plausible(row, in) == row->count;
    const bool is_only_bars = row->is_good_row && row->style & BARRED && span_is_all(own, " |");
    row->is_strokes = !row->played && !is_only_bars && is_strokes(tokens);
    row->may_be_title = !row->is_good_row && !row->is_strokes &&
                        (!has_word_for_cell(row) || may_be_title(in, tokens));
    row->has_crossing =
        row->is_strokes && span_has_any(strip_end(strip_start(tokens, " +|"), " +|"), "+|");
}

static bool are_cut_alike(const struct draft *a, const struct draft *b)
{
    return a->count == b->count && a->separator == b->separator &&
           !((a->style ^ b->style) & (FRAMED | UNDERLINED));
}

void grid_add(struct grid *grid, const struct draft *line)
{
    draft_copy(&run_lines[grid->count++], line);
}

const struct draft *last_marked(const struct grid *grid)
{
    for (int i = grid->count - 1; i >= 0; i--) {
        if (!run_lines[i].is_strokes)
            return &run_lines[i];
    }
    return NULL;
}

/* "0,1,2" or "a b c", as over the columns. It looks no further than a 9. */
static bool counts_up(const struct draft *cells)
{
    bool does = cells->count > 2;
    for (int i = 1; does && i < cells->count && (i == 1 || cells->symbols[i - 1] != '9'); i++)
        does = cells->symbols[i] == cells->symbols[i - 1] + 1;
    return does;
}

/* "RYR" has so few different characters that they may be marks which no flag has named. */
static bool has_other_marks(const struct draft *row)
{
    const int filled = row->count - row->blanks;
    return filled > 2 && count_symbols(row) <= (filled < 6 ? 2 : 3);
}

bool is_damaged_row(const struct lexer *in, const struct draft *row, const struct draft *above)
{
    if (row->count > TTT_MAX_SIDE)
        return false;
    if (above && are_cut_alike(row, above))
        return true;
    if (above && above->style & BARRED) /* with no bar, it may be a divider with a flaw */
        return row->style & BARRED || (!row->separator && !row->played && count_symbols(row) < 4);
    const bool has_width = !row->odd_rows;
    if (has_word_for_cell(row))
        return has_width && (row->style & BARRED || (row->played && 2 * row->marks > row->count));

    const int filled = row->count - row->blanks;
    const bool has_fields =
        has_width && (row->style & BARRED || is_one_of(row->separator, SEPARATORS));
    const bool is_mostly_marks = 2 * (count_plausible(row, in) - row->blanks) > filled;
    return has_fields || is_mostly_marks || has_other_marks(row) || counts_up(row);
}

/* ---- Rule 7: which lines of strokes are rows ---- */

static bool is_empty(const struct draft *row)
{
    return row->is_strokes || is_blank(row);
}

/* How the run writes an empty cell. If it has none, then as earlier grids did, or in any way. */
static unsigned alphabets_shown(const struct grid *grid, struct layout layout)
{
    unsigned shown = 0;
    for (int i = 0; i < grid->count; i++) {
        const struct draft *line = &run_lines[i];
        const bool may_be_heading = i == 0 && counts_up(line);
        if (line->is_good_row && !is_empty(line) && !may_be_heading && line->played < line->count)
            shown |= line->alphabets || !line->played ? line->alphabets : NUMBERED;
    }
    return shown ? shown : layout.form == GRID && layout.alphabets ? layout.alphabets : LETTERS;
}

/* Whether the strokes are that empty cell, and are spaced as some row with marks is. */
static bool is_like_a_row(const struct grid *grid, const struct draft *strokes, unsigned shown)
{
    for (int i = 0; strokes->alphabets & shown && i < grid->count; i++) {
        if (!run_lines[i].is_strokes && are_cut_alike(&run_lines[i], strokes))
            return true;
    }
    return false;
}

/* Strokes as wide as a row are all rows if the run is just one grid's height, or has no marks. */
static bool takes_all_strokes(const struct grid *grid, const struct context *c)
{
    int good = 0;
    int blank = 0;
    bool has_marks = false;
    for (int i = 0; i < grid->count; i++) {
        const struct draft *line = &run_lines[i];
        good += line->is_good_row && line->is_strokes;
        blank += is_blank(line);
        has_marks = has_marks || (line->is_good_row && !is_empty(line));
    }
    const int height = c->in->dialect->shape.rows;
    return grid->count == height || (!has_marks && (blank ? good == height : good > 1));
}

static void find_rows(struct grid *grid, const struct context *c)
{
    const bool takes_all = takes_all_strokes(grid, c);
    const unsigned shown = alphabets_shown(grid, c->layout);
    static struct row rows[LINES_HELD];
    struct row next = {0};
    grid->all = (struct rows){rows, 0};
    for (const struct draft *line = run_lines; line < run_lines + grid->count; line++) {
        if (!line->is_strokes || (takes_all && line->is_good_row) ||
            is_like_a_row(grid, line, shown)) {
            next.cells = line;
            rows[grid->all.count++] = next;
            next = (struct row){0};
        } else {
            next.under_divider = true;
            next.under_crossing = next.under_crossing || line->has_crossing;
            grid->may_be_part = grid->may_be_part || is_blank(line);
        }
    }
}

/* ---- Rule 6: tall rows ---- */

static int count_dividers(struct rows rows)
{
    int count = 0;
    for (int i = 1; i < rows.count; i++)
        count += rows.at[i].under_divider;
    return count;
}

/* A divider like ---+---+--- parts rows, and not grids. Framed grids have it in both places. */
static bool has_crossings(struct rows rows)
{
    for (int i = 1; i < rows.count; i++) {
        if (rows.at[i].under_crossing && !(rows.at[i].cells->style & FRAMED))
            return true;
    }
    return false;
}

/* Takes the lines up to the next divider. */
static struct rows take_tall_row(struct rows *rows)
{
    struct rows lines = {rows->at, 1};
    while (lines.count < rows->count && !rows->at[lines.count].under_divider)
        lines.count++;
    *rows = (struct rows){rows->at + lines.count, rows->count - lines.count};
    return lines;
}

/* Which of these lines has the marks or the damage, or 0. -1 if they cannot be one tall row. */
static int find_marked_line(struct rows lines)
{
    int marked = 0;
    int count = 0;
    for (int i = 0; i < lines.count; i++) {
        if (!(lines.at[i].cells->style & BARRED))
            return -1;
        if (!lines.at[i].cells->is_good_row)
            return i;
        marked = is_blank(lines.at[i].cells) ? marked : i;
        count += !is_blank(lines.at[i].cells);
    }
    return count > 1 ? -1 : marked;
}

static bool is_tall(struct rows rows, ttt_shape shape)
{
    bool is = rows.count > shape.rows && count_dividers(rows) == shape.rows - 1;
    while (is && rows.count)
        is = find_marked_line(take_tall_row(&rows)) >= 0;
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

/* Tall rows may be whole boards, if each adds a move or their marks stand at different heights. */
static bool may_be_boards(struct rows rows, ttt_shape shape)
{
    if (has_crossings(rows) || rows.count != shape.rows * shape.rows)
        return false;
    bool are_moves = true;
    int height = -1;
    for (const struct draft *before = NULL; rows.count;) {
        const struct rows lines = take_tall_row(&rows);
        const int line = find_marked_line(lines);
        const struct draft *marked = lines.at[line].cells;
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
        const struct rows lines = take_tall_row(&tall);
        rows.at[rows.count++] = lines.at[find_marked_line(lines)];
    }
    return rows;
}

/* ---- Rule 6: how rows make grids ---- */

/* Whether the first row is a heading, given that the others make whole grids. */
static bool is_heading(struct rows rows, bool may_go_on, const struct context *c)
{
    const struct draft *first = rows.at->cells;
    if (first->odd_rows) /* a short title, such as "O v X" */
        return !c->has_board && first->count < c->in->dialect->shape.columns && !first->alphabets;
    if (rows.count == 1)
        return !c->has_board && first->may_be_title;
    if (!first->is_good_row) /* with marks and no word, it is a damaged row */
        return !first->played || has_word_for_cell(first) || counts_up(first);
    if (first->alphabets == DIGITS && rows.at[1].cells->alphabets & LETTERS)
        return true;

    /* An empty first row is a heading, unless the last row is empty too and might be the extra. */
    const bool is_only_empty_end =
        rows.at[1].under_divider || !is_empty(rows.at[rows.count - 1].cells);
    return !may_go_on && (counts_up(first) || (is_empty(first) && is_only_empty_end));
}

/* A grid has a divider between all its rows or none. A Markdown table has one under the first. */
static struct refusal check_dividers(struct rows rows, ttt_shape shape)
{
    bool may_be_tall = count_dividers(rows) > 0;
    const bool must_be_divided = has_crossings(rows);
    for (int i = 0; i < rows.count; i += shape.rows) {
        const struct rows one = {rows.at + i, shape.rows};
        const int dividers = count_dividers(one);
        const bool is_markdown = rows.count == shape.rows && dividers == 1 &&
                                 one.at[1].under_divider && one.at[0].cells->style & FRAMED;
        if ((dividers || must_be_divided) && dividers != shape.rows - 1 && !is_markdown)
            return (struct refusal){MISSING_DIVIDER, i};
        may_be_tall = may_be_tall && !dividers && find_marked_line(one) >= 0;
    }
    return (struct refusal){may_be_tall ? TALL_OR_BOARDS : NO_FAULT, 0};
}

/* Grids touch if nothing shows where one ends. No top row may then be like a gap or a heading. */
static struct refusal check_touching(struct rows rows, ttt_shape shape)
{
    bool touch = false;
    struct refusal refusal = {NO_FAULT, 0};
    for (int i = rows.count - shape.rows; i >= 0; i -= shape.rows) {
        touch = touch || (i && rows.at[i].under_divider == rows.at[i + 1].under_divider);
        if (rows.at[i].cells->is_strokes || counts_up(rows.at[i].cells))
            refusal = (struct refusal){GRIDS_TOUCH, i};
    }
    return touch ? refusal : (struct refusal){NO_FAULT, 0};
}

/* Leaves in `rows` those that make the grids, or says why there are none. */
static struct refusal arrange(struct rows *rows, const struct grid *grid, const struct lexer *in)
{
    const ttt_shape shape = in->dialect->shape;
    const bool has_doubts = in->dialect->input != GRIDS_ONLY;
    for (int i = 0; i < rows->count; i++) {
        if (rows->at[i].cells->odd_rows) /* then the lines may be out of step with the grids */
            return (struct refusal){WRONG_ROWS, 0};
    }
    if (is_tall(*rows, shape)) {
        const bool is_doubtful = has_doubts && may_be_boards(*rows, shape);
        *rows = shorten(*rows);
        return (struct refusal){is_doubtful ? TALL_OR_MOVES : NO_FAULT, 0};
    }

    const bool may_go_on = grid->count == LINES_HELD;
    if (may_go_on && rows->count > shape.rows)
        rows->count = (rows->count - 1) / shape.rows * shape.rows;
    if (rows->count % shape.rows)
        return (struct refusal){ROWS_LEFT_OVER, 0};
    const struct refusal refusal = check_dividers(*rows, shape);
    const unsigned long long grids = (unsigned long long)(rows->count / shape.rows);
    const bool is_counted = may_go_on ? grid->announced > grids : grid->announced == grids;
    return refusal.kind || is_counted || !has_doubts ? refusal : check_touching(*rows, shape);
}

/* Whether the rows would make whole grids without the first, and that is a heading. */
static bool starts_with_heading(struct rows rows, bool may_go_on, const struct context *c)
{
    const ttt_shape shape = c->in->dialect->shape;
    const struct rows below = {rows.at + 1, rows.count - 1};
    const bool has_spare_row = may_go_on || below.count % shape.rows == 0 ||
                               (is_tall(below, shape) && !is_empty(rows.at->cells));
    return has_spare_row && !is_tall(rows, shape) && is_heading(rows, may_go_on, c);
}

/* Rule 7, for a top row of strokes: ",," could be a blank row, and "|-|-|-|" Markdown's line. */
static enum fault_kind doubt_about_top(struct row top, bool is_under_heading,
                                       const struct context *c)
{
    const bool are_blanks_cells = c->layout.form == GRID && c->layout.alphabets == BLANKS;
    if (!top.cells->is_strokes || c->in->dialect->input == GRIDS_ONLY)
        return NO_FAULT;
    if (!c->row_above && is_blank(top.cells) && !are_blanks_cells)
        return GRID_OR_BLANK_ROWS;
    return is_under_heading && top.cells->style & FRAMED && !top.under_divider ? ROW_OR_DIVIDER
                                                                               : NO_FAULT;
}

bool grid_read(struct grid *grid, const struct context *c)
{
    find_rows(grid, c);
    if (!grid->all.count || grid->is_refused)
        return !grid->all.count && !grid->is_continued;
    const bool has_heading =
        !grid->is_continued && starts_with_heading(grid->all, grid->count == LINES_HELD, c);
    grid->unread = (struct rows){grid->all.at + has_heading, grid->all.count - has_heading};
    if (grid->unread.count)
        grid->refusal = (struct refusal){doubt_about_top(*grid->unread.at, has_heading, c), 0};
    if (grid->unread.count && !grid->refusal.kind)
        grid->refusal = arrange(&grid->unread, grid, c->in);
    return has_heading;
}

/* A run that was read early keeps the rows that are left over, as the start of its next part. */
static void empty_run(struct grid *grid)
{
    const bool goes_on = grid->count == LINES_HELD;
    const struct draft *end = run_lines + grid->count;
    const bool has_rows_left = goes_on && !grid->is_refused && grid->all.count &&
                               grid->unread.at < grid->all.at + grid->all.count;
    const struct draft *left = has_rows_left ? grid->unread.at->cells : end;
    memmove(run_lines, left, (size_t)(end - left) * sizeof *left);
    *grid = (struct grid){.count = (int)(end - left),
                          .announced = grid->announced,
                          .is_continued = goes_on,
                          .is_refused = goes_on && grid->is_refused};
}

bool grid_next(struct grid *grid, const struct lexer *in, struct draft *draft)
{
    const struct rows rows = grid->unread;
    if (!rows.count) {
        empty_run(grid);
        return false;
    }
    const struct refusal refusal = grid->refusal;
    const int height = refusal.kind ? rows.count : in->dialect->shape.rows;
    grid->unread = (struct rows){rows.at + height, rows.count - height};
    grid->announced -= grid->announced > 0;
    grid->is_refused = refusal.kind;
    draft_begin(draft, rows.at->cells->start);
    for (int i = 0; i < height; i++)
        draft_add_row(draft, in, rows.at[i].cells);
    draft_finish(draft, in);

    /* For WRONG_ROWS the draft says more. But the rows may be part of a board, or several. */
    if (refusal.kind && refusal.kind != WRONG_ROWS)
        draft->fault = (struct fault){refusal.kind,
                                      rows.at[refusal.row].cells->start,
                                      {in->dialect->shape.rows, height},
                                      {0}};
    if (draft->fault.kind == WRONG_SIZE &&
        (grid->may_be_part || (count_dividers(rows) && count_dividers(rows) < height - 1)))
        draft->fault.kind = WRONG_ROWS;
    return true;
}
