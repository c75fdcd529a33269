/* Each function of the header: what it returns, and what it refuses. */
#include "support.h"

#include <limits.h>

TEST(is_solved_takes_plain_and_const_boards)
{
    int plain[3][3] = {{0, 0, 1}, {0, 1, 2}, {2, 1, 0}};
    const int fixed[3][3] = {{1, 1, 1}, {2, 2, 0}, {0, 0, 0}};
    assert_int_equal(ttt_is_solved(plain), TTT_UNFINISHED);
    assert_int_equal(ttt_is_solved(fixed), TTT_X_WINS);
    assert_int_equal(ttt_is_solved((int[3][3]){{1, 1, 1}, {2, 2, 2}, {0, 0, 0}}), TTT_O_WINS);
    assert_int_equal(ttt_is_solved((int[3][3]){{1, 2, 1}, {1, 2, 2}, {2, 1, 1}}), TTT_DRAW);
    assert_int_equal(ttt_is_solved(NULL), TTT_ERROR_NULL);
}

TEST(a_bad_cell_is_never_a_verdict)
{
    /* -3 would flatten to a dash, and 257 to a '1'. */
    static const int bad[] = {3, -1, -3, '1', 256, 257, INT_MAX, INT_MIN};
    for (int engine = 0; ttt_engine_name(engine); engine++) {
        ttt_checker *checker = checker_for(CLASSIC, ttt_engine_name(engine));
        for (size_t i = 0; i < 9 * COUNT(bad); i++) {
            int board[3][3] = {{2, 2, 2}, {1, 1, 1}, {0, 0, 0}};
            const int *cells = (const int *)board;
            int line[3];
            char flat[12];
            board[i % 9 / 3][i % 3] = bad[i / 9];
            assert_int_equal(ttt_is_solved(board), TTT_ERROR_CELL);
            assert_int_equal(ttt_check(checker, cells), TTT_ERROR_CELL);
            assert_int_equal(ttt_winning_line(checker, cells, line), TTT_ERROR_CELL);
            assert_int_equal(ttt_turn(CLASSIC, cells, TTT_X), TTT_ERROR_CELL);
            assert_int_equal(ttt_flatten(CLASSIC, cells, flat, sizeof flat), TTT_ERROR_CELL);
        }
        ttt_checker_free(checker);
    }
}

TEST(null_is_an_error)
{
    ttt_checker *checker = checker_for(CLASSIC, NULL);
    int cells[9] = {0};
    int out[3];
    char text[64];
    const int results[] = {ttt_checker_new(NULL, CLASSIC, NULL),
                           ttt_check(NULL, cells),
                           ttt_check(checker, NULL),
                           ttt_check_string(NULL, "000-000-000"),
                           ttt_check_string(checker, NULL),
                           ttt_check_many(NULL, cells, 1, out),
                           ttt_check_many(checker, NULL, 1, out),
                           ttt_check_many(checker, cells, 1, NULL),
                           ttt_winning_line(NULL, cells, out),
                           ttt_winning_line(checker, cells, NULL),
                           ttt_turn(CLASSIC, NULL, TTT_X),
                           ttt_flatten(CLASSIC, NULL, text, sizeof text),
                           ttt_flatten(CLASSIC, cells, NULL, sizeof text),
                           ttt_pattern(CLASSIC, TTT_X, NULL, sizeof text)};
    for (size_t i = 0; i < COUNT(results); i++)
        assert_int_equal(results[i], TTT_ERROR_NULL);
    ttt_checker_free(checker);
    ttt_checker_free(NULL);
}

TEST(shapes_out_of_range_are_refused)
{
    static const ttt_shape shapes[] = {{0, 3, 3},  {3, 0, 3},   {3, 3, 0},
                                       {65, 3, 3}, {3, 65, 3},  {3, 3, 4},
                                       {5, 2, 6},  {-1, -1, 1}, {INT_MAX, INT_MAX, 1}};
    for (size_t i = 0; i < COUNT(shapes); i++) {
        char text[TTT_FLAT_SIZE];
        ttt_checker *checker = (ttt_checker *)text;
        assert_int_equal(ttt_checker_new(&checker, shapes[i], NULL), TTT_ERROR_SHAPE);
        assert_null(checker);
        assert_int_equal(ttt_pattern(shapes[i], TTT_X, text, sizeof text), TTT_ERROR_SHAPE);
        assert_int_equal(ttt_flatten(shapes[i], cells_of(""), text, sizeof text), TTT_ERROR_SHAPE);
        assert_int_equal(ttt_turn(shapes[i], cells_of(""), TTT_X), TTT_ERROR_SHAPE);
    }
}

