/* Every engine against the bitmask oracle. */
#include "support.h"

#include "tool/game/line.h"

#include <limits.h>

struct panel {
    ttt_shape shape;
    ttt_checker *oracle, *engines[8];
};

static struct panel panel_for(ttt_shape shape)
{
    struct panel panel = {shape, checker_for(shape, "bitmask"), {NULL}};
    for (int i = 0; ttt_engine_name(i); i++) {
        int error = ttt_checker_new(&panel.engines[i], shape, ttt_engine_name(i));
        assert_true(!error ||
                    (error == TTT_ERROR_UNSUPPORTED && !strcmp(ttt_engine_name(i), "table")));
    }
    return panel;
}

static int agreed_result(const struct panel *panel, const int *cells)
{
    const int wanted = ttt_check(panel->oracle, cells);
    for (int i = 0; ttt_engine_name(i); i++) {
        if (panel->engines[i])
            expect_result(panel->shape, cells, ttt_engine_name(i),
                          ttt_check(panel->engines[i], cells), wanted);
    }
    return wanted;
}

static void dismiss(struct panel *panel)
{
    ttt_checker_free(panel->oracle);
    for (size_t i = 0; i < COUNT(panel->engines); i++)
        ttt_checker_free(panel->engines[i]);
}

TEST(every_3x3_board_alone_and_all_at_once)
{
    enum { BOARDS = 19683 };
    static int boards[BOARDS][3][3];
    static int wanted[BOARDS];
    static int results[BOARDS];
    struct panel panel = panel_for(CLASSIC);
    int counts[4] = {0};
    int cells[9] = {0};
    for (int i = 0; i < BOARDS; i++, next_board(CLASSIC, cells)) {
        memcpy(boards[i], cells, sizeof cells);
        wanted[i] = agreed_result(&panel, cells);
        expect_result(CLASSIC, cells, "ttt_is_solved", ttt_is_solved(boards[i]), wanted[i]);
        counts[wanted[i] + 1]++;
    }
    assert_memory_equal(counts, ((int[]){11093, 32, 4123, 4435}), sizeof counts);
    for (int i = 0; ttt_engine_name(i); i++) {
        assert_int_equal(ttt_check_many(panel.engines[i], (int *)boards, BOARDS, results), 0);
        assert_memory_equal(results, wanted, sizeof results);
    }
    dismiss(&panel);
}

TEST(every_board_of_every_shape_up_to_9_cells)
{
    int shapes = 0;
    for (int rows = 1; rows <= 9; rows++) {
        for (int columns = 1; rows * columns <= 9; columns++) {
            for (int k = 1; k <= rows || k <= columns; k++, shapes++) {
                struct panel panel = panel_for((ttt_shape){rows, columns, k});
                int cells[9] = {0};
                do
                    agreed_result(&panel, cells);
                while (next_board(panel.shape, cells));
                dismiss(&panel);
            }
        }
    }
    assert_int_equal(shapes, 108);
}

/* Adds to `counts`, by result. */
static void try_traps(ttt_shape shape, uint64_t *seed, int counts[4])
{
    struct panel panel = panel_for(shape);
    int cells[MAX_CELLS];
    for (int i = 0; i < 60; i++) {
        (i % 10 ? random_trap : random_cells)(seed, shape, cells);
        for (int cell = 0; i % 20 == 0 && cell < cell_count(shape); cell++) /* a full board */
            cells[cell] = cells[cell] ? cells[cell] : 1 + cell % 2;
        counts[agreed_result(&panel, cells) + 1]++;
    }
    dismiss(&panel);
}

