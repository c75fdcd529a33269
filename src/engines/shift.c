/*
 * The same patterns, without PCRE2. Marks and dots need no backtracking, so an alternative can be
 * tried at every offset at once, with a bit for each character of the string:
 *
 *     string    001-012-102
 *     m         00100100100     1 where the character is the player's mark; a dash never is
 *     m >> 3    00100100000     1..1..1 has a mark every 3 characters
 *     m >> 6    00100000000
 *     AND       00100000000     so it matches at offset 2
 *
 * Offset 0 is the lowest bit, so >> moves the picture left. A run of k takes about log2(k) steps:
 * runs of 1 make runs of 2, those make runs of 4, and the last step overlaps two to make k.
 *
 * The string itself is never written: gather.h makes the bits straight from the cells. The pragmas
 * only ask the compiler to unroll a loop, and you can read past them.
 */
#include "engines/engine.h"
#include "engines/gather.h"

/*
 * A word has a bit for each of 64 characters. A pair is X's word and O's word, side by side, so
 * that one instruction serves both players.
 */
typedef uint64_t pair __attribute__((vector_size(16)));

enum { MOST_WORDS = TTT_FLAT_SIZE / 64, MOST_STEPS = 6 /* since 2 to the 6 is the largest k */ };

/* ---- From cells to the string's bits ---- */

/*
 * Makes room for a dash, given a mask of the bits from its offset on. Adding those bits to
 * themselves doubles them, which moves each one on by a place and leaves a 0 behind.
 *
 *     cells      001012102     001-012-102, with no dashes yet
 *     marks      001010100     X's
 *     mask       000111111
 *     result     0010010100    with a 0 at offset 3
 */
TTT_INLINE pair insert_dash(pair marks, uint64_t mask)
{
    return marks + (marks & mask);
}

/* How far the cells have been read, and what they have shown apart from their marks. */
struct reading {
    int next_cell;
    int next_dash;  /* its offset from the start of the next word */
    uint64_t empty; /* is not 0 once a cell has been empty */
    bool has_bad_cell;
};

TTT_INLINE struct reading start_reading(ttt_shape shape)
{
    return (struct reading){.next_dash = shape.columns};
}

/*
 * The string's next word, which starts at offset `start`. Each dash pushes a cell off the word's
 * end, so that cell is gathered again for the word after.
 */
TTT_INLINE pair read_word(ttt_shape shape, const int *cells, int start, struct reading *reading)
{
    const int cells_left = shape.rows * shape.columns - reading->next_cell;
    struct ttt_gathered bits;
    if (cells_left >= 64) {
        bits = ttt_gather(cells + reading->next_cell, 64);
        reading->empty |= ~(bits.x | bits.o);
    } else {
        bits = ttt_gather(cells + reading->next_cell, cells_left);
        /* The shift drops the bits past the last cell, which would look empty. */
        reading->empty |= ~(bits.x | bits.o) << (64 - cells_left);
    }
    reading->has_bad_cell |= bits.has_bad_cell;
    reading->next_cell += 64;

    pair marks = {bits.x, bits.o};
    const int characters_left = (int)ttt_flat_length(shape) - start;
    const int end = characters_left < 64 ? characters_left : 64;
    for (; reading->next_dash < end; reading->next_dash += shape.columns + 1) {
        marks = insert_dash(marks, UINT64_MAX << reading->next_dash);
        reading->next_cell--;
    }
    reading->next_dash -= 64;
    return marks;
}

/* ---- Matching ---- */

/* Whether the string is long enough for this direction's alternative. */
TTT_INLINE bool fits(ttt_shape shape, int direction)
{
    return (shape.k - 1) * (ttt_gap(shape, direction) + 1) < (int)ttt_flat_length(shape);
}

/* How far to shift runs of this length, to double them or to make them up to k. */
TTT_INLINE unsigned shift_for(ttt_shape shape, int direction, int run)
{
    const int more = 2 * run <= shape.k ? run : shape.k - run;
    return (unsigned)(more * (ttt_gap(shape, direction) + 1));
}

/* The trick itself. The result has a bit for each offset at which the alternative matches. */
TTT_INLINE pair match_alternative(ttt_shape shape, int direction, pair marks)
{
    pair runs = marks;
    for (int run = 1; run < shape.k; run *= 2)
        runs &= runs >> shift_for(shape, direction, run);
    return runs;
}

