#include "input/classify.h"

#include "input/array.h"

static const char PADDING[] = " \t,;|";

static bool holds_board(struct reading *l, struct span tokens)
{
    l->finding = table_find(&l->context->table, l->in, tokens, l->board);
    return l->finding.outcome != MISSED && l->board->blanks < l->board->count;
}

/* ---- Comments ---- */

static bool is_sign(const struct lexer *in, struct span rest, const char *signs)
{
    return span_starts(rest, "//") ||
           (rest.length && is_one_of(*rest.text, signs) && !alphabets_of(in, *rest.text));
}

/* "#N/A", "#REF!" or "#NAME?" */
static bool is_sheet_error(struct span line)
{
    const struct span rest = strip_start(line, "#ABCDEFGHIJKLMNOPQRSTUVWXYZ/0");
    return span_starts(line, "#N/A") || (span_starts(line, "#") && rest.text > line.text + 3 &&
                                         rest.length && is_one_of(*rest.text, "!?"));
}

/* The tokens up to a comment sign outside quotes. If `surely`, not one as in "#1" or "C#". */
static struct span before_sign(const struct lexer *in, struct span tokens, bool surely)
{
    char before = ' ';
    for (struct span rest = tokens; rest.length;) {
        const struct span after =
            is_sign(in, rest, "#") ? strip_start(rest, "#/") : span_after(rest, 1);
        if (is_sign(in, rest, "#") &&
            (!surely || (strip_start(after, " \t").length ? *after.text == ' ' : before == ' ') ||
             (before == ' ' && *rest.text == '/')))
            return span_between(tokens.text, rest.text);
        const char *closed = is_one_of(before, PADDING) ? after_quotes(rest) : NULL;
        before = *rest.text;
        rest = closed ? span_between(closed, span_end(rest)) : after;
    }
    return tokens;
}

/* Whether a line that starts with a sign is a table's row all the same, whole or damaged. */
static bool is_signed_row(struct reading *l, struct span line)
{
    const struct layout *last = &l->context->table.last;
    const struct span unsigned_line = strip_start(line, "#%@");
    if (!line.length || span_starts(unsigned_line, " "))
        return false;
    if (is_sheet_error(line) || holds_board(l, line))
        return true;
    const bool is_near = l->finding.layout.fields > 1 && l->board->played &&
                         l->board->marks + 2 >= cell_count(l->shape);
    const bool has_fields =
        last->fields > 1 && count_fields(split(line, last->separator)) == last->fields;
    return (is_near || has_fields) && span_has_any(line, "\t,;|") && !span_has(line, '{') &&
           !holds_board(l, unsigned_line);
}

static struct span without_comment(struct reading *l)
{
    const struct span line = trim(l->in->tokens);
    const struct span longer = before_sign(l->in, l->in->tokens, true);
    const struct span shorter = before_sign(l->in, longer, false);
    if (span_starts(line, "/*") && span_starts(span_after(line, line.length - 2), "*/"))
        return span_between(line.text, line.text);
    if (is_sign(l->in, line, "#%@"))
        return is_signed_row(l, trim(longer)) ? longer : span_between(line.text, line.text);
    if (shorter.length == longer.length || is_sheet_error(span_after(longer, shorter.length)))
        return longer;
    if (!holds_board(l, longer))
        return shorter;
    return l->finding.layout.separator != ' ' || !holds_board(l, shorter) ? longer : shorter;
}

/* ---- Arrays and rows ---- */

/* Where the line's array begins, unless it is only part of a label beside a board. */
static const char *choose_array(struct reading *l)
{
    const char *array = find_array(l->in, l->tokens);
    if (!array || array == l->trimmed.text)
        return array;
    const char *after = span_end(l->tokens);
    while (after > array && !is_one_of(after[-1], "]})"))
        after--;
    const bool in_table =
        holds_board(l, span_between(l->tokens.text, array)) ||
        (after > array && holds_board(l, span_between(after, span_end(l->tokens))));
    return in_table ? NULL : array;
}

/* How many of a row's cells are neither a mark nor the number of a cell. */
static int count_flaws(const struct reading *l, const struct draft *row)
{
    int flaws = row->count - row->marks;
    if (row->blanks == row->count && row->style & BARRED)
        return 0; /* as above and below a tall row's marks */
    for (int i = 0; flaws && i < row->count && i < MAX_CELLS && !l->in->dialect->marks->text; i++)
        flaws -= number_in(row->symbols[i]) > TTT_O &&
                 number_in(row->symbols[i]) <= cell_count(l->shape);
    return flaws;
}

