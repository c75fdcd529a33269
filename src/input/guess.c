#include "input/guess.h"

#include "input/fields.h"

struct census {
    int cells, marks;
};

static void count_cell(const struct dialect *dialect, struct span cell, struct census *census)
{
    census->cells++;
    census->marks += is_mark(&dialect->marks, cell);
}

static struct census count_side_by_side(const struct dialect *dialect, struct span text)
{
    struct census census = {0};
    while (text.length)
        count_cell(dialect, take_cell(&dialect->marks, &text), &census);
    return census;
}

/* Takes the text as rows between separators, if that leaves at least two cells in each. */
static bool guess_rows(const struct dialect *dialect, struct span text, char separator,
                       struct guess *guess)
{
    struct guess rows = {.has_rows = true};
    int marks = 0;
    int width = 0;
    bool even = true;
    struct fields fields = split(text, separator);
    for (struct field field; next_field(&fields, &field); rows.rows++) {
        struct census row = count_side_by_side(dialect, field.value);
        if (row.cells < 2 || is_mark(&dialect->marks, field.value) || span_has(field.value, ' '))
            return false;
        even = even && (!width || row.cells == width);
        width = row.cells;
        rows.cells += row.cells;
        marks += row.marks;
    }
    if (rows.rows < 2 || 4 * marks < 3 * rows.cells)
        return false;
    *guess = (struct guess){true, even ? rows.rows : 0, even ? width : rows.cells, true};
    return true;
}

static struct guess guess_word(const struct dialect *dialect, struct span text)
{
    struct guess guess;
    for (const char *separator = "/|-,;\t "; *separator; separator++) {
        if (guess_rows(dialect, text, *separator, &guess))
            return guess;
    }
    struct census census = count_side_by_side(dialect, text);
    return (struct guess){2 * census.marks > census.cells && !span_has_any(text, " \t,;|"), 0,
                          census.cells, false};
}

/* "2021-10-12" is all marks and dashes, but belongs in a title. */
static bool is_date(struct span text)
{
    return text.length >= 10 && span_starts(text, "20") && text.text[4] == '-' &&
           text.text[7] == '-' && (text.length == 10 || is_one_of(text.text[10], " T"));
}

/* Whether there is about a board's worth of marks of one family, and little else. */
static bool is_mostly_marks(const struct dialect *dialect, struct span text)
{
    int letters = 0;
    int digits = 0;
    int others = 0;
    int dashes = 0;
    const bool is_prose = span_has(text, ' '); /* in which dashes are more likely ornament */
    bool played = false;
    while (text.length) {
        const struct span cell = take_cell(&dialect->marks, &text);
        const struct mark mark = read_mark(&dialect->marks, cell);
        dashes += *cell.text == '-';
        if (is_one_of(*cell.text, " \t,;|/-\"'[]"))
            continue;
        ++*(mark.cell == NO_MARK ? &others : mark.family == '1' ? &digits : &letters);
        played = played || mark.cell > TTT_EMPTY;
    }
    const int marks = (letters > digits ? letters : digits) + (is_prose ? 0 : dashes);
    others += letters > digits ? digits : letters;
    return played && 3 * marks >= 2 * cell_count(dialect->shape) && marks >= others;
}

struct guess guess_board(const struct dialect *dialect, struct span text)
{
    remove_frame(&text);
    struct guess whole = guess_word(dialect, trim(text));
    if (whole.is_board && !is_date(trim(text)))
        return whole;

    /* Either the fields are cells, or one of them is nearly all of a board. */
    struct census census = {0};
    bool has_ink = false;
    bool has_date = false;
    struct fields fields = split(text, main_separator(text));
    for (struct field field; next_field(&fields, &field);) {
        count_cell(dialect, field.value, &census);
        has_ink = has_ink || (field.value.length && is_mark(&dialect->marks, field.value));
        has_date = has_date || is_date(field.value);
        if (!has_date && is_mostly_marks(dialect, field.value) &&
            guess_word(dialect, field.value).is_board)
            return guess_word(dialect, field.value);
    }
    const bool is_board = (has_ink && 2 * census.marks > census.cells) ||
                          (!has_date && is_mostly_marks(dialect, text));
    return (struct guess){is_board, 0, census.cells > 1 ? census.cells : whole.cells, false};
}
