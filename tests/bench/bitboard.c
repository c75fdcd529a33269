/*
 * A direct check, tuned by hand for three games, as the author of a game-playing program would
 * write it. Each player's marks become bits, and each game finds lines in the way that suits its
 * size. Like ttt, it starts from cells and refuses a bad one. To race it:
 *
 *     cc -O3 -shared -fPIC bitboard.c -o bitboard.so
 *     ttt compare --size 6x7 -k 4 --with bitboard.so
 */
#include "bitboard.h"

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

enum { BAD_CELL = -2, UNSUPPORTED = -8 }; /* as in ttt.h */

/* ---- From cells to bits, 16 at a time. X is binary 01 and O is 10. ---- */

typedef uint8_t bytes __attribute__((vector_size(16)));

#ifdef __SSE2__
#include <emmintrin.h>

static inline __m128i four(const int *cells)
{
    return _mm_loadu_si128((const __m128i *)cells);
}

/* A value that does not fit in a byte becomes 127 or -128, so it is still a bad cell. */
static inline bytes pack(__m128i a, __m128i b, __m128i c, __m128i d)
{
    return (bytes)_mm_packs_epi16(_mm_packs_epi32(a, b), _mm_packs_epi32(c, d));
}

static inline bytes nine_cells(const int *cells)
{
    return pack(four(cells), four(cells + 4), _mm_cvtsi32_si128(cells[8]), _mm_setzero_si128());
}

static inline bytes sixteen_cells(const int *cells)
{
    return pack(four(cells), four(cells + 4), four(cells + 8), four(cells + 12));
}

/* Moves the player's bit to the top of each byte, and collects the 16 top bits. */
static inline uint64_t bits_of(bytes cells, int player)
{
    return (unsigned)_mm_movemask_epi8(_mm_slli_epi16((__m128i)cells, 8 - player));
}

static inline bytes larger(bytes a, bytes b)
{
    return (bytes)_mm_max_epu8((__m128i)a, (__m128i)b);
}

/* Adding 125 sets the top bit of any byte over 2. */
static inline bool has_bad_cell(bytes cells)
{
    return _mm_movemask_epi8(_mm_adds_epu8((__m128i)cells, _mm_set1_epi8(125)));
}

#else /* The same in plain C, which is not tuned. */

static inline bytes some_cells(const int *cells, int count)
{
    bytes some = {0};
    for (int i = 0; i < count; i++)
        some[i] = (unsigned)cells[i] <= 2 ? (uint8_t)cells[i] : 3;
    return some;
}

static inline bytes nine_cells(const int *cells)
{
    return some_cells(cells, 9);
}

static inline bytes sixteen_cells(const int *cells)
{
    return some_cells(cells, 16);
}

static inline uint64_t bits_of(bytes cells, int player)
{
    uint64_t bits = 0;
    for (int i = 0; i < 16; i++)
        bits |= (uint64_t)(cells[i] == player) << i;
    return bits;
}

static inline bytes larger(bytes a, bytes b)
{
    for (int i = 0; i < 16; i++)
        a[i] = a[i] > b[i] ? a[i] : b[i];
    return a;
}

static inline bool has_bad_cell(bytes cells)
{
    return bits_of(cells, 3) != 0;
}

#endif

static inline int verdict(bool x_has_line, bool o_has_line, bool is_full)
{
    static const int verdicts[2][2][2] = {{{-1, 0}, {1, 1}}, {{2, 2}, {2, 2}}};
    return verdicts[o_has_line][x_has_line][is_full];
}

/* ---- 3x3: a player's nine bits are an index into a table ---- */

static bool has_three[512];

__attribute__((constructor)) static void fill_table(void)
{
    /* In octal, a digit is a row. */
    static const int lines[8] = {0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};
    for (int marks = 0; marks < 512; marks++) {
        for (int i = 0; i < 8; i++)
            has_three[marks] |= (marks & lines[i]) == lines[i];
    }
}

static inline int check_3x3(const int *cells)
{
    const bytes all = nine_cells(cells);
    if (has_bad_cell(all))
        return BAD_CELL;
    const uint64_t x = bits_of(all, 1);
    const uint64_t o = bits_of(all, 2);
    return verdict(has_three[x], has_three[o], (x | o) == 0777);
}

/* ---- Connect Four: a player's 42 bits are one word ---- */

/* A bit wherever four marks start that are `step` cells apart. */
static inline uint64_t fours(uint64_t marks, int step)
{
    const uint64_t twos = marks & marks >> step;
    return twos & twos >> 2 * step;
}

