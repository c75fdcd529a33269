#include "input/guess.h"

#include "input/fields.h"

struct census {
    int cells, marks, played; /* `played` counts X and O */
};

static void count_cell(const struct dialect *dialect, struct span cell, struct census *census)
{
    int value = read_mark(&dialect->marks, cell).cell;
    census->cells++;
    census->marks += value != NO_MARK;
    census->played += value > TTT_EMPTY;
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

struct guess guess_board(const struct dialect *dialect, struct span text)
{
    remove_frame(&text);
    struct guess whole = guess_word(dialect, trim(text));
    if (whole.is_board)
        return whole;

    /* Either the fields are cells, or one of them is nearly as long as a board. */
    struct census census = {0};
    bool has_ink = false;
    struct fields fields = split(text, main_separator(text));
    for (struct field field; next_field(&fields, &field);) {
        count_cell(dialect, field.value, &census);
        has_ink = has_ink || (field.value.length && is_mark(&dialect->marks, field.value));
        if (field.value.length + 1 < (size_t)cell_count(dialect->shape))
            continue;
        struct guess word = guess_word(dialect, field.value);
        struct census letters = count_side_by_side(dialect, field.value);
        if (word.is_board && letters.played &&
            letters.marks + 1 >= word.cells * (word.rows ? word.rows : 1))
            return word;
    }
    return (struct guess){has_ink && 2 * census.marks > census.cells, 0,
                          census.cells > 1 ? census.cells : whole.cells, false};
}
