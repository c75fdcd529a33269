#include "board/coding.h"

static bool is_valid(ttt_coding coding)
{
    const size_t size = coding.size;
    if (size != 1 && size != 2 && size != 4 && size != 8)
        return false;
    const uint64_t x = ttt_at_width(coding.x, size);
    const uint64_t o = ttt_at_width(coding.o, size);
    const uint64_t empty = ttt_at_width(coding.empty, size);
    return x != o && x != empty && o != empty;
}

int ttt_validate_coded(ttt_shape shape, ttt_coding coding, const void *board)
{
    if (!board)
        return TTT_ERROR_NULL;
    if (!ttt_shape_is_valid(shape))
        return TTT_ERROR_SHAPE;
    return is_valid(coding) ? 0 : TTT_ERROR_CODING;
}

/* Bytes are the usual case, and kept as bytes the compiler compares 16 at a time. */
static void decode_bytes(ttt_coding coding, const uint8_t *board, size_t count, int *cells)
{
    const uint8_t x = (uint8_t)coding.x;
    const uint8_t o = (uint8_t)coding.o;
    const uint8_t empty = (uint8_t)coding.empty;
    for (size_t i = 0; i < count; i++)
        cells[i] = (uint8_t)(TTT_BAD_CELL - 2 * (board[i] == x) - (board[i] == o) -
                             3 * (board[i] == empty));
}

void ttt_decode_cells(ttt_coding coding, const void *board, size_t count, int *cells)
{
    const uint64_t x = ttt_at_width(coding.x, coding.size);
    const uint64_t o = ttt_at_width(coding.o, coding.size);
    const uint64_t empty = ttt_at_width(coding.empty, coding.size);
    if (coding.size == 1) {
        decode_bytes(coding, board, count, cells);
        return;
    }
    for (size_t i = 0; i < count; i++) {
        const uint64_t value = ttt_load(board, coding.size, (ptrdiff_t)i);
        cells[i] = TTT_BAD_CELL - 2 * (value == x) - (value == o) - 3 * (value == empty);
    }
}

int ttt_decode(ttt_shape shape, ttt_coding coding, const void *board, int *cells)
{
    const int error = cells ? ttt_validate_coded(shape, coding, board) : TTT_ERROR_NULL;
    if (error)
        return error;
    ttt_decode_cells(coding, board, ttt_cell_count(shape), cells);
    return ttt_validate(shape, cells);
}
