#include "input/survey.h"

/* The longest run of cells that ends at the latest field and could be part of one board. */
struct run {
    int start;
    char family, spelling;
    int last_empty, last_blank, last_ink;
};

static void add_fit(struct fits *fits, int start)
{
    if (!fits->count++)
        fits->first = start;
}

static void extend_run(struct run *run, int index, struct mark mark)
{
    if (mark.cell == NO_MARK)
        run->start = index + 1;
    else if (mark.family != run->family)
        run->start = index;
    else if (mark.spelling && mark.spelling != run->spelling && run->start <= run->last_empty)
        run->start = run->last_empty + 1;

    run->family = mark.family;
    if (mark.spelling) {
        run->spelling = mark.spelling;
        run->last_empty = index;
    }
    *(mark.spelling == ' ' ? &run->last_blank : &run->last_ink) = index;
}

static void survey_cells(const struct dialect *dialect, struct fields fields, struct survey *survey)
{
    const int size = cell_count(dialect->shape);
    struct run run = {.last_empty = -1, .last_blank = -1, .last_ink = -1};
    struct fields behind = fields; /* trails by a board's length */
    int marks = 0;
    int most = 0;
    struct field field;
    for (int i = 0; next_field(&fields, &field); i++) {
        const int start = i + 1 - size;
        const struct mark mark = read_mark(&dialect->marks, field.value);

        /* Trailing commas: the first run wins if it has no empty field and one follows it. */
        if (survey->cells.count == 1 && survey->cells.first == start - 1 &&
            run.last_blank < start - 1 && !field.value.length)
            return;

        extend_run(&run, i, mark);
        if (start >= run.start)
            add_fit(run.last_ink < start ? &survey->blanks : &survey->cells, start);

        marks += mark.cell != NO_MARK;
        if (start > 0 && next_field(&behind, &field))
            marks -= is_mark(&dialect->marks, field.value);
        if (start >= 0 && marks > most) {
            most = marks;
            survey->most_marks = start;
        }
    }
}

struct survey survey_fields(const struct dialect *dialect, struct fields fields,
                            struct cut *scratch)
{
    struct survey survey = {.damaged_field = -1};
    survey_cells(dialect, fields, &survey);

    /* On a board one cell wide or high, rows are cells or boards, and are found as those. */
    const ttt_shape shape = dialect->shape;
    const bool has_rows = shape.rows > 1 && shape.columns > 1;
    int rows = 0;
    for (struct field field; next_field(&fields, &field); survey.fields++) {
        if (trim(field.value).length && is_mark(&dialect->marks, field.value)) {
            rows = 0;
            continue;
        }
        rows = has_rows && is_row(dialect, &field) ? rows + 1 : 0;
        if (rows >= shape.rows)
            add_fit(&survey.rows, survey.fields + 1 - shape.rows);

        if (!cut_board(dialect, &field, scratch))
            continue;
        if (is_clean(scratch))
            add_fit(&survey.boards, survey.fields);
        else if (survey.damaged_field < 0 && is_plausible(scratch))
            survey.damaged_field = survey.fields;
    }
    return survey;
}
