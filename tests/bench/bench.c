/*
 * The parts of the benchmark that are in C; bench.sh runs them.
 *
 *     bench boards N            N legal boards, drawn evenly, one a line
 *     bench call FILE           ns a board and a checksum, for ttt_is_solved on a file of them
 *     bench worst K             two 64x64 boards that are the worst case for a search
 *     bench codings             bytes beside ints, and ttt_wins_at beside a whole check
 */
#include "game/notation.h"
#include "game/supply.h"
#include "text/clock.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const ttt_shape CLASSIC = {3, 3, 3};

static void need(bool condition, const char *failure)
{
    if (!condition) {
        fprintf(stderr, "bench: %s\n", failure);
        exit(2);
    }
}

static struct supply every_legal_board(void)
{
    return (struct supply){
        .shape = CLASSIC, .legal = true, .first = TTT_X, .total = count_boards(CLASSIC)};
}

static int print_boards(long count)
{
    static char flat[5478][12];
    size_t legal = 0;
    for (struct supply supply = every_legal_board(); supply_next(&supply);)
        ttt_flatten(CLASSIC, supply.cells, flat[legal++], sizeof flat[0]);
    for (uint64_t seed = DEFAULT_SEED; count > 0; count--)
        puts(flat[random_below(&seed, legal)]);
    return 0;
}

/* The best of three passes, as in reference.cjs. */
static int time_calls(const char *path)
{
    enum { BOARDS = 1000000 };
    static int boards[BOARDS][3][3];
    FILE *file = fopen(path, "r");
    char line[16];
    for (int i = 0; i < BOARDS; i++) {
        need(file && fgets(line, sizeof line, file), "the file has too few boards");
        for (int cell = 0; cell < 9; cell++)
            boards[i][cell / 3][cell % 3] = line[cell + cell / 3] - '0';
    }
    fclose(file);

    double best = 1e9;
    long sum = 0;
    for (int pass = 0; pass < 3; pass++) {
        const double start = seconds_now();
        for (int i = 0; i < BOARDS; i++)
            sum += ttt_is_solved(boards[i]);
        const double seconds = seconds_now() - start;
        best = seconds < best ? seconds : best;
    }
    printf("%.1f %ld\n", best * 1e9 / BOARDS, sum);
    return 0;
}

static ttt_checker *checker_for(ttt_shape shape, const char *engine)
{
    ttt_checker *checker = NULL;
    need(ttt_checker_new(&checker, shape, engine) == 0, "cannot make a checker");
    return checker;
}

/* Each is full of one player's runs that are one short of k. */
static int print_worst_cases(int k)
{
    const ttt_shape shape = {64, 64, k};
    ttt_checker *checker = checker_for(shape, "shift");
    for (int player = TTT_X; player <= TTT_O; player++) {
        int cells[MAX_CELLS];
        int line[TTT_MAX_SIDE];
        for (int i = 0; i < MAX_CELLS; i++)
            cells[i] = player;
        while (ttt_winning_line(checker, cells, line) > 0)
            cells[line[k - 1]] = TTT_EMPTY;
        puts(flat_of(shape, cells).text);
    }
    ttt_checker_free(checker);
    return 0;
}

enum way { INTS, BYTES, WINS_AT, BY_REGEX, BY_BITMASK, WAYS };
enum { CELLS = 1 << 20 };
static int cells[CELLS], results[CELLS], last_moves[CELLS];
static char bytes[CELLS];

static void judge_all(enum way way, ttt_shape shape, ttt_checker *const checkers[2])
{
    const ttt_coding chars = {1, 'X', 'O', '.'};
    const int size = cell_count(shape);
    if (way == INTS)
        ttt_check_many(checkers[1], cells, (size_t)(CELLS / size), results);
    if (way == BYTES)
        ttt_check_many_as(checkers[1], chars, bytes, (size_t)(CELLS / size), results);
    for (int i = 0; way >= WINS_AT && i < CELLS / size; i++) {
        results[i] = way == WINS_AT
                         ? ttt_wins_at(shape, chars, bytes + i * size,
                                       last_moves[i] / shape.columns, last_moves[i] % shape.columns)
                         : ttt_check_as(checkers[way - BY_REGEX], chars, bytes + i * size);
    }
}

/* On positions of random games. The ways take turns, and the best of each one's 15 counts. */
static void time_codings(ttt_shape shape)
{
    ttt_checker *checkers[] = {checker_for(shape, "regex"), checker_for(shape, "bitmask")};
    const int size = cell_count(shape);
    const int count = CELLS / size;
    uint64_t seed = DEFAULT_SEED;
    for (int i = 0; i < count; i++) {
        random_position(&seed, shape, checkers[1], TTT_X, cells + i * size);
        for (int cell = 0, marks = 0; cell < size; cell++) {
            bytes[i * size + cell] = letter(cells[i * size + cell]);
            if (cells[i * size + cell] && random_below(&seed, (size_t)++marks) == 0)
                last_moves[i] = cell;
        }
    }
    double best[WAYS];
    for (int turn = 0; turn < 15 * WAYS; turn++) {
        const double start = seconds_now();
        judge_all((enum way)(turn % WAYS), shape, checkers);
        const double ns = (seconds_now() - start) * 1e9 / count;
        best[turn % WAYS] = turn < WAYS || ns < best[turn % WAYS] ? ns : best[turn % WAYS];
    }
    printf("%dx%d: a batch of bytes takes %.2f times as long as ints, with bitmask.\n", shape.rows,
           shape.columns, best[BYTES] / best[INTS]);
    printf("  ttt_wins_at takes %.0f ns: %.1f times as fast as a whole check by regex, %.1f by "
           "bitmask.\n",
           best[WINS_AT], best[BY_REGEX] / best[WINS_AT], best[BY_BITMASK] / best[WINS_AT]);
    ttt_checker_free(checkers[0]);
    ttt_checker_free(checkers[1]);
}

int main(int argc, char **argv)
{
    if (argc == 3 && strcmp(argv[1], "boards") == 0)
        return print_boards(strtol(argv[2], NULL, 10));
    if (argc == 3 && strcmp(argv[1], "call") == 0)
        return time_calls(argv[2]);
    if (argc == 3 && strcmp(argv[1], "worst") == 0)
        return print_worst_cases((int)strtol(argv[2], NULL, 10));
    need(argc == 2 && strcmp(argv[1], "codings") == 0, "run it with ./dev bench");
    time_codings(CLASSIC);
    time_codings((ttt_shape){15, 15, 5});
    return 0;
}
