/* Cells as a program keeps them. */
#ifndef TTT_CODING_H
#define TTT_CODING_H

#include "board/board.h"

#include <stdint.h>
#include <string.h>

/* The bits that a cell of this size has, or 0 if no cell has this size. */
static inline uint64_t ttt_cell_bits(size_t size)
{
    static const uint64_t bits[] = {
        [1] = UINT8_MAX, [2] = UINT16_MAX, [4] = UINT32_MAX, [8] = UINT64_MAX};
    return size <= 8 ? bits[size] : 0;
}

/* A coding's marks, cut to the size of its cells, so that -1 and 255 are the same byte. */
struct ttt_marks {
    uint64_t x, o, empty;
};

static inline struct ttt_marks ttt_marks_of(ttt_coding coding)
{
    const uint64_t cell_bits = ttt_cell_bits(coding.size);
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

/* A bad size cuts all three marks to 0, so this one test refuses that too. */
static inline bool ttt_coding_is_valid(ttt_coding coding)
{
    const struct ttt_marks marks = ttt_marks_of(coding);
    return marks.x != marks.o && marks.x != marks.empty && marks.o != marks.empty;
}

static inline bool ttt_is_small(int mark)
{
    return mark > INT8_MIN && mark < INT8_MAX;
}

/* Whether cells can be narrowed to bytes, with -128 and 127 left over for those that do not fit. */
static inline bool ttt_has_small_marks(ttt_coding coding)
{
    return coding.size == 1 ||
           (ttt_is_small(coding.x) && ttt_is_small(coding.o) && ttt_is_small(coding.empty));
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

/* The coding must be valid. A cell that holds none of its marks becomes 3, a bad cell. */
void ttt_decode_cells(ttt_coding coding, const void *board, size_t count, int *cells);

#endif