TTT_INLINE pair match_pattern(ttt_shape shape, pair marks)
{
    pair matches = {0, 0};
#pragma GCC unroll 4
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++) {
        if (fits(shape, direction))
            matches |= match_alternative(shape, direction, marks);
    }
    return matches;
}

/* From a table, as a branch on who has won would often be guessed wrong. */
TTT_INLINE int verdict(pair matches, uint64_t empty)
{
    static const int verdicts[2][2][2] = {{{TTT_DRAW, TTT_UNFINISHED}, {TTT_X_WINS, TTT_X_WINS}},
                                          {{TTT_O_WINS, TTT_O_WINS}, {TTT_O_WINS, TTT_O_WINS}}};
    const bool x_has_line = matches[0] != 0;
    const bool o_has_line = matches[1] != 0;
    return verdicts[o_has_line][x_has_line][empty != 0];
}

TTT_INLINE bool is_one_word(ttt_shape shape)
{
    return ttt_flat_length(shape) <= 64;
}

TTT_INLINE int judge_one_word(ttt_shape shape, const int *cells)
{
    struct reading reading = start_reading(shape);
    const pair marks = read_word(shape, cells, 0, &reading);
    return reading.has_bad_cell ? TTT_ERROR_CELL
                                : verdict(match_pattern(shape, marks), reading.empty);
}

/* ---- The same for a longer string, where a shift carries bits into the word before ---- */

/*
 * to = from & from >> shift. Each array has an extra word of 0s after its last. Returns the OR of
 * the new words.
 */
TTT_INLINE pair and_shifted(pair *to, const pair *from, size_t words, unsigned shift)
{
    const pair *ahead = from + shift / 64;
    const unsigned bits = shift % 64;
    pair any = {0, 0};
#pragma GCC unroll 4
    for (size_t i = 0; i < words; i++) {
        const pair shifted = bits ? ahead[i] >> bits | ahead[i + 1] << (64 - bits) : ahead[i];
        to[i] = from[i] & shifted;
        any |= to[i];
    }
    to[words] = (pair){0, 0};
    return any;
}

TTT_INLINE size_t words_for(size_t length)
{
    return (length + 63) / 64;
}

/* Like match_alternative, but it tells only whether there is a match, and not where. */
TTT_INLINE pair match_across_words(ttt_shape shape, int direction, const pair *marks)
{
    size_t length = ttt_flat_length(shape);
    pair any = {0, 0};

    /*
     * No match crosses from one word to the next if k is 1. Nor does a match along a row, if each
     * word holds whole rows: on 15x15 a row and its dash are 16 bits.
     */
    if (shape.k == 1 || (TTT_WAYS[direction].down == 0 && 64 % (shape.columns + 1) == 0)) {
        for (size_t i = 0; i < words_for(length); i++)
            any |= match_alternative(shape, direction, marks[i]);
        return any;
    }

    pair runs[MOST_WORDS + 1];
#pragma GCC unroll 6
    for (int step = 0; step < MOST_STEPS; step++) {
        const int run = 1 << step;
        if (run >= shape.k)
            break;
        const unsigned shift = shift_for(shape, direction, run);
        length -= shift; /* a longer run has fewer places to start */
        any = and_shifted(runs, step == 0 ? marks : runs, words_for(length), shift);
    }
    return any;
}

TTT_INLINE int judge_words(ttt_shape shape, const int *cells)
{
    const int words = (int)words_for(ttt_flat_length(shape));
    struct reading reading = start_reading(shape);
    pair marks[MOST_WORDS + 1];
#pragma GCC unroll 6
    for (int i = 0; i < words; i++)
        marks[i] = read_word(shape, cells, 64 * i, &reading);
    marks[words] = (pair){0, 0};
    if (reading.has_bad_cell)
        return TTT_ERROR_CELL;

    pair matches = {0, 0};
#pragma GCC unroll 4
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++) {
        if (fits(shape, direction))
            matches |= match_across_words(shape, direction, marks);
    }
    return verdict(matches, reading.empty);
}

/* ---- Four 3x3 boards in one word ---- */

/*
 * Each string gets 16 bits, so five 0s lie between one string and the next. A match cannot step
 * over them, since each of its marks is at most 5 bits from the next. Returns false, and judges
 * none, if a cell is bad.
 *
 *     001-012-102.....112-212-021.....000-000-000.....121-122-211.....
 */
