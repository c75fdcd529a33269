#include "tool/explain/gallery.h"

#include "tool/base/numbers.h"
#include "tool/base/paint.h"

enum { MARGIN = 4, GAP = 3 };

/* "at 0 5 10", or for very many marks the first few and "and on". */
static void list_offsets(const struct subject *subject, const int *cells, char *text, size_t size)
{
    char *end = stpcpy(text, "at");
    for (int cell = 0; cell < cell_count(subject->shape); cell++) {
        if (cells[cell] == TTT_EMPTY)
            continue;
        if (end + sizeof " 4158 and on" > text + size) {
            stpcpy(end, " and on");
            return;
        }
        end += sprintf(end, " %d", offset_of(subject, cell));
    }
    if (strcmp(text, "at") == 0)
        stpcpy(text, "no marks");
}

void add_picture(struct gallery *gallery, const struct subject *subject, const int *cells,
                 const char *caption)
{
    if (gallery->count < MOST_PICTURES) {
        struct picture *picture = &gallery->pictures[gallery->count];
        memcpy(picture->cells, cells, board_bytes(subject->shape));
        snprintf(picture->caption, sizeof picture->caption, "%s", caption);
        list_offsets(subject, cells, picture->offsets, sizeof picture->offsets);
    }
    gallery->count++;
}

/* A picture's rows of text are those of its board, then its caption and its offsets. */
static int draw_picture_row(const struct picture *picture, ttt_shape shape, int row)
{
    if (row >= shape.rows)
        return printf("%s", row == shape.rows ? picture->caption : picture->offsets);
    for (int column = 0; column < shape.columns; column++) {
        const int cell = picture->cells[row * shape.columns + column];
        fputs(column > 0 ? " " : "", stdout);
        paint(cell == TTT_EMPTY ? FAINT : ink_of(cell), "%c", letter(cell));
    }
    return 2 * shape.columns - 1;
}

static void draw_side_by_side(const struct picture *pictures, int count, ttt_shape shape, int width)
{
    const bool board_fits = MARGIN + 2 * shape.columns <= SCREEN_WIDTH;
    for (int row = board_fits ? 0 : shape.rows; row < shape.rows + 2; row++) {
        int spaces_owed = MARGIN;
        for (int i = 0; i < count; i++) {
            printf("%*s", spaces_owed, "");
            spaces_owed = width + GAP - draw_picture_row(&pictures[i], shape, row);
        }
        putchar('\n');
    }
}

void show_gallery(const struct gallery *gallery, ttt_shape shape, const char *noun)
{
    const int kept = smaller(gallery->count, MOST_PICTURES);
    int width = 2 * shape.columns - 1;
    for (int i = 0; i < kept; i++) {
        width = larger(width, (int)strlen(gallery->pictures[i].caption));
        width = larger(width, (int)strlen(gallery->pictures[i].offsets));
    }

    /* A small board has room for all its pictures. A larger one gets one screen's width of them. */
    const int abreast = larger(1, (SCREEN_WIDTH - 1 - MARGIN + GAP) / (width + GAP));
    const int shown = shape.rows <= 3 ? kept : smaller(kept, abreast);
    for (int i = 0; i < shown; i += abreast)
        draw_side_by_side(gallery->pictures + i, smaller(abreast, shown - i), shape, width);
    const unsigned left = (unsigned)(gallery->count - shown);
    if (left > 0)
        printf("%*sand %s more %s%s\n", MARGIN, "", number(left).text, noun, plural(left));
}
