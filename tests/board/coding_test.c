/* Boards as programs keep them, and ttt_wins_at. */
#include "support.h"

#include "tool/game/line.h"

static const ttt_coding CHARS = {1, 'X', 'O', ' '};
/* `shift` and `table` read most of these themselves. The last six have a mark that is not small. */
static const ttt_coding CODINGS[] = {
    {1, 'X', 'O', ' '}, {1, 1, -1, 0},    {1, 1, 255, 0},      {1, 0, 127, -128}, {2, 1, -1, 0},
    {2, 126, -127, 3},  {4, 1, 2, 0},     {4, 'R', 'Y', 0},    {4, -1, 0, 1},     {8, 1, -1, 0},
    {8, 2, 0, 1},       {8, 1, 2, 0},     {8, -127, 126, '.'}, {2, 0, 1, -1},     {4, 1, 2, -1},
    {2, 256, 512, 0},   {2, 65535, 1, 0}, {4, 0, 65536, -1},   {4, 127, 1, 0},    {8, 1, -128, 0},
    {8, 1, 2, 255}};

/* Those with a copy of shift's code, and for the rest each length that the last cells can have. */
static const ttt_shape SHAPES[] = {
    {3, 3, 3}, {6, 7, 4}, {15, 15, 5}, {19, 19, 5}, {1, 1, 1},  {1, 2, 2},  {3, 1, 3},  {2, 2, 2},
    {1, 5, 3}, {2, 3, 3}, {7, 1, 3},   {2, 4, 3},   {2, 5, 3},  {1, 11, 3}, {3, 4, 3},  {1, 13, 3},
    {2, 7, 3}, {3, 5, 3}, {4, 4, 3},   {1, 17, 3},  {1, 64, 4}, {8, 8, 4},  {33, 1, 3}, {5, 13, 4}};

static void store(void *board, size_t size, size_t index, int64_t value)
{
    char *cell = (char *)board + index * size;
    memcpy(cell,
           size == 1   ? (void *)&(int8_t){(int8_t)value}
           : size == 2 ? (void *)&(int16_t){(int16_t)value}
           : size == 4 ? (void *)&(int32_t){(int32_t)value}
                       : (void *)&value,
           size);
}

/* The board starts at an odd address, and ends where its allocation does. */
static char *encode(ttt_coding coding, const int *cells, size_t count)
{
    char *block = malloc(1 + count * coding.size);
    char *board = block + 1;
    for (size_t i = 0; i < count; i++)
        store(board, coding.size, i,
              cells[i] == TTT_X ? coding.x
              : cells[i]        ? coding.o
                                : coding.empty);
    return board;
}

/* Each board gets its own result, alone and in a batch. */
static void expect_results(ttt_shape shape, const ttt_checker *checker, ttt_coding coding,
                           const char *boards, int count, const int *wanted)
{
    int results[count];
    const int error = ttt_check_many_as(checker, coding, boards, (size_t)count, results);
    int wanted_error = 0;
    for (int i = 0; i < count; i++, boards += (size_t)cell_count(shape) * coding.size) {
        const int alone = ttt_check_as(checker, coding, boards);
        if (alone != wanted[i] || results[i] != wanted[i])
            fail_msg("%dx%d in {%zu, %d, %d, %d}: board %d gives %d, and %d in a batch, not %d",
                     shape.rows, shape.columns, coding.size, coding.x, coding.o, coding.empty, i,
                     alone, results[i], wanted[i]);
        if (wanted[i] == TTT_ERROR_CELL)
            wanted_error = TTT_ERROR_CELL;
    }
    assert_int_equal(error, wanted_error);
}

TEST(every_coding_gives_the_oracles_verdicts)
{
    enum { BOARDS = 470 }; /* more than are decoded at once, from 3x3 up */
    static int cells[BOARDS * 19 * 19];
    uint64_t seed = 1;
    for (const ttt_shape *shape = SHAPES; shape < SHAPES + COUNT(SHAPES); shape++) {
        const int size = cell_count(*shape);
        ttt_checker *oracle = checker_for(*shape, "bitmask");
        ttt_checker *shift = checker_for(*shape, "shift");
        ttt_checker *table = is_classic(*shape) ? checker_for(*shape, "table") : NULL;
        int wanted[BOARDS];
        for (int i = 0; i < BOARDS; i++) { /* the sample starts with its draws and full boards */
            const uint64_t index = i < 40 ? (uint64_t)i : random_below(&seed, sample_size(*shape));
            sample_board(&seed, *shape, index, NOBODY, cells + i * size);
            wanted[i] = ttt_check(oracle, cells + i * size);
        }
        for (const ttt_coding *coding = CODINGS; coding < CODINGS + COUNT(CODINGS); coding++) {
            char *boards = encode(*coding, cells, BOARDS * (size_t)size);
            expect_results(*shape, shift, *coding, boards, BOARDS, wanted);
            if (is_classic(*shape)) {
                expect_results(*shape, oracle, *coding, boards, BOARDS, wanted);
                expect_results(*shape, table, *coding, boards, BOARDS, wanted);
            }
            free(boards - 1);
        }
        ttt_checker_free(oracle);
        ttt_checker_free(shift);
        ttt_checker_free(table);
    }
}

