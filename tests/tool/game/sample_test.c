/* The right pattern passes the sample and no mutant does, at any size, with or without --legal. */
#include "support.h"

#include "tool/game/line.h"
#include "tool/pattern/score.h"

/* One change to one alternative: to a gap, or where that makes no sense to the whole. */
enum change {
    NONE,
    SHORTER_GAP,
    LONGER_GAP,
    LOOSE_GAP,
    NO_X_IN_GAP,
    NO_O_IN_GAP,
    NO_EMPTY_IN_GAP,
    ONE_DOT_NOT_X,
    DIGITS_IN_GAP,
    DROPPED,
    ONE_SHORT,
    ONE_LONG,
    BROKEN,
    NOT_AT_START,
    NOT_AT_END,
    EXACTLY_K,
    FOR_O_TOO,
    MIXED,
    NO_SEPARATOR,
    CHANGES
};

static char *write_gap(char *end, int dots, enum change change)
{
    switch (change) {
    case SHORTER_GAP: return end + sprintf(end, ".{%d}", dots - 1);
    case LONGER_GAP: return end + sprintf(end, ".{%d}", dots + 1);
    case LOOSE_GAP: return end + sprintf(end, ".{%d,%d}", dots, dots + 1);
    case NO_X_IN_GAP: return end + sprintf(end, "[^1]{%d}", dots);
    case NO_O_IN_GAP: return end + sprintf(end, "[^2]{%d}", dots);
    case NO_EMPTY_IN_GAP: return end + sprintf(end, "[^0]{%d}", dots);
    case ONE_DOT_NOT_X: return end + sprintf(end, "[^1].{%d}", dots - 1);
    case DIGITS_IN_GAP: return end + sprintf(end, "\\d{%d}", dots);
    default: return end + sprintf(end, ".{%d}", dots);
    }
}

static void write_mutant(ttt_shape shape, int changed, int gap, enum change change, char *end)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        const enum change own = direction == changed ? change : NONE;
        const int stride = shape.columns + (change != NO_SEPARATOR);
        const int dots = WAYS[direction].down * stride + WAYS[direction].right - 1;
        const int marks = shape.k + (own == ONE_LONG) - (own == ONE_SHORT);
        end += sprintf(end, "%s%s", direction ? "|" : "",
                       own == DROPPED        ? "3"
                       : own == NOT_AT_START ? "(?<=.)"
                                             : "");
        if (own == EXACTLY_K)
            end += sprintf(end, "(?<!1.{%d})", dots);
        for (int i = 0; i < marks; i++) {
            end = i ? write_gap(end, dots, i == gap ? own : NONE) : end;
            end = stpcpy(end, own == FOR_O_TOO ? (i ? "\\1" : "([12])")
                              : i != gap       ? "1"
                              : own == BROKEN  ? "[01]"
                              : own == MIXED   ? "[12]"
                                               : "1");
        }
        if (own == EXACTLY_K)
            end += sprintf(end, "(?!.{%d}1)", dots);
        end = stpcpy(end, own == NOT_AT_END ? "(?=.)" : "");
    }
}

/* Where the mutant would be the right pattern after all. */
static bool changes_nothing(ttt_shape shape, int direction, enum change change)
{
    const bool needs_dots =
        change == SHORTER_GAP || (change >= NO_X_IN_GAP && change <= DIGITS_IN_GAP);
    return (direction == ROW && needs_dots) || (change == EXACTLY_K && shape.k == shape.rows) ||
           (change == LOOSE_GAP && direction == DIAGONAL && shape.k == shape.columns) ||
           (change == ONE_DOT_NOT_X && direction == ANTI_DIAGONAL && shape.k == shape.columns) ||
           (direction == ANTI_DIAGONAL && (change == NOT_AT_START || change == NOT_AT_END));
}

static bool passes(const struct game *game, const int *boards, int count,
                   const struct literal *literal, char separator)
{
    static struct scorecard card;
    struct complaint complaint;
    card = (struct scorecard){
        *game, pattern_new(literal, (struct flattening){{'0', '1', '2'}, separator}, &complaint)};
    assert_non_null(card.pattern);
    for (int i = 0; i < count && !wrong_for(&card, TTT_X); i++)
        assert_true(score_board(&card, boards + i * cell_count(game->shape)));
    pattern_free(card.pattern);
    return !wrong_for(&card, TTT_X);
}

