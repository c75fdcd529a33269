/*
 * The same patterns on the same string, without PCRE2. Marks and dots need no backtracking, so an
 * alternative can be tried at every offset at once, with a bit for each character:
 *
 *     string    001-012-102
 *     m         00100100100     1 where the character is the player's mark; a dash never is
 *     m >> 3    00100100000     1..1..1 has a mark every 3 characters
 *     m >> 6    00100000000
 *     AND       00100000000     so it matches at offset 2
 *
 * Offset 0 is the lowest bit, so >> moves the picture left. A run of k takes about log2(k) steps:
 * runs of 1 make runs of 2, those make runs of 4, and the last step overlaps two to make k.
 */
#include "engines/engine.h"

#include <stdint.h>
#include <string.h>

enum { VECTOR = 16, MOST_WORDS = TTT_FLAT_SIZE / 64 };

/* A bit for each of 16 characters: whether it is `wanted`. */
static inline uint64_t compare_16(const char *text, char wanted)
{
#ifdef TTT_SSE2
    const __m128i characters = _mm_loadu_si128((const __m128i *)text);
    return (uint64_t)_mm_movemask_epi8(_mm_cmpeq_epi8(characters, _mm_set1_epi8(wanted)));
#else
    uint64_t bits = 0;
    for (int i = 0; i < VECTOR; i++)
        bits |= (uint64_t)(text[i] == wanted) << i;
    return bits;
#endif
}

/* The same for 1 to 64 characters. It looks at up to 15 more, and drops their bits. */
static inline uint64_t compare(const char *text, int length, char wanted)
{
    uint64_t bits = 0;
    for (int i = 0; i < length; i += VECTOR)
        bits |= compare_16(text + i, wanted) << i;
    return length < 64 ? bits & ((1ULL << length) - 1) : bits;
}

/* X's bits and O's, side by side, so that one instruction serves both. */
typedef uint64_t pair __attribute__((vector_size(16)));

static inline pair marks_in(const char *text, int length)
{
    return (pair){compare(text, length, '1'), compare(text, length, '2')};
}

/* How far to shift runs of this length, to double them or to make them up to k. */
static inline int shift_for(ttt_shape shape, int direction, int run)
{
    return (2 * run <= shape.k ? run : shape.k - run) * (ttt_gap(shape, direction) + 1);
}

static inline bool fits(ttt_shape shape, int direction)
{
    return (shape.k - 1) * (ttt_gap(shape, direction) + 1) < (int)ttt_flat_length(shape);
}

/* From a table, as a branch on who has won would often be guessed wrong. */
static inline int verdict(pair matches, bool has_zero)
{
    static const int verdicts[] = {TTT_DRAW,   TTT_UNFINISHED, TTT_X_WINS, TTT_X_WINS,
                                   TTT_O_WINS, TTT_O_WINS,     TTT_O_WINS, TTT_O_WINS};
    return verdicts[4 * (matches[1] != 0) + 2 * (matches[0] != 0) + has_zero];
}

/* A string of up to 64 characters is one word. */
static inline int judge_word(ttt_shape shape, const char *flat)
{
    const int length = (int)ttt_flat_length(shape);
    const pair marks = marks_in(flat, length);
    pair matches = {0, 0};
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++) {
        if (!fits(shape, direction))
            continue;
        pair runs = marks;
        for (int run = 1; run < shape.k; run *= 2)
            runs &= runs >> shift_for(shape, direction, run);
        matches |= runs;
    }
    return verdict(matches, compare(flat, length, '0'));
}

/*
 * to = from & from >> shift, where both end in a word of 0s. Returns how many words are left.
 * The left shift is done in two parts, because C does not allow a shift by 64.
 */
static inline int and_shifted(pair *to, const pair *from, int words, unsigned shift)
{
    const pair *ahead = from + shift / 64;
    const int left = words - (int)(shift / 64);
    for (int i = 0; i < left; i++)
        to[i] = from[i] & (ahead[i] >> shift % 64 | ahead[i + 1] << 1 << (63 - shift % 64));
    to[left] = (pair){0, 0};
    return left;
}

/* A longer string is several words, and a shift carries bits from each into the word before. */
static int judge_words(ttt_shape shape, const char *flat)
{
    const int length = (int)ttt_flat_length(shape);
    pair marks[MOST_WORDS + 1];
    int words = 0;
    for (; 64 * (words + 1) < length; words++)
        marks[words] = marks_in(flat + 64 * words, 64);
    marks[words] = marks_in(flat + 64 * words, length - 64 * words);
    marks[++words] = (pair){0, 0};

    pair matches = {0, 0};
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++) {
        if (!fits(shape, direction))
            continue;
        pair longer[MOST_WORDS + 1];
        const pair *runs = marks;
        int left = words;
        for (int run = 1; run < shape.k; run *= 2, runs = longer)
            left = and_shifted(longer, runs, left, (unsigned)shift_for(shape, direction, run));
        for (int i = 0; i < left; i++)
            matches |= runs[i];
    }
    return verdict(matches, strchr(flat, '0'));
}

/* All the strings are written first, as a processor is slow to read what it has just written. */
static void judge(const void *state, ttt_shape shape, const int *cells, size_t count, int *results)
{
    (void)state;
    char flats[2 * TTT_MAX_CELLS + VECTOR];
    const size_t size = ttt_flat_length(shape) + 1;
    ttt_write_flats(shape, cells, count, flats);
    memset(flats + count * size, 0, VECTOR);

    if (ttt_is_classic(shape)) { /* given constants, the compiler unrolls every loop */
        for (size_t i = 0; i < count; i++)
            results[i] = judge_word(TTT_CLASSIC, flats + i * size);
        return;
    }
    const bool fits_one_word = ttt_flat_length(shape) <= 64;
    for (size_t i = 0; i < count; i++) {
        const char *flat = flats + i * size;
        results[i] = fits_one_word ? judge_word(shape, flat) : judge_words(shape, flat);
    }
}

const struct ttt_engine ttt_engine_shift = {"shift", NULL, NULL, judge};
