/* Turns cells into bits for shift.c: with vector instructions on x86-64, and plainly elsewhere. */
#ifndef TTT_GATHER_H
#define TTT_GATHER_H

#include "board/board.h"

#include <stdint.h>

/* A bit for each cell, with the first cell in the lowest bit. */
struct ttt_gathered {
    uint64_t x, o;
    bool has_bad_cell; /* if it has, the bits mean nothing */
};

/* Gathers from 1 to 64 cells, and reads no others. */
TTT_INLINE struct ttt_gathered ttt_gather(const int *cells, int count);

#ifndef TTT_SSE2

/* The lowest bit of each of 8 bytes. Multiplying moves that of byte i to bit 56 + i. */
TTT_INLINE uint64_t ttt_lowest_bits(uint64_t bytes)
{
    return (bytes & 0x0101010101010101) * 0x0102040810204080 >> 56;
}

/* X is binary 01 and O is 10, so each player has one bit of a cell. */
TTT_INLINE struct ttt_gathered ttt_gather(const int *cells, int count)
{
    struct ttt_gathered bits = {.has_bad_cell = !ttt_cells_are_valid(cells, (size_t)count)};
    for (int first = 0; first < 64 && first < count; first += 8) {
        uint64_t bytes = 0;
        for (int i = 0; i < 8 && first + i < count; i++)
            bytes |= (uint64_t)(uint8_t)cells[first + i] << 8 * i;
        bits.x |= ttt_lowest_bits(bytes) << first;
        bits.o |= ttt_lowest_bits(bytes >> 1) << first;
    }
    return bits;
}

#else

/* Four cells from `first` on, with 0 in place of any from `end` on. */
TTT_INLINE __m128i ttt_four_cells(const int *cells, int first, int end)
{
    if (first + 4 <= end)
        return _mm_loadu_si128((const __m128i *)(cells + first));
    switch (end - first) {
    case 3: return _mm_setr_epi32(cells[first], cells[first + 1], cells[first + 2], 0);
    case 2: return _mm_loadl_epi64((const __m128i *)(cells + first));
    case 1: return _mm_cvtsi32_si128(cells[first]);
    default: return _mm_setzero_si128();
    }
}

/* Up to 16 cells, as bytes. A value that does not fit becomes 127 or -128, so not 0, 1 or 2. */
TTT_INLINE __m128i ttt_cells_as_bytes(const int *cells, int count)
{
    return _mm_packs_epi16(
        _mm_packs_epi32(ttt_four_cells(cells, 0, count), ttt_four_cells(cells, 4, count)),
        _mm_packs_epi32(ttt_four_cells(cells, 8, count), ttt_four_cells(cells, 12, count)));
}

/* One instruction collects the top bit of each of 16 bytes. */
TTT_INLINE uint64_t ttt_top_bits(__m128i bytes)
{
    return (unsigned)_mm_movemask_epi8(bytes);
}

/* X is binary 01 and O is 10. So move O's bit to the top of its byte, and then X's. */
TTT_INLINE void ttt_add_bits(struct ttt_gathered *bits, __m128i bytes, int first)
{
    const __m128i o_on_top = _mm_slli_epi16(bytes, 6);
    const __m128i x_on_top = _mm_add_epi8(o_on_top, o_on_top);
    bits->o |= ttt_top_bits(o_on_top) << first;
    bits->x |= ttt_top_bits(x_on_top) << first;
}

TTT_INLINE struct ttt_gathered ttt_gather(const int *cells, int count)
{
    struct ttt_gathered bits = {0};
    __m128i largest = _mm_setzero_si128();
    int first = 0;
#pragma GCC unroll 4
    for (; first + 16 <= count; first += 16) {
        const __m128i bytes = ttt_cells_as_bytes(cells + first, 16);
        largest = _mm_max_epu8(largest, bytes);
        ttt_add_bits(&bits, bytes, first);
    }
    if (first < count) {
        const __m128i bytes = ttt_cells_as_bytes(cells + first, count - first);
        largest = _mm_max_epu8(largest, bytes);
        ttt_add_bits(&bits, bytes, first);
    }
    /* Adding 125 sets the top bit of any byte over 2. The sum stops at 255, and does not wrap. */
    bits.has_bad_cell = ttt_top_bits(_mm_adds_epu8(largest, _mm_set1_epi8(125))) != 0;
    return bits;
}

#endif
#endif
