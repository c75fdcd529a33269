#include "input/draft.h"

#include <stdarg.h>
#include <stdio.h>

void draft_begin(struct draft *draft, struct place start)
{
    memset(draft, 0, offsetof(struct draft, fault));
    draft->start = start;
}

void draft_fail(struct draft *draft, struct place at, const char *format, ...)
{
    if (draft->faulty)
        return;
    draft->faulty = true;
    draft->fault_at = at;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(draft->fault, sizeof draft->fault, format, arguments);
    va_end(arguments);
}

static void fail_unknown_mark(struct draft *draft, struct place at, struct span text)
{
    char code_point[16] = "";
    for (struct span rest = text; rest.length && !*code_point;) {
        uint32_t code = take_character(&rest);
        if (code >= 0x80 && code != NOT_UTF8)
            snprintf(code_point, sizeof code_point, " (U+%04X)", (unsigned)code);
    }
    draft_fail(draft, at, "%s%s is not a mark; --marks X,O,EMPTY names others", quote(text).text,
               code_point);
}

static void fail_cell(struct draft *draft, struct place at, struct span text, struct mark mark)
{
    const struct quoted quoted = quote(text);
    const char *name = text.length ? quoted.text : "an empty field";
    if (mark.cell == NO_MARK) {
        fail_unknown_mark(draft, at, text);
    } else if (mark.family != draft->family) {
        draft_fail(draft, at, "%s is in a board of %s; say what it means with --marks X,O,EMPTY",
                   name, draft->family == '1' ? "digits" : "letters");
    } else {
        draft_fail(draft, at, "%s is a second spelling of an empty cell; is it one of --marks?",
                   name);
    }
}

void draft_add_cell(struct draft *draft, struct reading *in, struct span text)
{
    struct mark mark = read_mark(&in->dialect->marks, text);
    if (!draft->family)
        draft->family = mark.family;
    if (!draft->spelling)
        draft->spelling = mark.spelling;
    bool fits = mark.cell != NO_MARK && mark.family == draft->family &&
                (!mark.spelling || mark.spelling == draft->spelling);
    if (!fits && !draft->faulty)
        fail_cell(draft, place_of(in, text.text), text, mark);
    if (draft->count < MAX_CELLS)
        draft->cells[draft->count] = mark.cell;
    draft->count++;
}

void draft_add_cut(struct draft *draft, struct reading *in, const struct cut *cut)
{
    for (int i = 0; i < cut->count; i++)
        draft_add_cell(draft, in, cut->cells[i]);
}

void draft_end_row(struct draft *draft, const struct reading *in, long long width, struct place at)
{
    const int columns = in->dialect->shape.columns;
    draft->width = !draft->rows || draft->width == width ? width : -1;
    draft->rows++;
    if (width != columns) {
        draft_fail(draft, at, "this row has %lld cell%s, not %d; %s", width,
                   plural((unsigned long long)width), columns,
                   width < columns ? "has it lost trailing spaces, or is --size needed?"
                                   : "is --size needed?");
    }
}

bool draft_is_other_width(const struct draft *draft, const struct reading *in)
{
    return draft->width > 0 && draft->width != in->dialect->shape.columns;
}

long long square_side(long long cells)
{
    long long side = 3;
    while (side * side < cells)
        side++;
    return side * side == cells ? side : 0;
}

void draft_fail_size(struct draft *draft, const struct reading *in, long long rows,
                     long long columns)
{
    const ttt_shape shape = in->dialect->shape;
    char looks[128];
    const long long side = square_side(columns);
    if (rows)
        snprintf(looks, sizeof looks, "looks like %lldx%lld", rows, columns);
    else if (side)
        snprintf(looks, sizeof looks, "has %lld cells and looks like %lldx%lld", columns, side,
                 side);
    else
        snprintf(looks, sizeof looks, "has %lld cell%s", columns,
                 plural((unsigned long long)columns));
    draft_fail(draft, draft->start, "this board %s, but the size is %dx%d; --size sets another",
               looks, shape.rows, shape.columns);
}

void draft_deliver(struct draft *draft, struct reading *in, struct span label)
{
    const ttt_shape shape = in->dialect->shape;
    if (draft_is_other_width(draft, in)) {
        draft->faulty = false; /* the size says more than any one row's fault */
        draft_fail_size(draft, in, draft->rows > 1 ? draft->rows : 0, draft->width);
    } else if (draft->rows && draft->rows != shape.rows) {
        draft_fail_size(draft, in, draft->rows, shape.columns);
    } else if (draft->count != cell_count(shape)) {
        draft_fail_size(draft, in, 0, draft->count);
    }

    if (draft->faulty)
        deliver(in, &(struct record){.error = draft->fault, .label = label, .at = draft->fault_at});
    else
        deliver(in, &(struct record){.cells = draft->cells, .label = label, .at = draft->start});
}