TEST(planted_lines_wrapped_runs_and_near_misses_up_to_64x64)
{
    static const ttt_shape edges[] = {
        {64, 64, 64}, {64, 64, 63}, {64, 64, 33}, {64, 64, 5},  {64, 64, 1}, {64, 1, 64},
        {1, 64, 64},  {2, 64, 2},   {64, 2, 2},   {6, 7, 4},    {15, 15, 5}, {12, 12, 10},
        {12, 12, 11}, {12, 12, 12}, {9, 33, 9},   {2, 31, 2},   {2, 32, 2},  {31, 31, 31},
        {5, 12, 4},   {13, 4, 4},   {8, 7, 4},    {6, 10, 5},   {2, 63, 2},  {3, 42, 3},
        {32, 1, 32},  {33, 1, 3},   {64, 62, 3},  {64, 63, 33}, {19, 19, 5}};
    uint64_t seed = 2;
    int counts[4] = {0};
    for (size_t i = 0; i < COUNT(edges); i++)
        try_traps(edges[i], &seed, counts);
    for (int i = 0; i < 150; i++) {
        ttt_shape shape = {1 + (int)random_below(&seed, 64), 1 + (int)random_below(&seed, 64), 1};
        shape.k += (int)random_below(&seed, (size_t)(i % 2 ? shape.rows : shape.columns));
        try_traps(shape, &seed, counts);
    }
    for (int result = 0; result < 4; result++)
        assert_in_range(counts[result], 200, 9000);
}

/* The verdict as the rules give it, from a list of every line. */
static int by_the_rules(ttt_shape shape, const int *cells)
{
    int winner = 0;
    bool full = true;
    for (int start = 0; start < cell_count(shape); start++) {
        full = full && cells[start];
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int line[TTT_MAX_SIDE];
            bool whole = line_from(shape, start, direction, line);
            for (int i = 0; whole && i < shape.k; i++)
                whole = cells[line[i]] == cells[start];
            winner = whole && cells[start] > winner ? cells[start] : winner;
        }
    }
    return winner || full ? winner : TTT_UNFINISHED;
}

/* Each line alone, on shapes whose strings and shifts end at, before and after a word's end. */
TEST(every_line_where_a_string_crosses_64_bits)
{
    static const ttt_shape shapes[] = {{8, 7, 4},   {5, 12, 5}, {6, 10, 3}, {1, 64, 7},
                                       {33, 1, 33}, {3, 31, 3}, {3, 62, 3}, {3, 63, 3},
                                       {4, 64, 4},  {9, 15, 9}, {6, 7, 4},  {15, 15, 5},
                                       {19, 19, 5}, {20, 3, 3}, {9, 9, 1}};
    for (size_t s = 0; s < COUNT(shapes); s++) {
        struct panel panel = panel_for(shapes[s]);
        for (int i = 0; i < cell_count(panel.shape) * DIRECTIONS; i++) {
            int line[TTT_MAX_SIDE];
            if (!line_from(panel.shape, i / DIRECTIONS, i % DIRECTIONS, line))
                continue;
            int *cells = calloc(1, board_bytes(panel.shape)); /* so that a read past it shows */
            for (int j = 0; j < panel.shape.k; j++)
                cells[line[j]] = 1 + i % 2;
            assert_int_equal(agreed_result(&panel, cells), 1 + i % 2);
            cells[line[i % panel.shape.k]] = TTT_EMPTY;
            assert_int_equal(agreed_result(&panel, cells), TTT_UNFINISHED);
            free(cells);
        }
        dismiss(&panel);
    }
}

TEST(no_line_runs_on_into_the_next_board_of_a_batch)
{
    static const ttt_shape shapes[] = {{1, 1, 1}, {2, 1, 2}, {2, 2, 2}, {3, 3, 3},
                                       {4, 4, 3}, {6, 7, 4}, {9, 9, 6}};
    static int cells[3 * MAX_CELLS];
    static int results[3 * MAX_CELLS];
    uint64_t seed = 6;
    for (size_t s = 0; s < COUNT(shapes); s++) {
        struct panel panel = panel_for(shapes[s]);
        const int size = cell_count(panel.shape);
        const int count = 3 * MAX_CELLS / size;
        for (int i = 0; i < count; i++)
            random_cells(&seed, panel.shape, cells + i * size);
        for (int e = 0; ttt_engine_name(e); e++) {
            if (!panel.engines[e])
                continue;
            assert_int_equal(ttt_check_many(panel.engines[e], cells, (size_t)count, results), 0);
            for (int i = 0; i < count; i++)
                expect_result(panel.shape, cells + i * size, ttt_engine_name(e), results[i],
                              ttt_check(panel.oracle, cells + i * size));
        }
        dismiss(&panel);
    }
}

