/*
 * Times every way to judge a whole board, with a call for each board and in batches, as `ttt
 * compare` times its engines.
 */
#include "bench.h"
#include "bitboard.h"

#include "tool/compare/race_report.h"

static struct race race;
static char bytes[RACE_CELLS]; /* the race's cells again, as letters */
static const ttt_coding LETTERS = {1, 'X', 'O', '.'};

/* ---- The ways. Each is a runner's `judge`. ---- */

static int each(void *checker, const int *cells, size_t count, int *results)
{
    const int size = cell_count(race.game.shape);
    for (size_t i = 0; i < count; i++, cells += size)
        results[i] = ttt_check(checker, cells);
    return 0;
}

static int each_as_bytes(void *checker, const int *cells, size_t count, int *results)
{
    const int size = cell_count(race.game.shape);
    for (size_t i = 0; i < count; i++, cells += size)
        results[i] = ttt_check_as(checker, LETTERS, bytes + (cells - race.cells));
    return 0;
}

static int many_as_bytes(void *checker, const int *cells, size_t count, int *results)
{
    return ttt_check_many_as(checker, LETTERS, bytes + (cells - race.cells), count, results);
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

/* The table has two columns, and a runner's role says in which it stands. */
static const enum role BATCHES = ENGINE_ROLE, CALLS = RIVAL_ROLE;

/* Enters a runner, once it has agreed with the oracle on the first 1,000 boards. */
static void enter(struct runner runner)
{
    enum { BOARDS = 1000 };
    int results[BOARDS];
    runner.judge(runner.state, race.cells, BOARDS, results);
    for (size_t i = 0; i < BOARDS; i++)
        need(results[i] == ttt_check(race.game.oracle, board_at(&race, i)), "a way is wrong");
    race.runners[race.runner_count++] = runner;
}

static void enter_all(void)
{
    for (int i = 0; i < race.engine_count; i++)
        enter((struct runner){race.runners[i].name, CALLS, each, race.runners[i].state});

    void *shift = find_runner(&race, "shift", ENGINE_ROLE)->state;
    enter((struct runner){"shift, on bytes", CALLS, each_as_bytes, shift});
    enter((struct runner){"shift, on bytes", BATCHES, many_as_bytes, shift});

    const ttt_shape shape = race.game.shape;
    if (check(race.cells, shape.rows, shape.columns, shape.k) != TTT_ERROR_UNSUPPORTED) {
        enter((struct runner){"bitboard.c", CALLS, each_by_bitboard});
        enter((struct runner){"bitboard.c", BATCHES, many_by_bitboard});
    }
}

static void time_size(ttt_shape shape)
{
    race_begin(&race, (struct game){.shape = shape, .first = TTT_X, .seed = DEFAULT_SEED});
    need(!race.error, ttt_message(race.error));
    offer_positions(&race, race.room, false);
    race_shuffle(&race);
    for (size_t i = 0; i < race.room * (size_t)cell_count(shape); i++)
        bytes[i] = letter(race.cells[i]);
    enter_all();
    race_run(&race, 0, 1);

    printf("\n%dx%d with k = %d; %s\n%-18s%14s%14s\n", shape.rows, shape.columns, shape.k,
           mix_text(&race).text, "ns a board", "a call each", "in batches");
    for (const struct runner *r = race.runners; r < race.runners + race.runner_count; r++) {
        if (r->role == CALLS)
            printf("%-18s%14s%14s\n", r->name, time_text(r->ns_per_board).text,
                   time_text(find_runner(&race, r->name, BATCHES)->ns_per_board).text);
    }
    race_free(&race);
}

int main(void)
{
    static const ttt_shape shapes[] = {{3, 3, 3}, {6, 7, 4}, {15, 15, 5}, {19, 19, 5}, {64, 64, 5}};
    for (size_t i = 0; i < sizeof shapes / sizeof *shapes; i++)
        time_size(shapes[i]);
    printf("\n%s\n", setting_text(&race).text);
    return 0;
}
