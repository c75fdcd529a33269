/*
 * Turns a caller's cells into bits for `shift` and `table`. Each cell is first narrowed to a byte,
 * so that several can be compared at once: 16 with the vector instructions of x86-64, and elsewhere
 * 8 in a plain word.
 *
 *     cells     1  0 -1  1  7      of any size, in a coding where X is 1 and O is -1
 *     bytes    01 00 FF 01 07
 *     x         1  0  0  1  0
 *     o         0  0  1  0  0      and 7 is a bad cell, since it is none of the three marks
 *
 * A coding of NULL means the ints 0, 1 and 2, which need no comparing: X is binary 01 and O is 10,
 * so each player has one bit of the byte. Any other coding must pass ttt_has_small_marks.
 *
 * No count is over 64, but the loops say so too, which lets the compiler unroll them.
 */
#ifndef TTT_GATHER_H
#define TTT_GATHER_H

#include "board/coding.h"

/* A bit for each cell, with the first cell in the lowest bit. */
struct ttt_gathered {
    uint64_t x, o;
    bool has_bad_cell; /* if it has, the bits mean nothing */
};

#ifndef TTT_SSE2

/* ---- Eight cells at a time, in a plain word ---- */

static const uint64_t TTT_IN_EACH_BYTE = 0x0101010101010101;

/* The lowest bit of each of 8 bytes. Multiplying moves that of byte i to bit 56 + i. */
TTT_INLINE uint64_t ttt_lowest_bits(uint64_t bytes)
{
    return (bytes & TTT_IN_EACH_BYTE) * 0x0102040810204080 >> 56;
}

/* 1 in each byte that is `mark`. Adding 127 sets the top bit of any byte from 1 to 127. */
TTT_INLINE uint64_t ttt_bytes_equal(uint64_t bytes, int mark)
{
    const uint64_t difference = bytes ^ TTT_IN_EACH_BYTE * (uint8_t)mark;
    const uint64_t low_bits = TTT_IN_EACH_BYTE * 127;
    const uint64_t top_bit_if_different = ((difference & low_bits) + low_bits) | difference;
    return ~top_bit_if_different >> 7 & TTT_IN_EACH_BYTE;
}

/* Whether every cell is from -128 to 127, and so loses nothing as a byte. */
TTT_INLINE bool ttt_cells_fit_bytes(size_t size, const uint8_t *cells, int count)
{
    uint64_t all = 0;
    for (int i = 0; i < count; i++)
        all |= ttt_load(cells, size, i) + 128;
    return (all & ttt_cell_bits(size)) <= 255;
}

/* Eight cells from `first` on, as a byte each, with `empty` in place of any from `end` on. */
TTT_INLINE uint64_t ttt_narrow(size_t size, const uint8_t *cells, int first, int end, int empty)
{
    uint64_t bytes = 0;
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
        const uint64_t cell = first + i < end ? ttt_load(cells, size, first + i) : (uint64_t)empty;
        bytes |= (cell & 255) << 8 * i;
    }
    return bytes;
}

TTT_INLINE struct ttt_gathered ttt_gather_ints(const int *cells, int count)
{
    struct ttt_gathered bits = {.has_bad_cell = !ttt_cells_are_valid(cells, (size_t)count)};
    for (int first = 0; first < 64 && first < count; first += 8) {
        const uint64_t bytes = ttt_narrow(sizeof(int), (const uint8_t *)cells, first, count, 0);
        bits.x |= ttt_lowest_bits(bytes) << first;
        bits.o |= ttt_lowest_bits(bytes >> 1) << first;
    }
    return bits;
}

TTT_INLINE struct ttt_gathered ttt_gather_sized(size_t size, const ttt_coding *coding,
                                                const uint8_t *cells, int count)
{
    if (!coding)
        return ttt_gather_ints((const int *)cells, count);
    struct ttt_gathered bits = {.has_bad_cell = !ttt_cells_fit_bytes(size, cells, count)};
    for (int first = 0; first < 64 && first < count; first += 8) {
        const uint64_t bytes = ttt_narrow(size, cells, first, count, coding->empty);
        const uint64_t x = ttt_bytes_equal(bytes, coding->x);
        const uint64_t o = ttt_bytes_equal(bytes, coding->o);
        bits.has_bad_cell |= (x | o | ttt_bytes_equal(bytes, coding->empty)) != TTT_IN_EACH_BYTE;
        bits.x |= ttt_lowest_bits(x) << first;
        bits.o |= ttt_lowest_bits(o) << first;
    }
    return bits;
}

#else

/* ---- Sixteen cells at a time, in a vector ---- */

/* Up to 7 bytes, in pieces of 4, 2 and 1. Each piece that there is starts after the larger ones. */
TTT_INLINE uint64_t ttt_few_bytes(const uint8_t *bytes, int count)
{
    const int four = count & 4, two = count & 2, one = count & 1;
    uint64_t few = one ? bytes[four + two] : 0;
    if (two)
        few = few << 16 | ttt_load(bytes + four, 2, 0);
    if (four)
        few = few << 32 | ttt_load(bytes, 4, 0);
    return few;
}

/* Sixteen bytes from `first` on, with 0 in place of any from `end` on. */
TTT_INLINE __m128i ttt_from_16_bytes(const uint8_t *bytes, int first, int end)
{
    if (first + 16 <= end)
        return _mm_loadu_si128((const __m128i *)(bytes + first));
    if (first >= end)
        return _mm_setzero_si128();
    const int eight = (end - first) & 8;
    const int64_t few = (int64_t)ttt_few_bytes(bytes + first + eight, (end - first) & 7);
    return eight ? _mm_set_epi64x(few, (int64_t)ttt_load(bytes + first, 8, 0))
                 : _mm_set_epi64x(0, few);
}