static bool holds_a_mark(ttt_coding coding, const char *cell)
{
    char *marks = encode(coding, (int[]){TTT_EMPTY, TTT_X, TTT_O}, 3);
    bool holds = false;
    for (size_t i = 0; i < 3; i++)
        holds = holds || memcmp(cell, marks + i * coding.size, coding.size) == 0;
    free(marks - 1);
    return holds;
}

/* Changes each byte in turn. At 3x3 the first four boards are judged together, and the fifth alone.
 */
static void spoil_each_byte(ttt_shape shape, ttt_coding coding, const char *engine)
{
    static const uint8_t changes[] = {0x01, 0x80, 0xFF, 0x04, 0x7F};
    const int count = is_classic(shape) ? 5 : 1, size = cell_count(shape);
    ttt_checker *checker = checker_for(shape, engine);
    int cells[MAX_CELLS], wanted[5];
    for (int i = 0; i < count * size; i++)
        cells[i] = (i + i / size) % 3;
    assert_int_equal(ttt_check_many(checker, cells, (size_t)count, wanted), 0);

    char *boards = encode(coding, cells, (size_t)count * (size_t)size);
    for (size_t byte = 0; byte < (size_t)count * (size_t)size * coding.size; byte++) {
        const size_t cell = byte / coding.size, board = cell / (size_t)size;
        const int verdict = wanted[board];
        wanted[board] = TTT_ERROR_CELL;
        for (size_t i = 0; i < COUNT(changes); i++) {
            ((uint8_t *)boards)[byte] ^= changes[i];
            if (!holds_a_mark(coding, boards + cell * coding.size))
                expect_results(shape, checker, coding, boards, count, wanted);
            ((uint8_t *)boards)[byte] ^= changes[i];
        }
        wanted[board] = verdict;
    }
    free(boards - 1);
    ttt_checker_free(checker);
}

TEST(a_wrong_byte_anywhere_spoils_its_own_board_alone)
{
    for (const ttt_coding *coding = CODINGS; coding < CODINGS + COUNT(CODINGS); coding++) {
        spoil_each_byte(CLASSIC, *coding, "regex");
        spoil_each_byte(CLASSIC, *coding, "table");
        for (size_t i = 0; i < COUNT(SHAPES); i++)
            spoil_each_byte(SHAPES[i], *coding, "shift");
    }
}

TEST(decoding_gives_back_the_ints)
{
    const int *cells = cells_of("XO./.XO/O.X");
    for (const ttt_coding *coding = CODINGS; coding < CODINGS + COUNT(CODINGS); coding++) {
        char *board = encode(*coding, cells, 9);
        int decoded[9];
        assert_int_equal(ttt_decode(CLASSIC, *coding, board, decoded), 0);
        assert_memory_equal(decoded, cells, sizeof decoded);
        assert_int_equal(ttt_is_solved_as(*coding, board), TTT_X_WINS);

        store(board, coding->size, 8, 77);
        assert_int_equal(ttt_decode(CLASSIC, *coding, board, decoded), TTT_ERROR_CELL);
        assert_int_equal(ttt_is_solved_as(*coding, board), TTT_ERROR_CELL);
        free(board - 1);
    }
}

