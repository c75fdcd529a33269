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
 * The string itself is never written: gather.h makes the bits straight from the caller's cells, in
 * their `coding`. The pragmas only ask the compiler to unroll a loop, and you can read past them.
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

/* The string's word that starts at offset `start`, given the bits of the cells from there on. */
TTT_INLINE pair with_dashes(ttt_shape shape, struct ttt_gathered bits, unsigned start)
{
    const unsigned row_length = (unsigned)shape.columns + 1;
    const unsigned characters_left = (unsigned)ttt_flat_length(shape) - start;
    const unsigned end = characters_left < 64 ? characters_left : 64;
    pair marks = {bits.x, bits.o};
#pragma GCC unroll 4
    for (unsigned dash = row_length - 1 - start % row_length; dash < end; dash += row_length)
        marks = insert_dash(marks, UINT64_MAX << dash);
    return marks;
}

/* Not 0 if one of `count` cells is empty. The shift drops the bits past them, which look empty. */
TTT_INLINE uint64_t empty_cells(struct ttt_gathered bits, int count)
{
    // NOLINTNEXTLINE(clang-analyzer-core.UndefinedBinaryOperatorResult): `count` is never 0
    return ~(bits.x | bits.o) << (64 - count);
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

TTT_INLINE int judge_one_word(ttt_shape shape, const ttt_coding *coding, const void *board)
{
    const int count = shape.rows * shape.columns;
    const struct ttt_gathered bits = ttt_gather(coding, board, 0, count);
    if (bits.has_bad_cell)
        return TTT_ERROR_CELL;
    return verdict(match_pattern(shape, with_dashes(shape, bits, 0)), empty_cells(bits, count));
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

TTT_APART struct ttt_gathered gather_apart(const ttt_coding *coding, const void *board,
                                           size_t first, int count)
{
    return ttt_gather(coding, board, first, count);
}

/* Only ints are gathered in place. A copy for each word and each size of cell would be huge. */
TTT_INLINE struct ttt_gathered gather_word(const ttt_coding *coding, const void *board,
                                           size_t first, int count)
{
    if (coding)
        return gather_apart(coding, board, first, count);
    /* A whole word gets a copy in which the count is a constant. */
    return count == 64 ? ttt_gather(NULL, board, first, 64) : ttt_gather(NULL, board, first, count);
}

/* Each dash pushes a cell off its word's end, so that cell is gathered again for the next word. */
TTT_INLINE int judge_words(ttt_shape shape, const ttt_coding *coding, const void *board)
{
    const unsigned words = (unsigned)words_for(ttt_flat_length(shape));
    pair marks[MOST_WORDS + 1];
    uint64_t empty = 0;
    bool has_bad_cell = false;
#pragma GCC unroll 6
    for (unsigned i = 0; i < words; i++) {
        const unsigned dashes_before = 64 * i / ((unsigned)shape.columns + 1);
        const size_t first = 64 * i - dashes_before;
        const size_t cells_left = ttt_cell_count(shape) - first;
        const int count = cells_left < 64 ? (int)cells_left : 64;
        const struct ttt_gathered bits = gather_word(coding, board, first, count);
        empty |= empty_cells(bits, count);
        has_bad_cell |= bits.has_bad_cell;
        marks[i] = with_dashes(shape, bits, 64 * i);
    }
    marks[words] = (pair){0, 0};
    if (has_bad_cell)
        return TTT_ERROR_CELL;

    pair matches = {0, 0};
#pragma GCC unroll 4
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++) {
        if (fits(shape, direction))
            matches |= match_across_words(shape, direction, marks);
    }
    return verdict(matches, empty);
}

/* ---- Four 3x3 boards in one word ---- */

/*
 * Each string gets 16 bits, so five 0s lie between one string and the next. A match cannot step
 * over them, since each of its marks is at most 5 bits from the next. Returns false, and judges
 * none, if a cell is bad.
 *
 *     001-012-102.....112-212-021.....000-000-000.....121-122-211.....
 */
TTT_INLINE bool judge_four_3x3(const ttt_coding *coding, const void *boards, int *results)
{
    const uint64_t nine_bits = 0x1FF, sixteen_bits = 0xFFFF;
    const struct ttt_gathered bits = ttt_gather(coding, boards, 0, 4 * 9);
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

/* ---- The engine. The rest is only for speed: it makes copies of the code above. ---- */

/* The ints 0, 1 and 2 get a copy in which nothing asks about the coding. */
TTT_INLINE int judge_short(ttt_shape shape, const ttt_coding *coding, const void *board)
{
    return coding ? judge_one_word(shape, coding, board) : judge_one_word(shape, NULL, board);
}

/* Four well-known boards get a copy with their size built in. */
static const ttt_shape GOMOKU_ON_A_GO_BOARD = {19, 19, 5};

static int check_classic(const ttt_checker *checker, const void *board, const ttt_coding *coding)
{
    (void)checker;
    return judge_short(TTT_CLASSIC, coding, board);
}

static int check_connect_four(const ttt_checker *checker, const void *board,
                              const ttt_coding *coding)
{
    (void)checker;
    return judge_short(TTT_CONNECT_FOUR, coding, board);
}

static int check_gomoku(const ttt_checker *checker, const void *board, const ttt_coding *coding)
{
    (void)checker;
    return judge_words(TTT_GOMOKU, coding, board);
}

static int check_go_board(const ttt_checker *checker, const void *board, const ttt_coding *coding)
{
    (void)checker;
    return judge_words(GOMOKU_ON_A_GO_BOARD, coding, board);
}

static int check_short(const ttt_checker *checker, const void *board, const ttt_coding *coding)
{
    return judge_short(checker->shape, coding, board);
}

static int check_long(const ttt_checker *checker, const void *board, const ttt_coding *coding)
{
    return judge_words(checker->shape, coding, board);
}

static ttt_board_check *check_for(ttt_shape shape)
{
    if (ttt_is_classic(shape))
        return check_classic;
    if (ttt_is_same_shape(shape, TTT_CONNECT_FOUR))
        return check_connect_four;
    if (ttt_is_same_shape(shape, TTT_GOMOKU))
        return check_gomoku;
    if (ttt_is_same_shape(shape, GOMOKU_ON_A_GO_BOARD))
        return check_go_board;
    return is_one_word(shape) ? check_short : check_long;
}

/* ---- Many boards ---- */

TTT_INLINE size_t board_bytes(ttt_shape shape, const ttt_coding *coding)
{
    return ttt_cell_count(shape) * (coding ? coding->size : sizeof(int));
}

/*
 * Asks the processor to start fetching a board from memory, 64 bytes at a time. That pays on 15x15,
 * but was measured to slow larger boards down.
 */
TTT_INLINE void fetch_early(const char *board, size_t bytes)
{
    for (size_t i = 0; i < bytes; i += 64)
        __builtin_prefetch(board + i);
}

/* One board at a time. Short strings are judged here, as a call would slow them down. */
TTT_INLINE int check_each(const ttt_checker *checker, ttt_shape shape, const ttt_coding *coding,
                          const char *board, size_t count, int *results)
{
    const size_t bytes = board_bytes(shape, coding);
    int error = 0;
    for (size_t i = 0; i < count; i++, board += bytes) {
        if (ttt_is_same_shape(shape, TTT_GOMOKU) && i + 2 < count)
            fetch_early(board + 2 * bytes, bytes);
        results[i] = is_one_word(shape) ? judge_one_word(shape, coding, board)
                                        : checker->check(checker, board, coding);
        if (results[i] == TTT_ERROR_CELL)
            error = TTT_ERROR_CELL;
    }
    return error;
}

TTT_INLINE int check_all(const ttt_checker *checker, const ttt_coding *coding, const char *boards,
                         size_t count, int *results)
{
    const ttt_shape shape = checker->shape;
    if (ttt_is_classic(shape)) {
        for (; count >= 4 && judge_four_3x3(coding, boards, results); count -= 4, results += 4)
            boards += 4 * board_bytes(TTT_CLASSIC, coding);
        return check_each(checker, TTT_CLASSIC, coding, boards, count, results);
    }
    if (ttt_is_same_shape(shape, TTT_CONNECT_FOUR))
        return check_each(checker, TTT_CONNECT_FOUR, coding, boards, count, results);
    return check_each(checker, shape, coding, boards, count, results);
}

/* `restrict` promises that writing a result changes no mark, so the marks are read only once. */
static int check_many(const ttt_checker *checker, const ttt_coding *coding, const void *boards,
                      size_t count, int *restrict results)
{
    return coding ? check_all(checker, coding, boards, count, results)
                  : check_all(checker, NULL, boards, count, results);
}

const struct ttt_engine ttt_engine_shift = {
    .name = "shift", .check_for = check_for, .check_many = check_many};
