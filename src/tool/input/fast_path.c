#include "tool/input/fast_path.h"

#include "tool/base/numbers.h"

/* Fills in the cells, whatever they come to, and says whether the dashes are in their places. */
static inline bool read_board(int rows, int columns, const char *text, int *restrict cells)
{
    for (int row = 0; row < rows; row++, text++) {
        for (int column = 0; column < columns; column++)
            *cells++ = *text++ - '0';
        if (row + 1 < rows && *text != '-')
            return false;
    }
    return true;
}

/* n and n + 1 both fit in two bits only if n is 0, 1 or 2. This loop vectorises well. */
static inline bool are_marks(const int *cells, int count)
{
    int bits = 0;
    for (int i = 0; i < count; i++)
        bits |= cells[i] | (cells[i] + 1); // NOLINT(clang-analyzer-core.*): read_board set them
    return (bits & ~3) == 0;
}

/* Reads up to `most` lines that have a board's shape, or none if one of them has a bad cell. */
static inline int read_batch(int rows, int columns, struct span *text, int *cells, int most)
{
    const int size = rows * columns;
    const size_t length = (size_t)(size + rows - 1);
    struct span rest = *text;
    int count = 0;
    for (int *board = cells; count < most && rest.length > length + 1; count++, board += size) {
        const size_t end = length + (rest.text[length] == '\r');
        if (rest.text[end] != '\n' || !read_board(rows, columns, rest.text, board))
            break;
        rest = span_after(rest, end + 1);
    }
    if (!are_marks(cells, count * size))
        return 0;
    *text = rest;
    return count;
}

/* Reads as many boards as fit in MAX_CELLS of cells, and returns how many. */
static int read_boards(struct span *text, ttt_shape shape, int *cells)
{
    const int room = MAX_CELLS / cell_count(shape);

    /* One bad cell costs its whole batch, so batches start small and grow. */
    int total = 0;
    for (int count = 1; count && total < room; total += count) {
        const int most = smaller(total + 1, room - total);
        int *next = cells + total * cell_count(shape);
        /* Given constants, the compiler unrolls the loops. */
        count = shape.rows == 3 && shape.columns == 3
                    ? read_batch(3, 3, text, next, most)
                    : read_batch(shape.rows, shape.columns, text, next, most);
    }
    return total;
}

void read_flattened_lines(struct lines *lines, ttt_shape shape, const struct sink *sink)
{
    int cells[MAX_CELLS];
    struct span rest = lines_arrived(lines);
    for (int count; (count = read_boards(&rest, shape, cells));) {
        lines_pass(lines, rest.text, (size_t)count);
        const struct record boards = {.cells = cells, .count = (size_t)count, .label = UNLABELLED};
        sink->take_record(sink->context, &boards);
    }
}
