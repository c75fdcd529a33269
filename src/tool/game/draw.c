#include "tool/game/draw.h"

#include <string.h>

struct flat flat_of(ttt_shape shape, const int *cells)
{
    struct flat flat;
    if (ttt_flatten(shape, cells, flat.text, sizeof flat.text) < 0)
        *flat.text = '\0';
    return flat;
}

char *write_array(ttt_shape shape, const int *cells, char *end)
{
    end = stpcpy(end, "[[");
    for (int i = 0; i < cell_count(shape); i++) {
        if (i > 0)
            end = stpcpy(end, i % shape.columns == 0 ? "],[" : ",");
        *end++ = (char)('0' + cells[i]);
    }
    return stpcpy(end, "]]\n");
}

enum spacing spacing_for(ttt_shape shape)
{
    return 2 + ROOMY * shape.columns < SCREEN_WIDTH ? ROOMY : PACKED;
}

/* The two brackets for a cell that is picked out, or NULL. */
static const char *brackets_for(const struct drawing *drawing, int cell)
{
    if (drawing->matched && drawing->matched[cell] != TTT_EMPTY)
        return "[]";
    return drawing->missed && drawing->missed[cell] != TTT_EMPTY ? "()" : NULL;
}

static void draw_mark(int mark, bool is_picked_out)
{
    if (mark == TTT_EMPTY)
        paint(FAINT, ".");
    else
        paint(is_picked_out ? ink_of(mark) : PLAIN, "%c", letter(mark));
}

int draw_row(const struct drawing *drawing, int row)
{
    const bool is_roomy = drawing->spacing == ROOMY;
    int width = 0;
    for (int column = 0; column < drawing->shape.columns; column++) {
        const int cell = row * drawing->shape.columns + column;
        const char *brackets = brackets_for(drawing, cell);
        width += printf("%*s", column * (int)drawing->spacing - width, "");
        if (is_roomy)
            width += printf("%c", brackets ? brackets[0] : ' ');
        draw_mark(drawing->cells[cell], brackets != NULL);
        width++;
        if (is_roomy && brackets)
            width += printf("%c", brackets[1]);
    }
    return width;
}

void draw_board(ttt_shape shape, const int *cells)
{
    const struct drawing drawing = {.shape = shape, .cells = cells, .spacing = spacing_for(shape)};
    for (int row = 0; row < shape.rows; row++) {
        fputs("  ", stdout);
        draw_row(&drawing, row);
        putchar('\n');
    }
}