/*
 * Packing turns each two bytes into one, and a value that does not fit becomes 127 or -128. That
 * halves a cell of any size, since the upper bytes of a small mark are all 00 or all FF. So a cell
 * that ends up as a small mark was that mark to begin with. These have their lowest byte first:
 *
 *              an int         packed    packed again
 *        -1    FF FF FF FF    FF FF     FF, which is -1
 *       256    00 01 00 00    7F 00     7F
 *     65537    01 00 01 00    01 01     7F
 */
TTT_INLINE __m128i ttt_from_32_bytes(const uint8_t *bytes, int first, int end)
{
    return _mm_packs_epi16(ttt_from_16_bytes(bytes, first, end),
                           ttt_from_16_bytes(bytes, first + 16, end));
}

TTT_INLINE __m128i ttt_from_64_bytes(const uint8_t *bytes, int first, int end)
{
    return _mm_packs_epi16(ttt_from_32_bytes(bytes, first, end),
                           ttt_from_32_bytes(bytes, first + 32, end));
}

TTT_INLINE __m128i ttt_from_128_bytes(const uint8_t *bytes, int first, int end)
{
    return _mm_packs_epi16(ttt_from_64_bytes(bytes, first, end),
                           ttt_from_64_bytes(bytes, first + 64, end));
}

/* Up to 16 cells, as a byte each. */
TTT_INLINE __m128i ttt_narrow(size_t size, const uint8_t *cells, int count)
{
    switch (size) {
    case 1: return ttt_from_16_bytes(cells, 0, count);
    case 2: return ttt_from_32_bytes(cells, 0, 2 * count);
    case 4: return ttt_from_64_bytes(cells, 0, 4 * count);
    default: return ttt_from_128_bytes(cells, 0, 8 * count);
    }
}

/* One instruction collects the top bit of each of 16 bytes. */
TTT_INLINE uint64_t ttt_top_bits(__m128i bytes)
{
    return (unsigned)_mm_movemask_epi8(bytes);
}

/* What 16 cells hold, with a byte for each cell. */
struct ttt_signs {
    __m128i x, o; /* its top bit is set for that player's mark */
    __m128i bad;  /* it is over 2 for a bad cell: an int's own value, or else 255 */
};

TTT_INLINE struct ttt_signs ttt_signs_of(size_t size, const ttt_coding *coding,
                                         const uint8_t *cells, int count)
{
    __m128i bytes = ttt_narrow(size, cells, count);
    if (!coding) {
        const __m128i o_on_top = _mm_slli_epi16(bytes, 6);
        const __m128i x_on_top = _mm_add_epi8(o_on_top, o_on_top);
        return (struct ttt_signs){x_on_top, o_on_top, bytes};
    }

    /* The bytes past the last cell are 0, which may be a mark or a bad cell. Make them empty. */
    const __m128i empty = _mm_set1_epi8((char)coding->empty);
    const __m128i places = _mm_setr_epi8(1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16);
    bytes |= empty & _mm_cmpgt_epi8(places, _mm_set1_epi8((char)count));

    const __m128i x = _mm_cmpeq_epi8(bytes, _mm_set1_epi8((char)coding->x));
    const __m128i o = _mm_cmpeq_epi8(bytes, _mm_set1_epi8((char)coding->o));
    return (struct ttt_signs){x, o, ~(x | o | _mm_cmpeq_epi8(bytes, empty))};
}

TTT_INLINE void ttt_add_bits(struct ttt_gathered *bits, __m128i *worst, struct ttt_signs signs,
                             int first)
{
    bits->o |= ttt_top_bits(signs.o) << first;
    bits->x |= ttt_top_bits(signs.x) << first;
    *worst = _mm_max_epu8(*worst, signs.bad);
}

TTT_INLINE struct ttt_gathered ttt_gather_sized(size_t size, const ttt_coding *coding,
                                                const uint8_t *cells, int count)
{
    struct ttt_gathered bits = {0};
    __m128i worst = _mm_setzero_si128();
    int first = 0;
#pragma GCC unroll 4
    for (; first < 64; first += 16, cells += 16 * size) {
        if (first + 16 > count)
            break;
        ttt_add_bits(&bits, &worst, ttt_signs_of(size, coding, cells, 16), first);
    }
    if (first < count)
        ttt_add_bits(&bits, &worst, ttt_signs_of(size, coding, cells, count - first), first);
    /* Adding 125 sets the top bit of any byte over 2. The sum stops at 255, and does not wrap. */
    bits.has_bad_cell = ttt_top_bits(_mm_adds_epu8(worst, _mm_set1_epi8(125))) != 0;
    return bits;
}

#endif

/* Gathers from 1 to 64 cells, from cell `first` on, and reads no others. */
TTT_INLINE struct ttt_gathered ttt_gather(const ttt_coding *coding, const void *board, size_t first,
                                          int count)
{
    const uint8_t *bytes = board;
    if (!coding)
        return ttt_gather_sized(sizeof(int), NULL, bytes + sizeof(int) * first, count);
    switch (coding->size) { /* each size gets a copy of the code, in which it is a constant */
    case 1: return ttt_gather_sized(1, coding, bytes + first, count);
    case 2: return ttt_gather_sized(2, coding, bytes + 2 * first, count);
    case 4: return ttt_gather_sized(4, coding, bytes + 4 * first, count);
    default: return ttt_gather_sized(8, coding, bytes + 8 * first, count);
    }
}

#endif
