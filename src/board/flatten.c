/* The first half of the trick: {{0, 0, 1}, {0, 1, 2}, {2, 1, 0}} becomes "001-012-210". */
#include "board/board.h"

static inline void join_rows(int rows, int columns, const int *cells, char *restrict flat)
{
    for (int row = 0; row < rows; row++) {
        for (int column = 0; column < columns; column++)
            *flat++ = (char)('0' + *cells++);
        *flat++ = '-';
    }
    flat[-1] = '\0';
}

void ttt_write_flat(ttt_shape shape, const int *cells, char *flat)
{
    /* Given constants, the compiler unrolls both loops for the board that nearly everyone has. */
    if (shape.rows == 3 && shape.columns == 3)
        join_rows(3, 3, cells, flat);
    else
        join_rows(shape.rows, shape.columns, cells, flat);
}

int ttt_flatten(ttt_shape shape, const int *cells, char *text, size_t size)
{
    int error = text ? ttt_validate(shape, cells) : TTT_ERROR_NULL;
    if (error)
        return error;
    if (size <= ttt_flat_length(shape))
        return TTT_ERROR_BUFFER;
    ttt_write_flat(shape, cells, text);
    return (int)ttt_flat_length(shape);
}

int ttt_read_flat(ttt_shape shape, const char *flat, int *cells)
{
    for (int row = 0; row < shape.rows; row++) {
        for (int column = 0; column < shape.columns; column++, flat++) {
            if (*flat == '-' || *flat == '\0')
                return TTT_ERROR_STRING;
            if (*flat < '0' || *flat > '2')
                return TTT_ERROR_CELL;
            *cells++ = *flat - '0';
        }
        if (*flat++ != (row + 1 < shape.rows ? '-' : '\0'))
            return TTT_ERROR_STRING;
    }
    return 0;
}