/* Cuts the row that starts at field `from`, and returns the field beside it. */
static struct span cut_row_from(const struct reading *l, int from, struct draft *row)
{
    const int to = from + l->shape.columns - 1;
    struct fields fields = split(l->tokens, first_separator(l->tokens, "\t;,| "));
    struct span part = l->tokens;
    struct span edge = {part.text, 0};
    int count = 0;
    for (struct field field; count <= to && next_field(&fields, &field);) {
        part.text = ++count == from ? field.raw.text : part.text;
        part = count == to ? span_between(part.text, span_end(field.raw)) : part;
        edge = count == (from > 1 ? from - 1 : to + 1) ? field.value : edge;
    }
    if (count < to) { /* in "1  X | O | X" and "1 XOX", the edge is the first word */
        const char *space = memchr(l->trimmed.text, ' ', l->trimmed.length);
        const bool has_edge =
            from == 2 && space && (fields.separator != ' ' || count == 2) && space[1] != '|';
        edge = span_between(l->trimmed.text, has_edge ? space : l->trimmed.text);
        part = has_edge ? span_between(space + 1, span_end(l->tokens)) : l->tokens;
    }
    draft_begin(row, place_of(l->in, l->tokens.text));
    cut_row(l->in, part, row);
    row->style |= from > 1 && !edge.length ? NO_EDGE : 0;
    return edge;
}

/* Whether it has a number or letter at its edge. If so, notes the --columns that leave that out. */
static bool find_edge(const struct reading *l)
{
    static const int starts[] = {2, 3, 1, 0}; /* after the edge, after a frame too, or before it */
    struct draft cells;
    for (const int *from = starts; *from && !l->row->from && !l->in->dialect->from; from++) {
        const int symbol = symbol_of(strip_end(cut_row_from(l, *from, &cells), ":.)"));
        l->row->edge = number_in(symbol) >= 0 ? number_in(symbol) : symbol;
        const bool is_row = !cells.odd_rows && cells.alphabets &&
                            (cells.blanks < cells.count || cells.style & BARRED);
        if (is_row && symbol > ' ' && mark_of(l->in, symbol).alphabets != LETTERS)
            l->row->from = *from;
    }
    return l->row->from;
}

/* ---- A damaged board, or a title? ---- */

/* Whether cells were meant as such: most are marks, or they repeat two or three symbols. */
static bool is_plausible(const struct draft *draft, int wanted)
{
    short seen[4];
    int distinct = 0;
    for (int i = 0; i < draft->count && i < wanted; i++) {
        int j = 0;
        while (j < distinct && seen[j] != draft->symbols[i])
            j++;
        if (j == distinct && distinct < 4)
            seen[distinct++] = draft->symbols[i];
    }
    /* "== Title ==" and "Title,1,,,,," repeat symbols too, but one of them is a word. */
    for (int j = 0; j < distinct; j++) {
        if (seen[j] < 0 && (wanted <= 3 || 2 * draft->blanks > wanted))
            return draft->count == wanted && draft->played > 1;
    }
    const int enough =
        draft->rows > 1 ? 2 * wanted / 3 : wanted / 2; /* "c00,c01,c02" is a header */
    return draft->count == wanted && (draft->marks > enough || (distinct < 4 && distinct < wanted));
}

/* "2021-10-12" is all marks and dashes, but belongs in a title. */
static bool is_date(struct span word)
{
    return word.length >= 10 && span_starts(word, "20") && word.text[4] == '-' &&
           word.text[7] == '-' && (word.length == 10 || word.text[10] == 'T');
}

/* Whether its words are nearly all marks, or some of them have most of a board's. */
static bool is_mostly_marks(const struct lexer *in, struct span tokens)
{
    static const char BETWEEN[] = " \t,;|\"'[]";
    const int most_cells = (2 * cell_count(in->dialect->shape) + 2) / 3;
    int marks = 0;
    int others = 0;
    while ((tokens = strip_start(tokens, BETWEEN)).length) {
        int counts[3] = {0}; /* of other characters, digits and letters */
        const char *start = tokens.text;
        for (; tokens.length && !is_one_of(*tokens.text, BETWEEN); tokens = span_after(tokens, 1)) {
            const unsigned alphabets = alphabets_of(in, *tokens.text);
            if (*tokens.text != '/' && (*tokens.text != '-' || counts[2]))
                counts[!alphabets ? 0 : alphabets == DIGITS ? 1 : 2]++;
        }
        const int length = counts[0] + counts[1] + counts[2];
        const int own = counts[1] > counts[2] ? counts[1] : counts[2];
        if (is_date(span_between(start, tokens.text)))
            return false;
        if (own >= most_cells && 2 * own > length)
            return true;
        marks += 3 * own > 2 * length ? own : 0;
        others += 3 * own > 2 * length ? length - own : length;
    }
    return marks > 2 * others || (marks >= most_cells && marks >= others);
}

