/* Cells as a program keeps them. */
#ifndef TTT_CODING_H
#define TTT_CODING_H

#include "board/board.h"

#include <stdint.h>
#include <string.h>

enum { TTT_BAD_CELL = 3 };

/* A coding's marks, cut to the size of its cells, so that -1 and 255 are the same byte. */
struct ttt_marks {
    uint64_t x, o, empty;
};

static inline struct ttt_marks ttt_marks_of(ttt_coding coding)
{
    const uint64_t cell_bits = UINT64_MAX >> (64 - 8 * coding.size);
    return (struct ttt_marks){.x = (uint64_t)coding.x & cell_bits,
                              .o = (uint64_t)coding.o & cell_bits,
                              .empty = (uint64_t)coding.empty & cell_bits};
}

/* The value of a cell, which need not be aligned. */
static inline uint64_t ttt_load(const void *board, size_t size, ptrdiff_t index)
{
    const uint8_t *cell = (const uint8_t *)board + index * (ptrdiff_t)size;
    uint16_t two;
    uint32_t four;
    uint64_t eight;
    switch (size) {
    case 1: return *cell;
    case 2: return memcpy(&two, cell, 2), two;
    case 4: return memcpy(&four, cell, 4), four;
    default: return memcpy(&eight, cell, 8), eight;
    }
}

static inline bool ttt_coding_is_valid(ttt_coding coding)
{
    const size_t size = coding.size;
    if (size != 1 && size != 2 && size != 4 && size != 8)
        return false;
    const struct ttt_marks marks = ttt_marks_of(coding);
    return marks.x != marks.o && marks.x != marks.empty && marks.o != marks.empty;
}

/* Checks a caller's shape, coding and pointer, but reads no cell. Returns 0 or an error. */
static inline int ttt_validate_coded(ttt_shape shape, ttt_coding coding, const void *board)
{
    if (!board)
        return TTT_ERROR_NULL;
    if (!ttt_shape_is_valid(shape))
        return TTT_ERROR_SHAPE;
    return ttt_coding_is_valid(coding) ? 0 : TTT_ERROR_CODING;
}

/* The coding must be valid. A cell that holds none of its marks becomes TTT_BAD_CELL. */
void ttt_decode_cells(ttt_coding coding, const void *board, size_t count, int *cells);

#endif
