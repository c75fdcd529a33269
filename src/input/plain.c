#include "input/plain.h"

/* Fills in the cells, and says whether the text has digits and dashes in just their places. */
static inline bool read_board(int rows, int columns, const char *text, int *restrict cells)
{
    bool plain = true;
    for (int row = 0; row < rows; row++, text++) {
        for (int column = 0; column < columns; column++) {
            unsigned cell = (unsigned char)*text++ - (unsigned)'0';
            plain &= cell <= TTT_O;
            *cells++ = (int)cell;
        }
        plain &= row + 1 == rows || *text == '-';
    }
    return plain;
}

/* Reads as many lines as are plain and fit in MAX_CELLS. */
static inline size_t read_batch(int rows, int columns, struct span *text, int *cells)
{
    const int size = rows * columns;
    const size_t length = (size_t)(size + rows - 1);
    struct span rest = *text;
    size_t count = 0;
    for (int used = 0; used + size <= MAX_CELLS && rest.length > length + 1;
         used += size, count++) {
        const size_t end = length + (rest.text[length] == '\r');
        if (rest.text[end] != '\n' || !read_board(rows, columns, rest.text, cells + used))
            break;
        rest = span_after(rest, end + 1);
    }
    *text = rest;
    return count;
}

size_t read_plain_lines(const struct dialect *dialect, const struct sink *sink, struct span *text)
{
    const ttt_shape shape = dialect->shape;
    if (!sink->plain_boards || dialect->marks.custom || dialect->from || shape.rows == 1)
        return 0;

    int cells[MAX_CELLS];
    for (size_t total = 0;;) {
        /* Given constants, the compiler unrolls the loops. */
        size_t count = shape.rows == 3 && shape.columns == 3
                           ? read_batch(3, 3, text, cells)
                           : read_batch(shape.rows, shape.columns, text, cells);
        if (!count)
            return total;
        sink->plain_boards(sink->context, cells, count);
        total += count;
    }
}
