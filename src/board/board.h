/* What the library knows about boards before any engine looks at one. */
#ifndef TTT_BOARD_H
#define TTT_BOARD_H

#include <stdbool.h>
#include <ttt/ttt.h>

/* Every x86-64 processor has these vector instructions. The tests also build without them. */
#if defined(__SSE2__) && !defined(TTT_PORTABLE)
#define TTT_SSE2
#include <emmintrin.h>
#endif

/*
 * Two requests to the compiler, which change no result. An INLINE function is copied into each
 * caller, where a constant size becomes part of the code. A function that is kept APART is never
 * copied, so that a caller's quick cases need not make room for a slow one. Without optimisation
 * nothing is copied, as each copy would keep all its cases, and its own room on the stack.
 */
#ifdef __OPTIMIZE__
#define TTT_INLINE static inline __attribute__((always_inline))
#else
#define TTT_INLINE static inline
#endif
#define TTT_APART static __attribute__((noinline))

enum { TTT_MAX_CELLS = TTT_MAX_SIDE * TTT_MAX_SIDE, TTT_DIRECTIONS = 4 };

static const ttt_shape TTT_CLASSIC = {3, 3, 3};
static const ttt_shape TTT_CONNECT_FOUR = {6, 7, 4};
static const ttt_shape TTT_GOMOKU = {15, 15, 5};

/* From one cell of a line to the next, in the order of a pattern's alternatives. */
static const struct ttt_way {
    int down, right;
} TTT_WAYS[TTT_DIRECTIONS] = {{0, 1}, {1, 0}, {1, 1}, {1, -1}};

static inline size_t ttt_cell_count(ttt_shape shape)
{
    return (size_t)shape.rows * (size_t)shape.columns;
}

static inline size_t ttt_flat_length(ttt_shape shape)
{
    return ttt_cell_count(shape) + (size_t)shape.rows - 1;
}

static inline bool ttt_is_same_shape(ttt_shape a, ttt_shape b)
{
    return a.rows == b.rows && a.columns == b.columns && a.k == b.k;
}

static inline bool ttt_is_classic(ttt_shape shape)
{
    return ttt_is_same_shape(shape, TTT_CLASSIC);
}

static inline bool ttt_cells_are_valid(const int *cells, size_t count)
{
    /* No early exit, so that the compiler can test several cells at once. */
    unsigned bad = 0;
    for (size_t i = 0; i < count; i++)
        bad |= (unsigned)cells[i] > TTT_O;
    return !bad;
}

static inline bool ttt_is_between_1_and(int most, int value)
{
    return value >= 1 && value <= most;
}

static inline bool ttt_shape_is_valid(ttt_shape shape)
{
    int longer = shape.rows > shape.columns ? shape.rows : shape.columns;
    return ttt_is_between_1_and(TTT_MAX_SIDE, shape.rows) &&
           ttt_is_between_1_and(TTT_MAX_SIDE, shape.columns) &&
           ttt_is_between_1_and(longer, shape.k);
}

/* Checks a caller's shape and cells. Returns 0 or an error. */
int ttt_validate(ttt_shape shape, const int *cells);

/* ttt_flatten without its checks, for valid boards that lie end to end. Each gets its NUL. */
void ttt_write_flats(ttt_shape shape, const int *cells, size_t boards, char *flat);

static inline void ttt_write_flat(ttt_shape shape, const int *cells, char *flat)
{
    ttt_write_flats(shape, cells, 1, flat);
}

/* The reverse: 0, or an error unless `flat` is exactly what ttt_flatten writes. */
int ttt_read_flat(ttt_shape shape, const char *flat, int *cells);

/*
 * How many characters lie between the marks of a line, which is how many dots its pattern has.
 *
 *  0  1  2  -      In the string, the cell below is columns + 1 characters on, because of the
 *  4  5  6  -      dash; its neighbours are one more and one fewer. A line that leaves the board
 *  8  9 10         at the side lands on a dash, so it cannot wrap into another row.
 */
static inline int ttt_gap(ttt_shape shape, int direction)
{
    const struct ttt_way way = TTT_WAYS[direction];
    return way.down * (shape.columns + 1) + way.right - 1;
}

#endif
