/* Cells as a program keeps them. */
#ifndef TTT_CODING_H
#define TTT_CODING_H

#include "board/board.h"

#include <stdint.h>
#include <string.h>

enum { TTT_BAD_CELL = 3 };

/* A mark as a cell of this many bytes holds it, so that -1 and 255 are the same byte. */
static inline uint64_t ttt_at_width(int mark, size_t size)
{
    return (uint64_t)mark & UINT64_MAX >> (64 - 8 * size);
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

/* 0, or the error that a caller's shape, coding and board deserve before any cell is read. */
int ttt_validate_coded(ttt_shape shape, ttt_coding coding, const void *board);

/* For a valid coding. What is none of its marks becomes TTT_BAD_CELL. */
void ttt_decode_cells(ttt_coding coding, const void *board, size_t count, int *cells);

#endif