TEST(engines_are_listed_and_chosen_by_name)
{
    static const char *const names[] = {"regex", "tuned", "loop", "bitmask", "table", "shift"};
    static const ttt_shape others[] = {{4, 3, 3}, {3, 4, 3}, {3, 3, 2}};
    ttt_checker *checker = NULL;
    for (int i = 0; i < 6; i++)
        assert_string_equal(ttt_engine_name(i), names[i]);
    assert_null(ttt_engine_name(6));
    assert_null(ttt_engine_name(-1));
    assert_int_equal(ttt_checker_new(&checker, CLASSIC, "abacus"), TTT_ERROR_ENGINE);
    for (size_t i = 0; i < COUNT(others); i++)
        assert_int_equal(ttt_checker_new(&checker, others[i], "table"), TTT_ERROR_UNSUPPORTED);
    assert_null(checker);
}

TEST(strings_must_be_exactly_flattened)
{
    static const struct {
        const char *flat;
        int result;
    } cases[] = {{"001-012-210", TTT_UNFINISHED},
                 {"112-212-021", TTT_X_WINS},
                 {"", TTT_ERROR_STRING},
                 {"001-012-21", TTT_ERROR_STRING},
                 {"001-012-2100", TTT_ERROR_STRING},
                 {"001012210", TTT_ERROR_STRING},
                 {"00-1012-210", TTT_ERROR_STRING},
                 {"001-012-210-", TTT_ERROR_STRING},
                 {"001-013-210", TTT_ERROR_CELL},
                 {"001-01.-210", TTT_ERROR_CELL}};
    ttt_checker *checker = checker_for(CLASSIC, NULL);
    for (size_t i = 0; i < COUNT(cases); i++)
        assert_int_equal(ttt_check_string(checker, cases[i].flat), cases[i].result);
    ttt_checker_free(checker);
}

TEST(a_bad_board_among_many_spoils_no_other)
{
    enum { BOARDS = 1000 };
    static int cells[BOARDS][9];
    int results[BOARDS];
    ttt_checker *checker = checker_for(CLASSIC, NULL);
    for (int i = 0; i < BOARDS; i++)
        memcpy(cells[i], cells_of(i % 2 ? "XXX/OO./..." : "X../.O./..."), sizeof cells[i]);
    assert_int_equal(ttt_check_many(checker, (int *)cells, 0, results), 0);
    assert_int_equal(ttt_check_many(checker, (int *)cells, BOARDS, results), 0);
    cells[500][4] = 7;
    assert_int_equal(ttt_check_many(checker, (int *)cells, BOARDS, results), TTT_ERROR_CELL);
    for (int i = 0; i < BOARDS; i++)
        assert_int_equal(results[i], i == 500 ? TTT_ERROR_CELL
                                     : i % 2  ? TTT_X_WINS
                                              : TTT_UNFINISHED);
    ttt_checker_free(checker);
}

TEST(no_engine_writes_past_the_results)
{
    for (int engine = 0; ttt_engine_name(engine); engine++) {
        ttt_checker *checker = checker_for(CLASSIC, ttt_engine_name(engine));
        int results[] = {7, 7};
        assert_int_equal(ttt_check_many(checker, cells_of("XXX/OO./..."), 1, results), 0);
        assert_memory_equal(results, ((int[]){TTT_X_WINS, 7}), sizeof results);
        ttt_checker_free(checker);
    }
}

