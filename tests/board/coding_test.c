/* Boards as programs keep them, and ttt_wins_at. */
#include "support.h"

#include "tool/game/line.h"

static const ttt_coding CHARS = {1, 'X', 'O', ' '};
static const ttt_coding CODINGS[] = {{1, 'X', 'O', ' '}, {1, 1, -1, 0},    {1, 1, 255, 0},
                                     {2, 1, -1, 0},      {2, 256, 512, 0}, {4, 1, 2, 0},
                                     {4, 0, 65536, -1},  {8, 1, -1, 0},    {8, 2, 0, 1}};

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

TEST(every_coding_gives_the_verdicts_of_ints_and_a_bad_cell_spoils_one)
{
    enum { BOARDS = 1500 };
    static int cells[BOARDS][9];
    int results[BOARDS];
    uint64_t seed = 1;
    ttt_checker *checker = checker_for(CLASSIC, NULL);
    for (int i = 0; i < BOARDS; i++)
        random_cells(&seed, CLASSIC, cells[i]);
    for (const ttt_coding *coding = CODINGS; coding < CODINGS + COUNT(CODINGS); coding++) {
        char *boards = encode(*coding, (int *)cells, 9 * BOARDS);
        assert_int_equal(ttt_check_many_as(checker, *coding, boards, BOARDS, results), 0);

        /* It differs from X in its top bit alone. */
        store(boards, coding->size, 9 * 500 + 8,
              (int64_t)((uint64_t)coding->x ^ 1ULL << (8 * coding->size - 1)));
        assert_int_equal(ttt_check_many_as(checker, *coding, boards, BOARDS, results),
                         TTT_ERROR_CELL);
        for (size_t i = 0; i < BOARDS; i++) {
            const char *board = boards + 9 * i * coding->size;
            const int wanted = i == 500 ? TTT_ERROR_CELL : ttt_check(checker, cells[i]);
            int decoded[9];
            assert_int_equal(results[i], wanted);
            assert_int_equal(ttt_check_as(checker, *coding, board), wanted);
            assert_int_equal(ttt_is_solved_as(*coding, board), wanted);
            assert_int_equal(ttt_decode(CLASSIC, *coding, board, decoded), i == 500 ? wanted : 0);
            assert_memory_equal(decoded, cells[i], i == 500 ? 0 : sizeof decoded);
        }
        free(boards - 1);
    }
    ttt_checker_free(checker);
}

TEST(bad_codings_and_arguments_are_refused)
{
    static const ttt_coding bad[] = {{0, 1, 2, 0}, {3, 1, 2, 0}, {16, 1, 2, 0},   {1, 1, 1, 0},
                                     {1, 1, 2, 1}, {1, 1, 2, 2}, {1, -1, 255, 0}, {2, 1, 2, 65537}};
    const char board[9 * 16] = "XXXOO    ";
    ttt_checker *checker = checker_for(CLASSIC, NULL);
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
        cmocka_unit_test(every_coding_gives_the_verdicts_of_ints_and_a_bad_cell_spoils_one),
        cmocka_unit_test(bad_codings_and_arguments_are_refused),
        cmocka_unit_test(wins_at_reports_the_bad_cells_that_it_meets_and_reads_no_others),
        cmocka_unit_test(wins_at_agrees_with_the_oracle_at_every_cell),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
