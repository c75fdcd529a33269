#include "input/records.h"

#include "input/comments.h"
#include "input/guess.h"
#include "input/tokens.h"

#include <stdlib.h>

static const char PADDING[] = " \t,;|";

static struct finding find_board(struct records *r, struct span text)
{
    return table_find(&r->table, r->in.dialect, text, &r->board);
}

/* Ends what earlier lines left open, because this line is not a row. */
static void end_block(struct records *r)
{
    if (r->holds_dashes)
        draft_deliver(&r->draft, &r->in, NO_LABEL);
    r->holds_dashes = r->after_row = false;
    grid_end(&r->grid, &r->in);
}

static void begin_line_record(struct records *r, struct span text)
{
    end_block(r);
    draft_begin(&r->draft, place_of(&r->in, trim(text).text));
}

/* ---- The forms ---- */

static void read_row(struct records *r, const struct cut *cut, int width)
{
    if (r->holds_dashes && cut && looks_blank(cut))
        end_block(r);
    r->holds_dashes = false;
    r->after_row = !cut || !looks_blank(cut) || r->grid.open;
    grid_add_row(&r->grid, &r->in, cut, width);
}

/* Within quotes, a doubled quote stands for one. */
static struct span unescape(struct records *r, const struct field *label)
{
    if (!label->quoted)
        return label->value;
    const char quote_sign = label->value.text[-1];
    size_t length = 0;
    for (size_t i = 0; i < label->value.length; i++) {
        r->label[length++] = label->value.text[i];
        i += label->value.text[i] == quote_sign;
    }
    return (struct span){r->label, length};
}

static void read_one_line(struct records *r, struct span text, const struct finding *finding)
{
    begin_line_record(r, text);
    struct field label = table_read(&r->table, &r->in, finding, &r->board, &r->draft);
    draft_deliver(&r->draft, &r->in, unescape(r, &label));
    r->grid.after_one_line = true;
}

/* A line like "---+---+---". Dashes that touch no grid may be the empty board instead. */
static bool read_rule(struct records *r, struct span text)
{
    const ttt_shape shape = r->in.dialect->shape;
    text = trim(text);
    if (!span_is_all(text, "-_=+|:* \t") || span_is_all(text, PADDING) ||
        (span_is_all(text, "-_ ") && text.length <= (size_t)shape.columns))
        return false;

    const bool has_dashes = span_has(text, '-');
    if (r->grid.open || (r->after_row && has_dashes) || *text.text == '|') {
        grid_add_rule(&r->grid);
        r->after_row = false;
        return true;
    }
    struct finding finding = find_board(r, text);
    if (finding.outcome == FOUND && !has_dashes)
        return false;
    begin_line_record(r, text);
    if (finding.outcome == FOUND)
        draft_add_cut(&r->draft, &r->in, &r->board);
    else if (span_is_all(text, "-") && r->in.has_records && !r->in.last_was_grid &&
             labs((long)text.length - cell_count(shape)) == 1)
        draft_fail_size(&r->draft, &r->in, 0, (long long)text.length);
    r->holds_dashes = r->draft.count || r->draft.faulty;
    return true;
}

/* ---- Lines that hold no board ---- */

static bool is_title(struct records *r, struct span text)
{
    const struct dialect *dialect = r->in.dialect;
    text = strip_end(text, PADDING);
    if (!titles_allowed(&r->in) || (r->grid.open && r->after_row && !*r->grid.count))
        return false;

    const bool is_row = cut_row(dialect, table_row_part(dialect, text), &r->row);
    if (span_is_all(trim(text), "0123456789") &&
        trim(text).length + 1 < (size_t)cell_count(dialect->shape))
        return !is_row || 2 * r->row.marks <= r->row.count;
    return !(is_row && is_plausible(&r->row)) && !guess_board(dialect, text).is_board &&
           find_board(r, text).outcome == NO_BOARD;
}

/* Whether a damaged line is one of a grid's rows, and not a record by itself. */
static bool is_damaged_row(const struct records *r, const struct cut *row, struct guess guess)
{
    const ttt_shape shape = r->in.dialect->shape;
    if (guess.has_rows && !row)
        return false;
    if (r->grid.open && r->after_row)
        return true;
    if (row && (is_plausible(row) || row->marks + 1 == row->count))
        return true;
    const bool among_lines = r->in.has_records && !r->in.last_was_grid;
    return guess.is_board && shape.rows > 1 &&
           (guess.cells <= shape.columns + 1 ||
            (!among_lines && abs(guess.cells - cell_count(shape)) > 1));
}