TEST(the_winning_line_is_the_first_match)
{
    static const struct {
        ttt_shape shape;
        const char *board;
        int result, line[3];
    } cases[] = {{{3, 3, 3}, "XXX/XOO/XOO", TTT_X_WINS, {0, 1, 2}}, /* a row before a column */
                 {{3, 3, 3}, "XOX/OXO/XOX", TTT_X_WINS, {0, 4, 8}},
                 {{3, 3, 3}, "..X/.X./XXX", TTT_X_WINS, {2, 4, 6}}, /* the earlier start */
                 {{3, 3, 3}, "XXX/.../OOO", TTT_O_WINS, {6, 7, 8}},
                 {{3, 3, 3}, "XO./.../...", TTT_UNFINISHED, {-1, -1, -1}},
                 {{4, 1, 3}, "X/O/O/O", TTT_O_WINS, {1, 2, 3}},
                 {{2, 5, 3}, "...../.XXXX", TTT_X_WINS, {6, 7, 8}},
                 {{2, 2, 1}, "../.X", TTT_X_WINS, {3, -1, -1}}};
    for (size_t i = 0; i < 2 * COUNT(cases); i++) {
        ttt_checker *checker = checker_for(cases[i / 2].shape, i % 2 ? "regex" : "tuned");
        int line[3] = {-1, -1, -1};
        assert_int_equal(ttt_winning_line(checker, cells_of(cases[i / 2].board), line),
                         cases[i / 2].result);
        assert_memory_equal(line, cases[i / 2].line, sizeof line);
        ttt_checker_free(checker);
    }
}

TEST(patterns_are_the_references_and_their_generalisation)
{
    char text[TTT_PATTERN_SIZE];
    assert_int_equal(ttt_pattern(CLASSIC, TTT_O, text, 34), 33);
    assert_string_equal(text, "222|2...2...2|2....2....2|2..2..2");
    ttt_pattern((ttt_shape){4, 4, 2}, TTT_X, text, sizeof text);
    assert_string_equal(text, "11|1....1|1.{5}1|1...1");
    assert_int_equal(ttt_pattern((ttt_shape){64, 64, 64}, TTT_X, text, sizeof text), 1204);
    assert_int_equal(ttt_pattern(CLASSIC, TTT_O, text, 33), TTT_ERROR_BUFFER);
    assert_int_equal(ttt_pattern(CLASSIC, TTT_ANY, text, sizeof text), TTT_ERROR_PLAYER);
}

TEST(flattening_fits_its_buffer)
{
    char text[TTT_FLAT_SIZE];
    static const int empty[MAX_CELLS];
    assert_int_equal(ttt_flatten(CLASSIC, cells_of("..X/.XO/OX."), text, 12), 11);
    assert_string_equal(text, "001-012-210");
    assert_int_equal(ttt_flatten(CLASSIC, empty, text, 11), TTT_ERROR_BUFFER);
    assert_int_equal(ttt_flatten((ttt_shape){64, 64, 5}, empty, text, sizeof text), 4159);
}

TEST(every_result_has_its_own_message)
{
    int known = 0;
    for (int result = -50; result < 10; result++) {
        if (strcmp(ttt_message(result), ttt_message(INT_MIN)) == 0)
            continue;
        known++;
        for (int other = -50; other < result; other++)
            assert_string_not_equal(ttt_message(result), ttt_message(other));
    }
    assert_int_equal(known, 4 + 12 + 7);
}

TEST(the_version_is_the_headers)
{
    char version[40];
    sprintf(version, "%d.%d.%d", TTT_VERSION_MAJOR, TTT_VERSION_MINOR, TTT_VERSION_PATCH);
    assert_string_equal(ttt_version(), version);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(is_solved_takes_plain_and_const_boards),
        cmocka_unit_test(a_bad_cell_is_never_a_verdict),
        cmocka_unit_test(null_is_an_error),
        cmocka_unit_test(shapes_out_of_range_are_refused),
        cmocka_unit_test(engines_are_listed_and_chosen_by_name),
        cmocka_unit_test(strings_must_be_exactly_flattened),
        cmocka_unit_test(a_bad_board_among_many_spoils_no_other),
        cmocka_unit_test(no_engine_writes_past_the_results),
        cmocka_unit_test(the_winning_line_is_the_first_match),
        cmocka_unit_test(patterns_are_the_references_and_their_generalisation),
        cmocka_unit_test(flattening_fits_its_buffer),
        cmocka_unit_test(every_result_has_its_own_message),
        cmocka_unit_test(the_version_is_the_headers),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