static int count_survivors(const struct game *game, uint64_t *seed)
{
    static struct literal literal;
    const ttt_shape shape = game->shape;
    int *boards = malloc(sample_size(shape) * board_bytes(shape));
    int count = 0;
    for (struct supply supply = supply_for(game); supply_next(&supply); count++)
        memcpy(boards + count * cell_count(shape), supply.cells, board_bytes(shape));

    write_mutant(shape, 0, 0, NONE, literal.body);
    assert_true(passes(game, boards, count, &literal, '-'));
    int survivors = 0;
    for (int i = DIRECTIONS; i < CHANGES * DIRECTIONS; i++) {
        const enum change change = i / DIRECTIONS;
        write_mutant(shape, i % DIRECTIONS, 1 + (int)random_below(seed, (size_t)shape.k - 1),
                     change, literal.body);
        if (changes_nothing(shape, i % DIRECTIONS, change) ||
            !passes(game, boards, count, &literal, change == NO_SEPARATOR ? 0 : '-'))
            continue;
        print_error("%dx%d, k = %d, legal = %d: change %d to direction %d passes\n", shape.rows,
                    shape.columns, shape.k, game->legal, change, i % DIRECTIONS);
        survivors++;
    }
    free(boards);
    return survivors;
}

static void expect_no_survivors(const ttt_shape *shapes, size_t count)
{
    uint64_t seed = DEFAULT_SEED;
    int survivors = 0;
    for (size_t i = 0; i < 2 * count; i++) {
        ttt_checker *oracle = checker_for(shapes[i / 2], "bitmask");
        survivors += count_survivors(
            &(struct game){shapes[i / 2], oracle, TTT_X, i % 2, DEFAULT_SEED}, &seed);
        ttt_checker_free(oracle);
    }
    assert_int_equal(survivors, 0);
}

TEST(no_mutant_passes_on_small_boards)
{
    static const ttt_shape shapes[] = {{4, 4, 3}, {4, 4, 4}, {5, 6, 4}, {6, 7, 4}};
    expect_no_survivors(shapes, COUNT(shapes));
}

TEST(no_mutant_passes_on_large_boards)
{
    static const ttt_shape shapes[] = {
        {15, 15, 5}, {20, 40, 12}, {64, 64, 5}, {64, 64, 32}, {64, 64, 64}};
    expect_no_survivors(shapes, COUNT(shapes));
}

/* Counts, by verdict, the boards with at most one empty cell among the sample's first 200. */
static void count_endings(const struct game *game, int counts[VERDICTS])
{
    for (struct supply supply = supply_for(game); supply_next(&supply) && supply.made <= 200;) {
        const int verdict = ttt_check(game->oracle, supply.cells);
        if (count_holding(game->shape, supply.cells, TTT_EMPTY) == (verdict == TTT_UNFINISHED))
            counts[verdict_index(verdict)]++;
    }
}

TEST(the_sample_has_draws_at_every_size_that_has_them)
{
    static const int sides[] = {1, 2, 3, 4, 5, 6, 7, 15, 19, 64};
    for (size_t i = 0; i < COUNT(sides) * COUNT(sides) * 4; i++) {
        ttt_shape shape = {sides[i / 4 / COUNT(sides)], sides[i / 4 % COUNT(sides)], 0};
        const int longer = shape.rows > shape.columns ? shape.rows : shape.columns;
        shape.k = (int[]){2, 3, 5, longer}[i % 4];
        const bool is_strip = shape.rows == 1 || shape.columns == 1;
        if (cell_count(shape) <= EVERY_BOARD_LIMIT || shape.k > longer ||
            (shape.k == 2 && !is_strip))
            continue;
        ttt_checker *oracle = checker_for(shape, "bitmask");
        int counts[VERDICTS] = {0};
        count_endings(&(struct game){shape, oracle, 1 + (int)(i % 3), true, DEFAULT_SEED}, counts);
        const int enough = is_strip || shape.k < 5 ? 1 : 20; /* some shapes have few draws */
        if (counts[verdict_index(TTT_DRAW)] < enough || !counts[verdict_index(TTT_UNFINISHED)])
            fail_msg("%dx%d with k = %d lacks draws", shape.rows, shape.columns, shape.k);
        ttt_checker_free(oracle);
    }
}

