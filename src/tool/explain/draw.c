#include "tool/explain/draw.h"

#include "tool/base/numbers.h"
#include "tool/base/paint.h"
#include "tool/game/line.h"

void write_columns(const char *text, int length)
{
    for (int i = 0; i < length; i++) {
        if (text[i] >= ' ' && text[i] <= '~')
            putchar(text[i]);
        else
            fputs(text[i] == '\n' ? "\u21B5" : "?", stdout);
    }
}

/* ---- The board ---- */

/* A cell takes three columns, with room for brackets, unless the board would then be too wide. */
static bool is_roomy(ttt_shape shape)
{
    return 2 + 3 * shape.columns < SCREEN_WIDTH;
}

static void draw_mark(int cell, bool stands_out)
{
    if (cell == TTT_EMPTY)
        paint(FAINT, ".");
    else
        paint(stands_out ? ink_of(cell) : PLAIN, "%c", letter(cell));
}

/* The two brackets to draw round a cell, or NULL. */
static const char *brackets_for(const struct subject *subject, const struct overlay *overlay,
                                const int *missed, int cell)
{
    if (overlay && is_asked_for(overlay, offset_of(subject, cell)))
        return "[]";
    return missed && line_has_cell(subject->shape, missed, cell) ? "()" : NULL;
}

/* Returns how many spaces it left unwritten at the end, so that no line ends in a space. */
static int draw_row(const struct subject *subject, const int *cells, const struct overlay *overlay,
                    const int *missed, int row)
{
    const ttt_shape shape = subject->shape;
    int spaces_owed = 0;
    fputs("  ", stdout);
    for (int cell = row * shape.columns; cell < (row + 1) * shape.columns; cell++) {
        const char *brackets = brackets_for(subject, overlay, missed, cell);
        if (is_roomy(shape))
            printf("%*s%c", spaces_owed, "", brackets ? brackets[0] : ' ');
        draw_mark(cells[cell], brackets != NULL);
        if (is_roomy(shape) && brackets)
            putchar(brackets[1]);
        spaces_owed = brackets ? 0 : 1;
    }
    return spaces_owed;
}

static void draw_row_of_offsets(const struct subject *subject, int row, int digits)
{
    for (int column = 0; column < subject->shape.columns; column++)
        printf(" %*d", digits, row * subject->stride + column);
    if (subject->flattening.separator == '-' && row + 1 < subject->shape.rows)
        paint(FAINT, " %*s", digits, "-");
}

void draw_board(ttt_shape shape, const int *cells)
{
    struct subject subject;
    make_subject(&subject, shape, REFERENCE_FLATTENING, cells);
    for (int row = 0; row < shape.rows; row++) {
        draw_row(&subject, cells, NULL, NULL, row);
        putchar('\n');
    }
}

void draw_board_and_offsets(const struct subject *subject, const int *cells,
                            const struct overlay *overlay, const int *missed)
{
    const int columns = subject->shape.columns;
    const int digits = snprintf(NULL, 0, "%d", subject->length - 1);
    const int board_width = larger(3 * columns, (int)strlen("board "));
    const bool offsets_fit = 6 + board_width + (digits + 1) * (columns + 1) < SCREEN_WIDTH;
    if (offsets_fit)
        paint(FAINT, "   %-*s   %s\n", board_width, "board", "offsets in the string");

    for (int row = 0; row < subject->shape.rows; row++) {
        const int spaces_owed = draw_row(subject, cells, overlay, missed, row);
        if (offsets_fit) {
            printf("%*s", spaces_owed + 3 + board_width - 3 * columns, "");
            draw_row_of_offsets(subject, row, digits);
        }
        putchar('\n');
    }
}

/* ---- The string ---- */

enum { MARGIN = sizeof "  pattern  " - 1 };

/* Draws part of an overlay, and returns its width. If that part is blank, it draws nothing. */
static int draw_overlay(const struct overlay *overlay, int start, int length)
{
    if (!overlay)
        return 0;
    const struct span part = strip_end((struct span){overlay->text + start, (size_t)length}, " ");
    if (part.length) {
        paint(FAINT, "  pattern  ");
        write_columns(part.text, (int)part.length);
    }
    return (int)part.length;
}

/* A string that is too wide for the screen is folded after each row, so that columns line up. */
static void draw_folded(const struct subject *subject, const struct overlay *overlay)
{
    paint(FAINT, "  offset   string, folded after each row\n");
    for (int start = 0; start < subject->length; start += subject->stride) {
        const int length = smaller(subject->length - start, subject->stride);
        paint(FAINT, "  %6d   ", start);
        write_columns(subject->text + start, length);
        putchar('\n');
        if (draw_overlay(overlay, start, length) > 0)
            putchar('\n');
    }
}

/* Returns whether there was room for the remark beside the overlay. */
static bool draw_unfolded(const struct subject *subject, const struct overlay *overlay,
                          const char *remark)
{
    paint(FAINT, "  offset   0");
    for (int offset = 5; offset < subject->length; offset += 5)
        paint(FAINT, offset <= 10 ? "    %d" : "   %d", offset);
    paint(FAINT, "\n  string   ");
    write_columns(subject->text, subject->length);
    putchar('\n');

    const int width = draw_overlay(overlay, 0, subject->length);
    if (width == 0)
        return false;
    const bool fits = remark && MARGIN + subject->length + 3 + (int)strlen(remark) < SCREEN_WIDTH;
    if (fits)
        printf("%*s%s", subject->length - width + 3, "", remark);
    putchar('\n');
    return fits;
}

void draw_string(const struct subject *subject, const struct overlay *overlay, const char *remark)
{
    bool has_remarked = false;
    if (MARGIN + subject->length < SCREEN_WIDTH)
        has_remarked = draw_unfolded(subject, overlay, remark);
    else
        draw_folded(subject, overlay);
    if (remark && !has_remarked)
        printf("  %s\n", remark);
}
