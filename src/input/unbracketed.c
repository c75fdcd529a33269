#include "input/unbracketed.h"

#include "input/guess.h"

#include <stdlib.h>

static const char PADDING[] = " \t,;|";

struct finding find_board(struct unbracketed *u, struct span text)
{
    return table_find(&u->table, u->in->dialect, text, &u->board);
}

void end_block(struct unbracketed *u)
{
    if (u->holds_dashes)
        draft_deliver(&u->draft, u->in, NO_LABEL);
    u->holds_dashes = u->after_row = false;
    grid_end(&u->grid, u->in);
}

static void begin_line_record(struct unbracketed *u, struct span text)
{
    end_block(u);
    draft_begin(&u->draft, place_of(u->in, trim(text).text));
}

/* ---- The forms ---- */

static void read_row(struct unbracketed *u, const struct cut *cut, int width)
{
    if (u->holds_dashes && cut && looks_blank(cut))
        end_block(u);
    u->holds_dashes = false;
    u->after_row = !cut || !looks_blank(cut) || u->grid.open;
    grid_add_row(&u->grid, u->in, cut, width);
}

/* Within quotes, a doubled quote stands for one. */
static struct span unescape(struct unbracketed *u, const struct field *label)
{
    if (!label->quoted)
        return label->value;
    const char quote_sign = label->value.text[-1];
    size_t length = 0;
    for (size_t i = 0; i < label->value.length; i++) {
        u->label[length++] = label->value.text[i];
        i += label->value.text[i] == quote_sign;
    }
    return (struct span){u->label, length};
}

static void read_one_line(struct unbracketed *u, struct span text, const struct finding *finding)
{
    begin_line_record(u, text);
    struct field label = table_read(&u->table, u->in, finding, &u->board, &u->draft);
    draft_deliver(&u->draft, u->in, unescape(u, &label));
    u->grid.after_one_line = true;
}

/* A line like "---+---+---". Dashes that touch no grid may be the empty board instead. */
static bool read_rule(struct unbracketed *u, struct span text)
{
    const ttt_shape shape = u->in->dialect->shape;
    text = trim(text);
    if (!span_is_all(text, "-_=+|:* \t") || span_is_all(text, PADDING) ||
        (span_is_all(text, "-_ ") && text.length <= (size_t)shape.columns))
        return false;

    const bool has_dashes = span_has(text, '-');
    const struct finding finding = find_board(u, text);
    if (u->grid.open || (u->after_row && has_dashes) ||
        (*text.text == '|' && finding.kind != RUN_OF_CELLS)) {
        grid_add_rule(&u->grid);
        u->after_row = false;
        return true;
    }
    if (finding.outcome == FOUND && !has_dashes)
        return false;
    begin_line_record(u, text);
    if (finding.outcome == FOUND)
        draft_add_cut(&u->draft, u->in, &u->board);
    else if (span_is_all(text, "-") && u->in->has_records && !u->in->last_was_grid &&
             labs((long)text.length - cell_count(shape)) == 1)
        draft_fail_size(&u->draft, u->in, 0, (long long)text.length);
    u->holds_dashes = u->draft.count || u->draft.faulty;
    return true;
}

/* ---- Lines that hold no board ---- */

static bool is_title(struct unbracketed *u, struct span text)
{
    const struct dialect *dialect = u->in->dialect;
    text = strip_end(text, PADDING);
    if (!titles_allowed(u->in) || (u->grid.open && u->after_row && !*u->grid.count))
        return false;

    const bool fits_row = cut_row(dialect, table_row_part(dialect, text), &u->row);
    const struct span count = trim(text);
    if (span_is_all(count, "0123456789") && !span_starts(count, "0") &&
        count.length + 1 < (size_t)cell_count(dialect->shape))
        return !fits_row || 2 * u->row.marks <= u->row.count;
    return !(fits_row && is_plausible(&u->row)) && !guess_board(dialect, text).is_board &&
           find_board(u, text).outcome == NO_BOARD;
}