/* Whether a spreadsheet may have dropped the zeros before a board in this line. */
static bool is_number_under_header(const struct reading *l)
{
    const struct draft *board = l->board;
    const bool is_year = board->count == 4 && board->symbols[0] == '2' && board->symbols[1] == '0';
    const bool is_field = l->finding.layout.fields == l->context->table.named &&
                          board->marks == board->count && !is_year;
    return l->context->titles && is_short_number(board, l->shape) &&
           (!l->finding.label.value.length || (is_field && l->finding.layout.separator != ' '));
}

static uint64_t hash(struct span tokens)
{
    uint64_t sum = 0xCBF29CE484222325; /* FNV-1a */
    for (size_t i = 0; i < tokens.length; i++)
        sum = (sum ^ (unsigned char)tokens.text[i]) * 0x100000001B3;
    return sum;
}

void remember_title(struct context *c, struct span tokens)
{
    const char separator = first_separator(tokens, "\t;,|");
    c->title_hashes[c->titles++ % TITLES_KNOWN] = hash(trim(tokens));
    c->table.named = count_fields(split(strip_end(tokens, PADDING), separator));
}

static bool is_known_title(const struct context *c, struct span tokens)
{
    const uint64_t wanted = c->titles && c->history.last != NO_RECORD ? hash(trim(tokens)) : 0;
    for (size_t i = 0; wanted && i < c->titles && i < TITLES_KNOWN; i++) {
        if (c->title_hashes[i] == wanted)
            return true;
    }
    return false;
}

/* A code fence, or code round an array. */
static bool is_code(struct span line)
{
    return span_starts(line, "```") || span_starts(line, "~~~") || span_is_all(line, ");") ||
           (is_one_of(span_end(line)[-1], "=(") && !span_has_any(line, "\t,;|/"));
}

/* For a line that is neither a board nor a sound row. */
static enum line_kind classify_damaged(struct reading *l)
{
    const struct context *c = l->context;
    const struct span line = l->trimmed;
    struct draft *row = &l->row->cells;
    const int size = cell_count(l->shape);
    if (!c->wants_row && c->history.last != GRID_RECORD && is_number_under_header(l))
        return ONE_LINE;

    /* The one test. A line is no title if it has the shape of a row or a board, or its marks. */
    const bool is_padded = l->finding.label.value.length && l->board->played < 2 &&
                           is_one_of(span_end(line)[-1], ",;");
    const bool has_marks = is_mostly_marks(l->in, line);
    const bool is_whole = (is_plausible(l->board, size) && !is_padded) ||
                          (has_marks && l->board->marks + 1 >= size &&
                           (l->board->rows > 1 || !(row->style & SEPARATED)));
    const bool has_edge =
        !is_whole && l->shape.rows > 1 && row->count <= l->shape.columns + 2 && find_edge(l);
    const bool is_damaged = is_whole || has_marks || has_edge ||
                            is_plausible(row, l->shape.columns) || is_sheet_error(line);
    if (is_code(line) && !has_marks && !(c->wants_row && is_damaged))
        return BLANK;
    if (!is_damaged && c->allows_titles && !c->wants_row)
        return TITLE;

    const bool has_row_shape =
        !row->odd_rows && (count_flaws(l, row) < 2 ||
                           (row->style & BARRED && (!is_whole || 2 * l->board->blanks > size)));
    const bool among_lines = c->history.last != NO_RECORD && c->history.last != GRID_RECORD;
    const bool may_be_row =
        c->wants_row ||
        (is_damaged && (!among_lines || (row->marks && row->count <= l->shape.columns + 1)));
    const bool is_row = l->in->dialect->input != LINES_ONLY &&
                        (has_row_shape || (may_be_row && !is_whole && l->shape.rows > 1));
    l->row->is_stray = !is_damaged && !has_row_shape && !(row->style & BARRED);
    if (!is_damaged && !(is_row && has_row_shape))
        draft_reject(is_row ? row : l->board, l->in, line);
    return is_row ? GRID_ROW : ONE_LINE;
}

/* Empty fields beside some text: an empty board with a label, or a remark that is padded out. */
static enum line_kind classify_blank_run(struct reading *l)
{
    const struct context *c = l->context;
    const struct span text = strip_end(l->trimmed, PADDING);
    const bool is_index =
        mark_of(l->in, symbol_of(text)).alphabets || (c->titles && number_in(symbol_of(text)) >= 0);
    if (c->allows_titles && !is_index &&
        count_fields(split(text, l->finding.layout.separator)) <= l->board->count)
        return TITLE;
    if (c->history.alphabets && !(c->history.alphabets & BLANKS)) {
        l->finding.outcome = MISSED;
        draft_reject(l->board, l->in, l->trimmed);
    }
    return ONE_LINE;
}

