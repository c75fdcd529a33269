#include "explain/draw.h"

#include "text/paint.h"

void write_columns(const char *text, int length)
{
    for (int i = 0; i < length; i++) {
        if (text[i] >= ' ' && text[i] <= '~')
            putchar(text[i]);
        else
            fputs(text[i] == '\n' ? "\u21B5" : "?", stdout);
    }
}

static void draw_cell(int cell, bool chosen, bool roomy, bool ends_line)
{
    if (roomy)
        putchar(chosen ? '[' : ' ');
    if (cell == TTT_EMPTY)
        paint(FAINT, ".");
    else
        paint(chosen ? ink_of(cell) : PLAIN, "%c", letter(cell));
    if (roomy && (chosen || !ends_line))
        putchar(chosen ? ']' : ' ');
}

void draw_board(const struct subject *subject, const int *cells, const char *overlay,
                bool with_offsets)
{
    const int columns = subject->shape.columns;
    const int digits = snprintf(NULL, 0, "%d", subject->length - 1);
    const int board_width = 3 * columns < 6 ? 6 : 3 * columns;
    const bool roomy = 2 + 3 * columns < SCREEN_WIDTH;
    with_offsets = with_offsets && 6 + board_width + (digits + 1) * (columns + 1) < SCREEN_WIDTH;
    if (with_offsets)
        paint(FAINT, "   %-*s   %s\n", board_width, "board", "offsets in the string");

    for (int row = 0; row < subject->shape.rows; row++) {
        fputs("  ", stdout);
        for (int column = 0; column < columns; column++) {
            const int cell = row * columns + column;
            draw_cell(cells[cell], overlay && is_asked_for(overlay[offset_of(subject, cell)]),
                      roomy, !with_offsets && column + 1 == columns);
        }
        if (with_offsets) {
            printf("%*s", 3 + board_width - 3 * columns, "");
            for (int column = 0; column < columns; column++)
                printf(" %*d", digits, row * subject->stride + column);
            if (subject->flattening.separator == '-' && row + 1 < subject->shape.rows)
                paint(FAINT, " %*s", digits, "-");
        }
        putchar('\n');
    }
}

/* Returns the columns that it used: none, having drawn nothing, if this part is blank. */
static int draw_overlay(const char *overlay, int length)
{
    const int used = (int)strip_end((struct span){overlay, (size_t)length}, " ").length;
    if (used) {
        paint(FAINT, "  pattern  ");
        write_columns(overlay, used);
    }
    return used;
}

/* A string that is too long for one line is folded after each row, so that columns line up. */
static void draw_folded(const struct subject *subject, const char *overlay)
{
    paint(FAINT, "  offset   string, folded after each row\n");
    for (int start = 0; start < subject->length; start += subject->stride) {
        const int rest = subject->length - start;
        const int length = rest < subject->stride ? rest : subject->stride;
        paint(FAINT, "  %6d   ", start);
        write_columns(subject->text + start, length);
        putchar('\n');
        if (overlay && draw_overlay(overlay + start, length))
            putchar('\n');
    }
}

void draw_string(const struct subject *subject, const char *overlay, const char *remark)
{
    enum { MARGIN = 11 };
    const int length = subject->length;
    if (MARGIN + length >= SCREEN_WIDTH) {
        draw_folded(subject, overlay);
    } else {
        paint(FAINT, "  offset   0");
        for (int offset = 5; offset < length; offset += 5)
            paint(FAINT, offset <= 10 ? "    %d" : "   %d", offset);
        paint(FAINT, "\n  string   ");
        write_columns(subject->text, length);
        putchar('\n');
        const int used = overlay ? draw_overlay(overlay, length) : 0;
        if (used) {
            const bool fits = remark && MARGIN + length + 3 + (int)strlen(remark) < SCREEN_WIDTH;
            printf("%*s%s\n", fits ? length - used + 3 : 0, "", fits ? remark : "");
            if (fits)
                return;
        }
    }
    if (remark)
        printf("  %s\n", remark);
}