/* There is no spare bit between rows, so a mask says in which columns a line may start. */
static inline bool has_four(uint64_t marks)
{
    const uint64_t first_column = 0x810204081; /* every seventh bit */
    const uint64_t left_columns = 0xF * first_column;
    const uint64_t right_columns = left_columns << 3;
    const uint64_t rightwards = (fours(marks, 1) | fours(marks, 8)) & left_columns;
    const uint64_t leftwards = fours(marks, 6) & right_columns;
    return (rightwards | leftwards | fours(marks, 7)) != 0;
}

static inline int check_connect_four(const int *cells)
{
    const bytes a = sixteen_cells(cells);
    const bytes b = sixteen_cells(cells + 16);
    const bytes c = sixteen_cells(cells + 26); /* it overlaps b, so as to end with the board */
    if (has_bad_cell(larger(a, larger(b, c))))
        return BAD_CELL;
    const uint64_t x = bits_of(a, 1) | bits_of(b, 1) << 16 | bits_of(c, 1) << 26;
    const uint64_t o = bits_of(a, 2) | bits_of(b, 2) << 16 | bits_of(c, 2) << 26;
    return verdict(has_four(x), has_four(o), (x | o) == (1ULL << 42) - 1);
}

/* ---- Gomoku: a row is 16 bits, and one vector holds eight rows ---- */

enum { SIDE = 15, WHOLE_ROW = 0x7FFF, ROWS_WITH_PADDING = 24 };
typedef uint16_t eight_rows __attribute__((vector_size(16)));

static inline eight_rows rows_from(const uint16_t *first)
{
    eight_rows rows;
    memcpy(&rows, first, sizeof rows);
    return rows;
}

/* A bit wherever a line starts in these eight rows. Each of b to e is one more row down. */
static inline eight_rows fives(const uint16_t *rows)
{
    const eight_rows a = rows_from(rows), b = rows_from(rows + 1), c = rows_from(rows + 2),
                     d = rows_from(rows + 3), e = rows_from(rows + 4);
    const eight_rows twos = a & a >> 1;
    const eight_rows across = twos & twos >> 2 & a >> 4;
    const eight_rows down = b & c & d & e;
    const eight_rows down_right = b >> 1 & c >> 2 & d >> 3 & e >> 4;
    const eight_rows down_left = b << 1 & c << 2 & d << 3 & e << 4;
    return across | (a & (down | down_right | down_left));
}

static inline bool has_five(const uint16_t *rows)
{
    typedef uint64_t halves __attribute__((vector_size(16)));
    const halves found = (halves)(fives(rows) | fives(rows + 8));
    return (found[0] | found[1]) != 0;
}

static int check_gomoku(const int *cells)
{
    uint16_t x[ROWS_WITH_PADDING] = {0};
    uint16_t o[ROWS_WITH_PADDING] = {0};
    unsigned filled = WHOLE_ROW;
    bytes largest = {0};
#pragma GCC unroll 15
    for (int row = 0; row < SIDE; row++) {
        /* A load takes 16 cells. The last row's starts one early, so as not to leave the board. */
        const int early = row == SIDE - 1 ? 1 : 0;
        const bytes some = sixteen_cells(cells + SIDE * row - early);
        largest = larger(largest, some);
        x[row] = bits_of(some, 1) >> early & WHOLE_ROW;
        o[row] = bits_of(some, 2) >> early & WHOLE_ROW;
        filled &= x[row] | o[row];
    }
    return has_bad_cell(largest) ? BAD_CELL
                                 : verdict(has_five(x), has_five(o), filled == WHOLE_ROW);
}

/* In a batch, it pays to ask memory for a board before it is needed. */
static inline void fetch_early(const int *cells)
{
    for (int i = 0; i < SIDE * SIDE; i += 16)
        __builtin_prefetch(cells + i);
}

/* ---- Any of the three ---- */

static inline int check_one(const int *cells, int rows, int columns, int k)
{
    if (rows == 3 && columns == 3 && k == 3)
        return check_3x3(cells);
    if (rows == 6 && columns == 7 && k == 4)
        return check_connect_four(cells);
    if (rows == SIDE && columns == SIDE && k == 5)
        return check_gomoku(cells);
    return UNSUPPORTED;
}

int check(const int *cells, int rows, int columns, int k)
{
    return check_one(cells, rows, columns, k);
}

void check_many(const int *cells, int rows, int columns, int k, size_t count, int *results)
{
    if (rows == 3 && columns == 3 && k == 3) { /* here even the test of the size is worth sparing */
        for (size_t i = 0; i < count; i++)
            results[i] = check_3x3(cells + 9 * i);
        return;
    }
    for (size_t i = 0; i < count; i++, cells += rows * columns) {
        if (rows == SIDE && columns == SIDE && i + 2 < count)
            fetch_early(cells + 2 * SIDE * SIDE);
        results[i] = check_one(cells, rows, columns, k);
    }
}