static void read_damaged(struct records *r, struct span text)
{
    const struct dialect *dialect = r->in.dialect;
    const struct finding finding = find_board(r, text);
    const struct span part = table_row_part(dialect, text);
    const struct cut *row = cut_row(dialect, part, &r->row) ? &r->row : NULL;
    if (finding.outcome > DAMAGED || (finding.outcome == DAMAGED && !(row && is_plausible(row)))) {
        read_one_line(r, text, &finding);
        return;
    }
    const struct guess guess = guess_board(dialect, part);
    if (is_damaged_row(r, row, guess)) {
        read_row(r, row, guess.cells);
        return;
    }
    begin_line_record(r, text);
    if (dialect->from)
        draft_fail(&r->draft, r->draft.start, "this line has no board where --columns says");
    if (guess.is_board)
        draft_fail_size(&r->draft, &r->in, guess.rows, guess.cells);
    draft_fail(&r->draft, r->draft.start, "%s is not a board", quote(trim(text)).text);
    draft_deliver(&r->draft, &r->in, NO_LABEL);
}

/* Blank lines, separators alone, code fences, and the code round an array that has its own lines.
 */
static bool is_filler(const struct records *r, struct span text)
{
    text = trim(text);
    if (span_is_all(text, PADDING)) { /* but as many empty fields as cells are the empty board */
        int fields = count_fields(split(r->in.line.text, main_separator(r->in.line.text)));
        return fields == 1 || fields != cell_count(r->in.dialect->shape) ||
               !is_mark(&r->in.dialect->marks, span_of("")) || r->table.spells_empty;
    }
    return span_starts(text, "```") || span_starts(text, "~~~") || span_is_all(text, ");") ||
           (is_one_of(span_end(text)[-1], "=(") && !span_has_any(text, "\t,;") &&
            !guess_board(r->in.dialect, text).is_board);
}

/* ---- Choosing between them ---- */

static void read_text(struct records *r, struct span text)
{
    const struct dialect *dialect = r->in.dialect;
    if (cut_row(dialect, table_row_part(dialect, text), &r->row) && is_clean(&r->row) &&
        text.length) {
        read_row(r, &r->row, 0);
        return;
    }
    if (read_rule(r, text))
        return;
    if (is_known_title(&r->in.titles, text) && r->in.has_records && !r->grid.open) {
        end_block(r);
        return;
    }

    const struct finding finding = find_board(r, text);
    const bool is_board = finding.outcome > DAMAGED;
    if (is_board && !finding.blank) {
        read_one_line(r, text, &finding);
    } else if (is_filler(r, text)) {
        end_block(r);
    } else if (!span_is_all(text, PADDING) && is_title(r, text)) {
        end_block(r);
        add_title(&r->in.titles, text);
        r->grid.expects_gap = is_one_of(span_end(text)[-1], "\t,;");
    } else {
        read_damaged(r, text);
    }
}

/* The line without its comment, unless that is the first field of a table's row, or hides one. */
static struct span choose_text(struct records *r, struct span line)
{
    const struct span text = without_comment(&r->in.dialect->marks, line);
    const struct span comment = span_after(line, text.length);
    if (!comment.length || !may_be_field(comment) || find_board(r, text).outcome == FOUND)
        return text;

    const struct finding finding = find_board(r, line);
    if (finding.outcome != NO_BOARD)
        return finding.layout.start > 0 || trim(text).length ? line : text;
    const char *second = memchr(comment.text, main_separator(line), comment.length);
    const bool is_damaged =
        second && *second != ' ' && !span_has(span_between(comment.text, second), ' ') &&
        guess_board(r->in.dialect, span_between(second + 1, span_end(line))).has_rows;
    return is_damaged ? line : text;
}

/* Where the line's array begins, unless it is only part of a label. */
static const char *choose_array(struct records *r, struct span text)
{
    const char *array = find_array(&r->in.dialect->marks, text);
    return array && find_board(r, span_between(text.text, array)).outcome == NO_BOARD ? array
                                                                                      : NULL;
}

struct span records_read(struct records *r, const struct line *line)
{
    struct reading *in = &r->in;
    const struct span nothing = span_after(line->text, line->text.length);
    enter_line(in, line);
    if (line->offset)
        return r->in_long_array ? brackets_read(&r->brackets, in, line->text) : nothing;

    r->has_text = r->has_text || trim(line->text).length;
    const struct span text = choose_text(r, line->text);
    const bool is_comment = text.length < line->text.length && !trim(text).length;
    if (brackets_are_open(&r->brackets) && !is_comment &&
        brackets_are_cut_short(&r->brackets, text, find_board(r, text).outcome == FOUND))
        brackets_end(&r->brackets, in);

    const char *array = brackets_are_open(&r->brackets) ? line->text.text : choose_array(r, text);
    r->in_long_array = array != NULL;
    if (array) {
        end_block(r);
        return brackets_read(&r->brackets, in, span_between(array, span_end(line->text)));
    }
    if (line->unfinished && text.length == line->text.length) {
        end_block(r);
        deliver_error(in, place_of(in, text.text), TOO_LONG);
    } else if (!is_comment) {
        read_text(r, text);
    }
    return nothing;
}

void records_end(struct records *r)
{
    struct reading *in = &r->in;
    brackets_end(&r->brackets, in);
    end_block(r);
    if (!in->has_records && (r->has_text || in->is_argument))
        deliver_error(in, (struct place){in->source, 1, 1}, "there is no board in it");
}

bool records_are_settled(const struct records *r)
{
    return r->grid.after_one_line && !r->grid.open;
}