/* Puts each value in each cell of five drawn boards in turn, which end where their memory does. */
static void try_every_cell(ttt_shape shape, const ttt_checker *checker)
{
    enum { BOARDS = 5 };
    static const int bad[] = {3, 4, -1, 128, 256, 257, 65536, INT_MAX, INT_MIN};
    const int size = cell_count(shape);
    int *cells = malloc(BOARDS * board_bytes(shape));
    for (int i = 0; i < BOARDS * size; i++) /* XXOO, and OOXX under it, has no three in a line */
        cells[i] = 1 + (i % shape.columns / 2 + i % size / shape.columns) % 2;

    for (int i = 0; i < 2 * BOARDS * size; i++) {
        const int cell = i / 2, mark = cells[cell];
        const int wanted = i % 2 ? TTT_ERROR_CELL : TTT_UNFINISHED;
        int results[BOARDS];
        cells[cell] = i % 2 ? bad[(cell + cell / size) % COUNT(bad)] : TTT_EMPTY;
        assert_int_equal(ttt_check(checker, cells + cell / size * size), wanted);
        assert_int_equal(ttt_check_many(checker, cells, BOARDS, results), i % 2 ? wanted : 0);
        for (int board = 0; board < BOARDS; board++)
            assert_int_equal(results[board], board == cell / size ? wanted : TTT_DRAW);
        cells[cell] = mark;
    }
    free(cells);
}

/* The other engines are given only valid boards, but these two find bad cells as they read. */
TEST(shift_and_table_see_one_empty_or_bad_cell_wherever_it_lies)
{
    static const ttt_shape shapes[] = {{3, 3, 3},   {1, 3, 3},   {2, 5, 3},  {4, 4, 4},
                                       {6, 7, 4},   {8, 8, 3},   {5, 13, 5}, {64, 1, 3},
                                       {15, 15, 5}, {19, 19, 5}, {3, 64, 4}};
    for (size_t s = 0; s < COUNT(shapes); s++) {
        ttt_checker *checker = checker_for(shapes[s], "shift");
        try_every_cell(shapes[s], checker);
        ttt_checker_free(checker);
    }
    ttt_checker *table = checker_for(CLASSIC, "table");
    try_every_cell(CLASSIC, table);
    ttt_checker_free(table);
}

TEST(the_oracle_keeps_to_the_list_of_lines)
{
    uint64_t seed = 4;
    for (int i = 0; i < 400; i++) {
        const size_t side = i % 2 ? 64 : 5;
        ttt_shape shape = {1 + (int)random_below(&seed, side), 1 + (int)random_below(&seed, side),
                           1};
        shape.k += (int)random_below(&seed, (size_t)(i % 3 ? shape.rows : shape.columns));
        ttt_checker *oracle = checker_for(shape, "bitmask");
        for (int board = 0; board < 20; board++) {
            int cells[MAX_CELLS];
            (board % 4 ? random_trap : random_cells)(&seed, shape, cells);
            expect_result(shape, cells, "bitmask", ttt_check(oracle, cells),
                          by_the_rules(shape, cells));
        }
        ttt_checker_free(oracle);
    }
}

TEST(boards_that_have_broken_public_checkers)
{
    struct panel panel = panel_for(CLASSIC);
    assert_int_equal(agreed_result(&panel, cells_of("XOO/XOX/XXO")), TTT_X_WINS);
    assert_int_equal(agreed_result(&panel, cells_of("O.X/OX./X..")), TTT_X_WINS);
    assert_int_equal(agreed_result(&panel, cells_of("XOX/OX./...")), TTT_UNFINISHED);
    dismiss(&panel);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_3x3_board_alone_and_all_at_once),
        cmocka_unit_test(every_board_of_every_shape_up_to_9_cells),
        cmocka_unit_test(planted_lines_wrapped_runs_and_near_misses_up_to_64x64),
        cmocka_unit_test(every_line_where_a_string_crosses_64_bits),
        cmocka_unit_test(no_line_runs_on_into_the_next_board_of_a_batch),
        cmocka_unit_test(shift_and_table_see_one_empty_or_bad_cell_wherever_it_lies),
        cmocka_unit_test(the_oracle_keeps_to_the_list_of_lines),
        cmocka_unit_test(boards_that_have_broken_public_checkers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