/* Whether it is drawn with strokes alone; or, where a grid has room for a rule, all but one. */
static bool is_strokes(const struct reading *l)
{
    const struct span line = l->trimmed;
    const struct span core = strip_end(strip_start(line, "-_=+|:* \t"), "-_=+|:* \t");
    if (span_is_all(line, PADDING) ||
        (span_is_all(line, "-_ ") && line.length < (size_t)l->shape.columns))
        return false;
    return !core.length ||
           (core.length == 1 && l->context->by_grid && line.length > (size_t)l->shape.columns + 1 &&
            !span_has_any(line, "xXoO "));
}

static enum line_kind classify_by_board(struct reading *l)
{
    const bool has_board = holds_board(l, l->tokens);
    const bool is_blank = !has_board && l->finding.outcome != MISSED;
    const struct layout *layout = &l->finding.layout;
    if (l->finding.outcome != MISSED && l->in->dialect->input == GRIDS_ONLY) {
        l->finding.outcome = MISSED;
        draft_fail(l->board, (struct fault){.kind = NOT_A_GRID, .at = l->board->start});
    }
    if (is_strokes(l))
        return BARE;
    if (is_blank && layout->width < cell_count(l->shape) && span_has_any(l->trimmed, "\"'/"))
        return ONE_LINE; /* its spaces are meant */
    if (span_is_all(l->trimmed, " \t,;|\"") &&
        !(l->context->wants_row && span_has(l->trimmed, '|')))
        return is_blank && layout->fields == layout->width ? BARE : BLANK;
    return has_board ? ONE_LINE : is_blank ? classify_blank_run(l) : classify_damaged(l);
}

/*
 * A line of text is the first of these that fits it. docs/input.md has the same list.
 *
 *     1. a comment
 *     2. the start of an array
 *     3. a count of boards, at the top
 *     4. a row of a grid: a mark for each column
 *     5. strokes or separators alone: a rule, a blank line, or perhaps the empty board
 *     6. a board, alone or in a table's row
 *     7. a title: text before the first board, unless it looks like a damaged board; or the
 *        same title again
 *     8. a damaged row or board
 */
enum line_kind classify(struct reading *l)
{
    const struct lexer *in = l->in;
    const struct context *c = l->context;
    const struct dialect *dialect = in->dialect;
    const ttt_shape shape = l->shape = dialect->shape;
    l->tokens = in->has & HAS_COMMENT_SIGN ? without_comment(l) : in->tokens;
    l->trimmed = trim(l->tokens);
    const bool has_comment = l->tokens.length < in->tokens.length;
    if (has_comment ? !l->trimmed.length : !l->tokens.length)
        return has_comment ? COMMENT : BLANK;
    l->array = in->has & HAS_BRACKET ? choose_array(l) : NULL;
    if (l->array)
        return ARRAY;
    if (in->line.unfinished && !has_comment) {
        l->finding = (struct finding){.outcome = REFUSED};
        draft_begin(l->board, place_of(in, l->tokens.text));
        draft_fail(l->board, (struct fault){.kind = TOO_LONG, .at = l->board->start});
        return ONE_LINE;
    }

    struct draft *row = &l->row->cells;
    l->row->from = l->row->is_stray = 0;
    if (dialect->from && dialect->to - dialect->from + 1 == shape.columns && shape.rows > 1) {
        cut_row_from(l, dialect->from, row);
    } else {
        draft_begin(row, place_of(in, l->tokens.text));
        cut_row(in, l->tokens, row);
    }
    const bool is_number =
        (c->allows_titles || c->after_number) && !c->wants_row && is_short_number(row, shape);
    if (is_number && c->allows_titles && !c->titles && row->symbols[0] != '0' &&
        row->count + 1 < cell_count(shape) && (row->odd_rows || 2 * row->marks <= row->count))
        return TITLE;
    l->row->is_sound = !row->odd_rows && !count_flaws(l, row);
    if (l->row->is_sound && !row->alphabets)
        find_edge(l);
    if (l->row->is_sound && !(is_number && c->after_number && c->titles) &&
        (dialect->input != LINES_ONLY || shape.rows == 1))
        return GRID_ROW;
    if (c->by_grid && (c->wants_row || row->style & BARRED || span_has_any(l->trimmed, "-=")) &&
        is_strokes(l))
        return RULE;
    return is_known_title(c, l->tokens) ? TITLE : classify_by_board(l);
}