/* Whether a damaged line is one of a grid's rows, and not a record by itself. */
static bool is_damaged_row(const struct unbracketed *u, const struct cut *row, struct guess guess)
{
    const ttt_shape shape = u->in->dialect->shape;
    if (guess.has_rows && !row)
        return false;
    if (u->grid.open && u->after_row)
        return true;
    if (row && (is_plausible(row) || row->marks + 1 == row->count))
        return true;
    const bool among_lines = u->in->has_records && !u->in->last_was_grid;
    return guess.is_board && shape.rows > 1 &&
           (guess.cells <= shape.columns + 1 ||
            (!among_lines && abs(guess.cells - cell_count(shape)) > 1 &&
             !square_side(guess.cells)));
}

static void read_damaged(struct unbracketed *u, struct span text)
{
    const struct dialect *dialect = u->in->dialect;
    const struct finding finding = find_board(u, text);
    const struct span part = table_row_part(dialect, text);
    const struct cut *row = cut_row(dialect, part, &u->row) ? &u->row : NULL;
    if (finding.outcome > DAMAGED || (finding.outcome == DAMAGED && !(row && is_plausible(row)))) {
        read_one_line(u, text, &finding);
        return;
    }
    const struct guess guess = guess_board(dialect, part);
    if (is_damaged_row(u, row, guess)) {
        read_row(u, row, guess.cells);
        return;
    }
    begin_line_record(u, text);
    if (dialect->from)
        draft_fail(&u->draft, u->draft.start, "this line has no board where --columns says");
    if (guess.is_board)
        draft_fail_size(&u->draft, u->in, guess.rows, guess.cells);
    if (span_has(text, '"') &&
        !after_quotes(span_between(memchr(text.text, '"', text.length), span_end(text))))
        draft_fail(&u->draft, u->draft.start,
                   "a quote is unmatched; a field must end on its own line");
    draft_fail(&u->draft, u->draft.start, "%s is not a board", quote(trim(text)).text);
    draft_deliver(&u->draft, u->in, NO_LABEL);
}

static bool is_only_separators(struct span text)
{
    return span_is_all(text, " \t,;|\"");
}

/* Blank lines, separators alone, code fences, and lines of code round an array. */
static bool is_filler(const struct unbracketed *u, struct span text)
{
    text = trim(text);
    if (is_only_separators(text)) { /* but as many empty fields as cells are the empty board */
        const int fields = count_fields(split(u->in->line.text, main_separator(u->in->line.text)));
        return fields == 1 || fields != cell_count(u->in->dialect->shape) ||
               !is_mark(&u->in->dialect->marks, span_of("")) || u->table.of_cells.fields > fields;
    }
    return span_starts(text, "```") || span_starts(text, "~~~") || span_is_all(text, ");") ||
           (is_one_of(span_end(text)[-1], "=(") && !span_has_any(text, "\t,;") &&
            !guess_board(u->in->dialect, text).is_board);
}

/* ---- Choosing between them ---- */

void read_unbracketed(struct unbracketed *u, struct span text)
{
    const struct dialect *dialect = u->in->dialect;
    if (cut_row(dialect, table_row_part(dialect, text), &u->row) && is_clean(&u->row) &&
        text.length) {
        read_row(u, &u->row, 0);
        return;
    }
    if (read_rule(u, text))
        return;
    if (is_known_title(&u->in->titles, text) && u->in->has_records && !u->grid.open) {
        end_block(u);
        return;
    }

    const struct finding finding = find_board(u, text);
    if (finding.outcome > DAMAGED && !finding.blank) {
        read_one_line(u, text, &finding);
    } else if (is_filler(u, text)) {
        end_block(u);
    } else if (!is_only_separators(text) && is_title(u, text)) {
        end_block(u);
        add_title(&u->in->titles, text);
        u->grid.expects_gap = is_one_of(span_end(text)[-1], "\t,;");
    } else {
        read_damaged(u, text);
    }
}