TEST(bad_codings_and_arguments_are_refused)
{
    static const ttt_coding bad[] = {{0, 1, 2, 0}, {3, 1, 2, 0}, {16, 1, 2, 0},   {1, 1, 1, 0},
                                     {1, 1, 2, 1}, {1, 1, 2, 2}, {1, -1, 255, 0}, {2, 1, 2, 65537}};
    const char board[9 * 16] = "XXXOO    ";
    ttt_checker *checker = checker_for(CLASSIC, "shift");
    int cells[9];
    for (size_t i = 0; i < COUNT(bad); i++) {
        assert_int_equal(ttt_is_solved_as(bad[i], board), TTT_ERROR_CODING);
        assert_int_equal(ttt_check_as(checker, bad[i], board), TTT_ERROR_CODING);
        assert_int_equal(ttt_check_many_as(checker, bad[i], board, 0, cells), TTT_ERROR_CODING);
        assert_int_equal(ttt_wins_at(CLASSIC, bad[i], board, 0, 0), TTT_ERROR_CODING);
    }
    const int nulls[] = {
        ttt_is_solved_as(CHARS, NULL),           ttt_check_as(NULL, CHARS, board),
        ttt_check_as(checker, CHARS, NULL),      ttt_check_many_as(checker, CHARS, board, 0, NULL),
        ttt_decode(CLASSIC, CHARS, board, NULL), ttt_wins_at(CLASSIC, CHARS, NULL, 0, 0)};
    for (size_t i = 0; i < COUNT(nulls); i++)
        assert_int_equal(nulls[i], TTT_ERROR_NULL);
    assert_int_equal(ttt_decode((ttt_shape){3, 3, 4}, CHARS, board, cells), TTT_ERROR_SHAPE);
    assert_int_equal(ttt_wins_at((ttt_shape){0, 3, 3}, CHARS, board, 0, 0), TTT_ERROR_SHAPE);
    static const int off[][2] = {{-1, 0}, {0, -1}, {3, 0}, {0, 3}};
    for (size_t i = 0; i < COUNT(off); i++)
        assert_int_equal(ttt_wins_at(CLASSIC, CHARS, board, off[i][0], off[i][1]), TTT_ERROR_PLACE);
    ttt_checker_free(checker);
}

TEST(wins_at_reports_the_bad_cells_that_it_meets_and_reads_no_others)
{
    assert_int_equal(ttt_wins_at(CLASSIC, CHARS, "?XXOO    ", 0, 0), TTT_ERROR_CELL);
    assert_int_equal(ttt_wins_at(CLASSIC, CHARS, "XXX?O    ", 0, 0), TTT_ERROR_CELL);
    assert_int_equal(ttt_wins_at(CLASSIC, CHARS, "XXXOO? ? ", 0, 0), TTT_X);
}

/* The oracle's word on the lines through a cell, each alone on the board. */
static int winner_through(ttt_shape shape, const ttt_checker *oracle, const int *cells, int cell)
{
    int winner = 0;
    for (int way = 0; way < DIRECTIONS && cells[cell]; way++) {
        int kept[MAX_CELLS];
        memset(kept, 0, board_bytes(shape));
        for (int i = 1 - shape.k; i < shape.k; i++) {
            const int row = cell / shape.columns + i * WAYS[way].down;
            const int column = cell % shape.columns + i * WAYS[way].right;
            if (row >= 0 && row < shape.rows && column >= 0 && column < shape.columns)
                kept[row * shape.columns + column] = cells[row * shape.columns + column];
        }
        winner = ttt_check(oracle, kept) == cells[cell] ? cells[cell] : winner;
    }
    return winner;
}

TEST(wins_at_agrees_with_the_oracle_at_every_cell)
{
    uint64_t seed = 5;
    int counts[3] = {0};
    for (int i = 0; i < 400; i++) {
        const size_t side = i % 100 ? 9 : 64;
        ttt_shape shape = {1 + (int)random_below(&seed, side), 1 + (int)random_below(&seed, side),
                           1};
        shape.k += (int)random_below(&seed, (size_t)(i % 2 ? shape.rows : shape.columns));
        if (i % 10 == 5) /* these have copies of the code to themselves */
            shape = (ttt_shape[]){CLASSIC, {6, 7, 4}, {15, 15, 5}, CLASSIC}[i / 10 % 4];
        const ttt_coding coding = CODINGS[i % COUNT(CODINGS)];
        ttt_checker *oracle = checker_for(shape, "bitmask");
        int cells[MAX_CELLS];
        (i % 3 ? random_trap : random_cells)(&seed, shape, cells);
        char *board = encode(coding, cells, (size_t)cell_count(shape));
        for (int cell = 0; cell < cell_count(shape); cell++) {
            const int wanted = winner_through(shape, oracle, cells, cell);
            expect_result(
                shape, cells, "ttt_wins_at",
                ttt_wins_at(shape, coding, board, cell / shape.columns, cell % shape.columns),
                wanted);
            counts[wanted]++;
        }
        free(board - 1);
        ttt_checker_free(oracle);
    }
    assert_true(counts[0] > 200 && counts[TTT_X] > 200 && counts[TTT_O] > 200);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_coding_gives_the_oracles_verdicts),
        cmocka_unit_test(a_wrong_byte_anywhere_spoils_its_own_board_alone),
        cmocka_unit_test(decoding_gives_back_the_ints),
        cmocka_unit_test(bad_codings_and_arguments_are_refused),
        cmocka_unit_test(wins_at_reports_the_bad_cells_that_it_meets_and_reads_no_others),
        cmocka_unit_test(wins_at_agrees_with_the_oracle_at_every_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
