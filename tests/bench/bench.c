/*
 * The parts of the benchmark that are in C; bench.sh runs them.
 *
 *     bench boards N            N legal boards, drawn evenly, one a line
 *     bench call FILE           ns a board and a checksum, for ttt_is_solved on a file of them
 *     bench engines CHART       the races
 *     bench own LIBRARY NAME    someone's function, tested and raced
 */
#include "chart.h"
#include "rivals.h"

#include "sample/supply.h"
#include "teach/answers.h"
#include "text/clock.h"
#include "text/paint.h"

#include <dlfcn.h>
#include <stdlib.h>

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
    return (struct supply){.shape = CLASSIC, .first = TTT_X, .total = count_boards(CLASSIC)};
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

/* Offers a board to a race whose runners must all agree on it. */
static void offer(struct race *race, const int *cells)
{
    for (int i = 1; i < race->runner_count; i++)
        need(result_of(&race->runners[i], cells) == result_of(race->runners, cells),
             "the runners disagree");
    race_offer(race, cells);
}

/* A board full of one player's runs that are one short of k: the worst case for a search. */
static void offer_worst_cases(struct race *race, const ttt_checker *checker)
{
    const ttt_shape shape = race->shape;
    for (int player = TTT_X; player <= TTT_O; player++) {
        int cells[MAX_CELLS];
        int line[TTT_MAX_SIDE];
        for (int i = 0; i < cell_count(shape); i++)
            cells[i] = player;
        while (ttt_winning_line(checker, cells, line) > 0)
            cells[line[shape.k - 1]] = TTT_EMPTY;
        offer(race, cells);
    }
}

static void run(struct race *race, const char *title)
{
    need(race_run(race) == 0, "a runner failed");
    printf("\n%s\n", title);
    race_print(race);
    fflush(stdout);
}

static void begin_classic(struct race *race)
{
    static struct function library = {ttt_is_solved};
    need(race_begin(race, CLASSIC, DEFAULT_SEED) == 0, "out of memory");
    race->runners[race->runner_count++] = by_calls("ttt_is_solved", &library);
    race->runners[race->runner_count++] = by_back_reference();
    for (struct supply supply = every_legal_board(); supply_next(&supply);)
        offer(race, supply.cells);
}

static int race_engines(const char *chart)
{
    static const struct {
        ttt_shape shape;
        bool worst, charted;
        const char *title;
    } races[] = {{{6, 7, 4}, false, false, "6x7, k = 4, positions of random games"},
                 {{15, 15, 5}, false, true, "15x15, k = 5, positions of random games"},
                 {{64, 64, 5}, false, false, "64x64, k = 5, positions of random games"},
                 {{6, 7, 4}, true, false, "6x7, k = 4, worst case"},
                 {{15, 15, 5}, true, false, "15x15, k = 5, worst case"},
                 {{64, 64, 5}, true, true, "64x64, k = 5, worst case"},
                 {{64, 64, 32}, true, false, "64x64, k = 32, worst case"},
                 {{64, 64, 64}, true, false, "64x64, k = 64, worst case"}};
    struct race race;
    begin_classic(&race);
    run(&race, "3x3, shuffled legal boards");
    add_to_chart("3x3, shuffled legal boards", &race);
    race_free(&race);

    for (size_t i = 0; i < sizeof races / sizeof races[0]; i++) {
        need(race_begin(&race, races[i].shape, DEFAULT_SEED) == 0, "out of memory");
        struct supply supply = {.kind = POSITIONS,
                                .shape = race.shape,
                                .checker = any_checker(&race),
                                .seed = DEFAULT_SEED,
                                .total = races[i].worst ? 0 : race.room};
        while (supply_next(&supply))
            offer(&race, supply.cells);
        if (races[i].worst)
            offer_worst_cases(&race, supply.checker);
        run(&race, races[i].title);
        if (races[i].charted)
            add_to_chart(races[i].title, &race);
        race_free(&race);
    }
    need(save_chart(chart), "cannot write the chart");
    return 0;
}

static int race_own(const char *library, const char *name)
{
    static struct answers answers;
    struct function own;
    void *handle = dlopen(library, RTLD_NOW);
    void *symbol = handle ? dlsym(handle, name) : NULL;
    need(symbol, symbol ? "" : dlerror());
    memcpy(&own.is_solved, &symbol, sizeof symbol);
    const struct runner runner = by_calls("yours", &own);

    ttt_checker *oracle = NULL;
    need(ttt_checker_new(&oracle, CLASSIC, "bitmask") == 0, "out of memory");
    answers = (struct answers){.shape = CLASSIC, .oracle = oracle, .first = TTT_X};
    int cells[9] = {0};
    do
        grade_answer(&answers, cells, result_of(&runner, cells));
    while (next_board(CLASSIC, cells));
    ttt_checker_free(oracle);

    if (answers.wrong) {
        char flat[12];
        ttt_flatten(CLASSIC, answers.example.cells, flat, sizeof flat);
        printf("%s is wrong on %s of the 19,683 boards:\n", name, number(answers.wrong).text);
        print_mistakes(&answers);
        printf("For %s it returns %d, not %d.\n", flat, answers.given, answers.right);
    } else {
        printf("%s agrees with the oracle on all 19,683 boards.\n", name);
    }

    struct race race;
    begin_classic(&race);
    race.runners[race.runner_count++] = runner;
    run(&race, "3x3, shuffled legal boards");
    race_free(&race);
    return answers.wrong > 0;
}

int main(int argc, char **argv)
{
    if (argc == 3 && strcmp(argv[1], "boards") == 0)
        return print_boards(strtol(argv[2], NULL, 10));
    if (argc == 3 && strcmp(argv[1], "call") == 0)
        return time_calls(argv[2]);
    if (argc == 3 && strcmp(argv[1], "engines") == 0)
        return race_engines(argv[2]);
    if (argc == 4 && strcmp(argv[1], "own") == 0)
        return race_own(argv[2], argv[3]);
    fputs("bench: run it with ./dev bench\n", stderr);
    return 2;
}
