/*
 * Times every way to judge a whole board, with a call for each board and in batches, as `ttt
 * compare` times its engines. Then it times the fastest engine on each size of cell.
 */
#include "bench.h"
#include "bitboard.h"

#include "tool/compare/race_report.h"

static struct race race;

/* ---- The ways. Each is a runner's `judge`. ---- */

/* A copy of the race's boards, in some coding. */
static struct copy {
    const char *name;
    ttt_coding coding;
    const ttt_checker *checker;
    char *boards;
} copies[] = {{"ints 0, 1 and 2", {sizeof(int), TTT_X, TTT_O, TTT_EMPTY}},
              {"chars", {1, 'X', 'O', '.'}},
              {"int16", {2, 1, -1, 0}},
              {"int32", {4, 1, -1, 0}},
              {"int64", {8, 1, -1, 0}}};
enum { COPIES = sizeof copies / sizeof *copies };

static const void *in_copy(const struct copy *copy, const int *cells)
{
    return copy->boards + (size_t)(cells - race.cells) * copy->coding.size;
}

/* The first copy is the one to compare with, so it goes to the functions without "_as". */
static int each_in_copy(void *state, const int *cells, size_t count, int *results)
{
    const struct copy *copy = state;
    const size_t bytes = (size_t)cell_count(race.game.shape) * copy->coding.size;
    const char *board = in_copy(copy, cells);
    for (size_t i = 0; i < count; i++, board += bytes)
        results[i] = copy == copies ? ttt_check(copy->checker, (const int *)board)
                                    : ttt_check_as(copy->checker, copy->coding, board);
    return 0;
}

static int many_in_copy(void *state, const int *cells, size_t count, int *results)
{
    const struct copy *copy = state;
    if (copy == copies)
        return ttt_check_many(copy->checker, in_copy(copy, cells), count, results);
    return ttt_check_many_as(copy->checker, copy->coding, in_copy(copy, cells), count, results);
}

static int each_by_bitboard(void *unused, const int *cells, size_t count, int *results)
{
    (void)unused;
    const ttt_shape shape = race.game.shape;
    for (size_t i = 0; i < count; i++, cells += cell_count(shape))
        results[i] = check(cells, shape.rows, shape.columns, shape.k);
    return 0;
}

static int many_by_bitboard(void *unused, const int *cells, size_t count, int *results)
{
    (void)unused;
    check_many(cells, race.game.shape.rows, race.game.shape.columns, race.game.shape.k, count,
               results);
    return 0;
}

/* ---- The race ---- */

/* A runner's role says in which of two columns it stands. A slow one in CALLS may get fewer boards.
 */
static const enum role BATCHES = ENGINE_ROLE, CALLS = RIVAL_ROLE;

/* Enters a runner, once it has agreed with the oracle on the first 64 boards. */
static void enter(struct runner runner, enum role column)
{
    enum { BOARDS = 64 };
    int results[BOARDS];
    runner.judge(runner.state, race.cells, BOARDS, results);
    for (size_t i = 0; i < BOARDS; i++)
        need(results[i] == ttt_check(race.game.oracle, board_at(&race, i)), "a way is wrong");
    runner.role = column;
    race.runners[race.runner_count++] = runner;
}

static void begin(ttt_shape shape, size_t cells)
{
    const struct game game = {.shape = shape, .first = TTT_X, .seed = DEFAULT_SEED};
    race_begin(&race, game, 0, BATCH_CALLS);
    need(!race.error, ttt_message(race.error));
    race.room = cells / (size_t)cell_count(shape);
    offer_positions(&race, race.room, false);
    race_shuffle(&race);
}

static double time_of(const char *name, enum role column)
{
    return find_runner(&race, name, column)->ns_per_board;
}

static void time_engines(ttt_shape shape)
{
    begin(shape, RACE_CELLS);
    for (int i = 0; i < race.engine_count; i++)
        enter(runner_for(&race.engines[i], BATCH_CALLS), BATCHES);
    for (int i = 0; i < race.engine_count; i++)
        enter(runner_for(&race.engines[i], SINGLE_CALLS), CALLS);
    const bool has_bitboard =
        check(race.cells, shape.rows, shape.columns, shape.k) != TTT_ERROR_UNSUPPORTED;
    if (has_bitboard) {
        enter((struct runner){"bitboard.c", .judge = many_by_bitboard}, BATCHES);
        enter((struct runner){"bitboard.c", .judge = each_by_bitboard}, CALLS);
    }
    race_run(&race, 0, 1);

    printf("\n%dx%d with k = %d; %s\n%-18s%14s%14s\n", shape.rows, shape.columns, shape.k,
           mix_text(&race).text, "ns a board", "a call each", "in batches");
    for (const struct runner *r = race.runners; r < race.runners + race.runner_count; r++) {
        if (r->role == CALLS)
            printf("%-18s%14s%14s\n", r->name, time_text(r->ns_per_board).text,
                   time_text(time_of(r->name, BATCHES)).text);
    }
    if (has_bitboard) {
        const char *engine = fastest_engine(shape);
        printf("%s's speed, where the bitboard's is 1\n%32.2f%14.2f\n", engine,
               time_of("bitboard.c", CALLS) / time_of(engine, CALLS),
               time_of("bitboard.c", BATCHES) / time_of(engine, BATCHES));
    }
    race_free(&race);
}

static void fill_copy(struct copy *copy, size_t cells)
{
    const ttt_coding coding = copy->coding;
    const int marks[] = {[TTT_EMPTY] = coding.empty, [TTT_X] = coding.x, [TTT_O] = coding.o};
    void *boards = copy->boards = malloc(cells * coding.size);
    need(boards, "out of memory");
    for (size_t i = 0; i < cells; i++) {
        const int mark = marks[race.cells[i]];
        switch (coding.size) {
        case 1: ((int8_t *)boards)[i] = (int8_t)mark; break;
        case 2: ((int16_t *)boards)[i] = (int16_t)mark; break;
        case 4: ((int32_t *)boards)[i] = mark; break;
        default: ((int64_t *)boards)[i] = mark; break;
        }
    }
}

/* The copies are small enough for the cache, so that this times the engine and not the memory. */
static void time_codings(ttt_shape shape)
{
    begin(shape, 1 << 18);
    ttt_checker *checker = checker_for(shape, fastest_engine(shape));
    for (struct copy *copy = copies; copy < copies + COPIES; copy++) {
        copy->checker = checker;
        fill_copy(copy, race.room * (size_t)cell_count(shape));
        enter((struct runner){copy->name, .judge = many_in_copy, .state = copy}, BATCHES);
    }
    for (struct copy *copy = copies; copy < copies + COPIES; copy++)
        enter((struct runner){copy->name, .judge = each_in_copy, .state = copy}, CALLS);
    race_run(&race, 0, 1);

    printf("%s's time, where that for ints is 1\n", fastest_engine(shape));
    for (struct copy *copy = copies; copy < copies + COPIES; copy++) {
        printf("%-18s%14.2f%14.2f\n", copy->name,
               time_of(copy->name, CALLS) / time_of(copies->name, CALLS),
               time_of(copy->name, BATCHES) / time_of(copies->name, BATCHES));
        free(copy->boards);
    }
    ttt_checker_free(checker);
    race_free(&race);
}

int main(void)
{
    static const ttt_shape shapes[] = {{3, 3, 3}, {6, 7, 4}, {15, 15, 5}, {19, 19, 5}, {64, 64, 5}};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++) {
        time_engines(shapes[i]);
        time_codings(shapes[i]);
    }
    printf("\n%s\n", setting_text(&race).text);
    return 0;
}