TTT_INLINE bool judge_four_3x3(const int *cells, int *results)
{
    const uint64_t nine_bits = 0x1FF, sixteen_bits = 0xFFFF;
    const struct ttt_gathered bits = ttt_gather(cells, 4 * 9);
    if (bits.has_bad_cell)
        return false;

    pair marks = {0, 0};
    for (int i = 0; i < 4; i++) /* move each board's cells on from offset 9 * i to 16 * i */
        marks |= ((pair){bits.x, bits.o} & nine_bits << 9 * i) << 7 * i;
    marks = insert_dash(marks, 0xFFF8FFF8FFF8FFF8); /* at offset 3 of each string */
    marks = insert_dash(marks, 0xFF80FF80FF80FF80); /* and at offset 7 */

    const pair matches = match_pattern(TTT_CLASSIC, marks);
    const uint64_t empty = ~(bits.x | bits.o);
    for (int i = 0; i < 4; i++) {
        const uint64_t own = sixteen_bits << 16 * i;
        results[i] =
            verdict((pair){matches[0] & own, matches[1] & own}, empty & nine_bits << 9 * i);
    }
    return true;
}

/* ---- The engine. Four well-known boards get a copy of the code with their size built in. ---- */

static const ttt_shape GOMOKU_ON_A_GO_BOARD = {19, 19, 5};

TTT_APART int judge_gomoku(const int *cells)
{
    return judge_words(TTT_GOMOKU, cells);
}

TTT_APART int judge_go_board(const int *cells)
{
    return judge_words(GOMOKU_ON_A_GO_BOARD, cells);
}

TTT_APART int judge_small(ttt_shape shape, const int *cells)
{
    return judge_one_word(shape, cells);
}

TTT_APART int judge_large(ttt_shape shape, const int *cells)
{
    return judge_words(shape, cells);
}

static int check(ttt_shape shape, const int *cells)
{
    if (ttt_is_classic(shape))
        return judge_one_word(TTT_CLASSIC, cells);
    if (ttt_is_same_shape(shape, TTT_CONNECT_FOUR))
        return judge_one_word(TTT_CONNECT_FOUR, cells);
    if (ttt_is_same_shape(shape, TTT_GOMOKU))
        return judge_gomoku(cells);
    if (ttt_is_same_shape(shape, GOMOKU_ON_A_GO_BOARD))
        return judge_go_board(cells);
    return is_one_word(shape) ? judge_small(shape, cells) : judge_large(shape, cells);
}

/*
 * Asks the processor to start fetching a board from memory, 16 cells at a time. That pays on 15x15,
 * but was measured to slow larger boards down.
 */
TTT_INLINE void fetch_early(ttt_shape shape, const int *cells)
{
    for (size_t i = 0; i < ttt_cell_count(shape); i += 16)
        __builtin_prefetch(cells + i);
}

/* One board at a time. Small ones are judged here, as calling `check` would slow them down. */
TTT_INLINE int check_each(ttt_shape shape, const int *cells, size_t count, int *results)
{
    int error = 0;
    for (size_t i = 0; i < count; i++, cells += ttt_cell_count(shape)) {
        if (ttt_is_same_shape(shape, TTT_GOMOKU) && i + 2 < count)
            fetch_early(TTT_GOMOKU, cells + 2 * ttt_cell_count(TTT_GOMOKU));
        results[i] = is_one_word(shape) ? judge_one_word(shape, cells) : check(shape, cells);
        if (results[i] == TTT_ERROR_CELL)
            error = TTT_ERROR_CELL;
    }
    return error;
}

static int check_many(ttt_shape shape, const int *cells, size_t count, int *results)
{
    if (ttt_is_classic(shape)) {
        size_t done = 0;
        while (count - done >= 4 && judge_four_3x3(cells + 9 * done, results + done))
            done += 4;
        return check_each(TTT_CLASSIC, cells + 9 * done, count - done, results + done);
    }
    if (ttt_is_same_shape(shape, TTT_CONNECT_FOUR))
        return check_each(TTT_CONNECT_FOUR, cells, count, results);
    return check_each(shape, cells, count, results);
}

const struct ttt_engine ttt_engine_shift = {
    .name = "shift", .check = check, .check_many = check_many};