TEST(the_sample_has_games_that_are_won_as_the_board_fills)
{
    static const ttt_shape shapes[] = {{6, 7, 4}, {15, 15, 5}, {19, 19, 5}, {64, 64, 5}};
    for (size_t i = 0; i < COUNT(shapes); i++) {
        ttt_checker *oracle = checker_for(shapes[i], "bitmask");
        int counts[VERDICTS] = {0};
        count_endings(&(struct game){shapes[i], oracle, TTT_X, true, DEFAULT_SEED}, counts);
        assert_true(counts[verdict_index(TTT_X_WINS)] + counts[verdict_index(TTT_O_WINS)] >= 5);
        ttt_checker_free(oracle);
    }
}

static int compare_boards(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(int[6 * 7]));
}

TEST(no_board_comes_twice)
{
    static int boards[20000][6 * 7];
    const ttt_shape shape = {6, 7, 4};
    ttt_checker *oracle = checker_for(shape, "bitmask");
    for (int gravity = false; gravity <= true; gravity++) {
        const struct game game = {shape, oracle, TTT_X, gravity, DEFAULT_SEED, gravity};
        size_t count = 0;
        for (struct supply supply = supply_for(&game); supply_next(&supply);)
            memcpy(boards[count++], supply.cells, sizeof *boards);
        qsort(boards, count, sizeof *boards, compare_boards);
        for (size_t i = 1; i < count; i++)
            assert_int_not_equal(compare_boards(boards[i - 1], boards[i]), 0);
        assert_true(count > 10000);
    }
    ttt_checker_free(oracle);
}

TEST(every_line_comes_up_alone_at_19x19)
{
    const ttt_shape shape = {19, 19, 5};
    ttt_checker *oracle = checker_for(shape, "bitmask");
    for (int legal = false; legal <= true; legal++) {
        bool has_come[19 * 19 * DIRECTIONS][2] = {{false}};
        int count = 0;
        int line[TTT_MAX_SIDE];
        struct supply supply =
            supply_for(&(struct game){shape, oracle, TTT_X, legal, DEFAULT_SEED});
        while (supply_next(&supply)) {
            const int number = next_line_held(shape, supply.cells, TTT_ANY, 0, line);
            if (number < 0 || next_line_held(shape, supply.cells, TTT_ANY, number + 1, line) >= 0)
                continue;
            bool *has = &has_come[number][supply.cells[number / DIRECTIONS] == TTT_O];
            count += !*has;
            *has = true;
        }
        assert_int_equal(count, 2 * (2 * 19 * 15 + 2 * 15 * 15));
    }
    ttt_checker_free(oracle);
}

TEST(the_table_of_boards_seen_has_room_at_every_size)
{
    static struct supply supply;
    for (int rows = 1; rows <= TTT_MAX_SIDE; rows++) {
        for (int columns = 1; columns <= TTT_MAX_SIDE; columns++) {
            for (int k = 1; k <= rows || k <= columns; k++)
                assert_true(sample_size((ttt_shape){rows, columns, k}) <
                            sizeof supply.seen / sizeof *supply.seen);
        }
    }
}

int main(int argc, char **argv)
{
    const struct CMUnitTest exhaustive[] = {cmocka_unit_test(no_mutant_passes_on_large_boards)};
    if (argc > 1 && strcmp(argv[1], "--exhaustive") == 0)
        return cmocka_run_group_tests(exhaustive, NULL, NULL);

    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_mutant_passes_on_small_boards),
        cmocka_unit_test(every_line_comes_up_alone_at_19x19),
        cmocka_unit_test(no_board_comes_twice),
        cmocka_unit_test(the_table_of_boards_seen_has_room_at_every_size),
        cmocka_unit_test(the_sample_has_draws_at_every_size_that_has_them),
        cmocka_unit_test(the_sample_has_games_that_are_won_as_the_board_fills),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
