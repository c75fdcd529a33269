/* Legality, against playing out every game. */
#include "support.h"

enum { OVER = 4 };

static int number_of(ttt_shape shape, const int *cells)
{
    int number = 0;
    for (int i = 0; i < cell_count(shape); i++)
        number = number * 3 + cells[i];
    return number;
}

/* Gives each board that play reaches a bit for who can be to move there, or OVER. */
// NOLINTNEXTLINE(misc-no-recursion): one level for each move
static void play(ttt_shape shape, const ttt_checker *oracle, int *cells, int player, char *reached)
{
    char *seen = &reached[number_of(shape, cells)];
    if (*seen & (player | OVER))
        return;
    const bool over = ttt_check(oracle, cells) != TTT_UNFINISHED;
    *seen = (char)(*seen | (over ? OVER : player));
    for (int i = 0; i < cell_count(shape) && !over; i++) {
        if (cells[i] == TTT_EMPTY) {
            cells[i] = player;
            play(shape, oracle, cells, opponent(player), reached);
            cells[i] = TTT_EMPTY;
        }
    }
}

static int count_legal_boards(ttt_shape shape, int first)
{
    ttt_checker *oracle = checker_for(shape, "bitmask");
    char *reached = calloc(supply_of_all(&(struct game){.shape = shape}).total, 1);
    int cells[12] = {0};
    for (int player = TTT_X; player <= TTT_O; player++) {
        if (first & player)
            play(shape, oracle, cells, player, reached);
    }
    int count = 0;
    do {
        const int seen = (int)reached[number_of(shape, cells)];
        const int turn = ttt_turn(shape, cells, first);
        expect_result(shape, cells, "ttt_turn", turn <= TTT_ILLEGAL_X_STARTED ? -1 : turn,
                      seen ? seen % OVER : -1);
        count += seen != 0;
    } while (next_board(shape, cells));
    free(reached);
    ttt_checker_free(oracle);
    return count;
}

TEST(legal_3x3_boards_are_those_that_play_reaches)
{
    assert_int_equal(count_legal_boards(CLASSIC, TTT_X), 5478);
    assert_int_equal(count_legal_boards(CLASSIC, TTT_O), 5478);
    assert_int_equal(count_legal_boards(CLASSIC, TTT_ANY), 8533);
}

TEST(so_are_those_of_other_shapes)
{
    static const ttt_shape shapes[] = {{1, 1, 1}, {2, 2, 1}, {2, 2, 2}, {3, 3, 2}, {1, 9, 2},
                                       {9, 1, 3}, {2, 4, 3}, {5, 2, 2}, {3, 4, 3}};
    for (size_t i = 0; i < COUNT(shapes); i++) {
        assert_in_range(count_legal_boards(shapes[i], TTT_X), 2,
                        count_legal_boards(shapes[i], TTT_ANY) - 1);
    }
}

TEST(each_reason_is_given_where_it_applies)
{
    static const struct {
        const char *board;
        int first, turn;
    } cases[] = {{"XXX/OOX/OOX", TTT_X, 0},
                 {"O.O/XXX/.O.", TTT_X, TTT_ILLEGAL_MOVE_AFTER_WIN},
                 {"O.O/XXX/.O.", TTT_ANY, 0},
                 {"XX./.../...", TTT_ANY, TTT_ILLEGAL_X_WENT_TWICE},
                 {"OO./.../...", TTT_X, TTT_ILLEGAL_O_WENT_TWICE},
                 {"OOX/.../...", TTT_X, TTT_ILLEGAL_O_STARTED},
                 {"X../.../...", TTT_O, TTT_ILLEGAL_X_STARTED},
                 {"XXX/OOO/...", TTT_X, TTT_ILLEGAL_BOTH_WON},
                 {".../.../...", 0, TTT_ERROR_PLAYER},
                 {".../.../...", 4, TTT_ERROR_PLAYER}};
    for (size_t i = 0; i < COUNT(cases); i++) {
        const int *cells = cells_of(cases[i].board);
        expect_result(CLASSIC, cells, "ttt_turn", ttt_turn(CLASSIC, cells, cases[i].first),
                      cases[i].turn);
    }
    assert_int_equal(ttt_turn((ttt_shape){1, 9, 2}, cells_of("XXOXXO.O."), TTT_X),
                     TTT_ILLEGAL_WON_TWICE);

    /* What lies after a board makes no line with it. */
    assert_int_equal(ttt_turn(CLASSIC, cells_of(".../X../XO./X../..."), TTT_X), TTT_O);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(legal_3x3_boards_are_those_that_play_reaches),
        cmocka_unit_test(so_are_those_of_other_shapes),
        cmocka_unit_test(each_reason_is_given_where_it_applies),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
