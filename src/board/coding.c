#include "board/coding.h"

/* A cell that is none of the three keeps both bits. Written like this, it needs no branch. */
static inline int cell_from(bool is_x, bool is_o, bool is_empty)
{
    const bool may_be_x = !(is_o | is_empty);
    const bool may_be_o = !(is_x | is_empty);
    return may_be_x * TTT_X | may_be_o * TTT_O;
}

/* Bytes are the usual case. While they stay bytes, the compiler can compare 16 at a time. */
static void decode_bytes(ttt_coding coding, const uint8_t *board, size_t count, int *cells)
{
    const uint8_t x = (uint8_t)coding.x;
    const uint8_t o = (uint8_t)coding.o;
    const uint8_t empty = (uint8_t)coding.empty;
    for (size_t i = 0; i < count; i++)
        cells[i] = (uint8_t)cell_from(board[i] == x, board[i] == o, board[i] == empty);
}

void ttt_decode_cells(ttt_coding coding, const void *board, size_t count, int *cells)
{
    if (coding.size == 1) {
        decode_bytes(coding, board, count, cells);
        return;
    }
    const struct ttt_marks marks = ttt_marks_of(coding);
    for (size_t i = 0; i < count; i++) {
        const uint64_t value = ttt_load(board, coding.size, (ptrdiff_t)i);
        cells[i] = cell_from(value == marks.x, value == marks.o, value == marks.empty);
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
