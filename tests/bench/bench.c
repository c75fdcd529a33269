/*
 * Small jobs for bench.sh.
 *
 *     bench boards N            N legal boards, drawn evenly, one a line
 *     bench call FILE           ns a board and a checksum, for ttt_is_solved on a file of them
 *     bench worst K             two 64x64 boards that are the worst case for a search
 */
#include "bench.h"

#include "tool/base/clock.h"
#include "tool/game/draw.h"
#include "tool/game/supply.h"

#include <string.h>

static const ttt_shape CLASSIC = {3, 3, 3};

static struct supply every_legal_board(void)
{
    return supply_of_all(&(struct game){.shape = CLASSIC, .first = TTT_X, .legal = true});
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

int main(int argc, char **argv)
{
    if (argc == 3 && strcmp(argv[1], "boards") == 0)
        return print_boards(strtol(argv[2], NULL, 10));
    if (argc == 3 && strcmp(argv[1], "call") == 0)
        return time_calls(argv[2]);
    need(argc == 3 && strcmp(argv[1], "worst") == 0, "run it with ./dev bench");
    return print_worst_cases((int)strtol(argv[2], NULL, 10));
}
