#include "tool/compare/race.h"

#include "tool/base/clock.h"
#include "tool/base/terminal.h"

#include <math.h>
#include <stdlib.h>

enum { BATCH = 1024 }; /* boards that a runner is given at once */

/* The slowest engine's lap takes from this to twice as long. The tests set a shorter one. */
#ifndef LAP_SECONDS
#define LAP_SECONDS 0.02
#endif

static int judge_batch(void *state, const int *cells, size_t count, int *results)
{
    const struct engine *engine = state;
    return ttt_check_many(engine->checker, cells, count, results);
}

/* Like a rival's, this loop does not look at the results. Offering the boards showed any error. */
static int judge_singly(void *state, const int *cells, size_t count, int *results)
{
    const struct engine engine = *(const struct engine *)state;
    for (size_t i = 0; i < count; i++, cells += engine.board_size)
        results[i] = ttt_check(engine.checker, cells);
    return 0;
}

struct runner runner_for(struct engine *engine, enum calls calls)
{
    return (struct runner){.name = engine->name,
                           .role = ENGINE_ROLE,
                           .judge = calls == SINGLE_CALLS ? judge_singly : judge_batch,
                           .state = engine};
}

void race_begin(struct race *race, struct game game, unsigned timed, enum calls calls)
{
    const ttt_shape shape = game.shape;
    *race = (struct race){.game = game,
                          .seed = game.seed,
                          .calls = calls,
                          .room = RACE_CELLS / (size_t)cell_count(shape)};
    race->cells = malloc(RACE_CELLS * sizeof *race->cells);
    race->results = malloc(race->room * sizeof *race->results);
    race->error = race->cells && race->results ? 0 : TTT_ERROR_MEMORY;
    for (int i = 0; ttt_engine_name(i) && !race->error; i++) {
        ttt_checker *checker = NULL;
        const double start = cpu_seconds();
        const int error = ttt_checker_new(&checker, shape, ttt_engine_name(i));
        if (error == TTT_ERROR_UNSUPPORTED)
            continue;
        if (error) {
            race->error = error;
            return;
        }
        struct engine *engine = &race->engines[race->engine_count++];
        *engine = (struct engine){.name = ttt_engine_name(i),
                                  .checker = checker,
                                  .board_size = cell_count(shape),
                                  .setup_seconds = cpu_seconds() - start};
        if (timed & 1U << i)
            race->runners[race->runner_count++] = runner_for(engine, calls);
        if (strcmp(ttt_engine_name(i), "bitmask") == 0)
            race->game.oracle = checker;
    }
}

void race_drop_boards(struct race *race)
{
    free(race->cells);
    free(race->results);
    race->cells = race->results = NULL;
}

void race_free(struct race *race)
{
    race_drop_boards(race);
    for (int i = 0; i < race->engine_count; i++)
        ttt_checker_free(race->engines[i].checker);
}

enum standing standing_of(const struct runner *runner)
{
    const struct rival *rival = runner->rival;
    if (!rival)
        return SOUND;
    if (*rival->function.failure.words.text)
        return FAILED;
    if (rival->sits_out)
        return SITS_OUT;
    return rival->answers.wrong ? WRONG : SOUND;
}

int count_role(const struct race *race, enum role role)
{
    int count = 0;
    for (int i = 0; i < race->runner_count; i++) {
        if (race->runners[i].role == role)
            count++;
    }
    return count;
}

bool has_finding(const struct race *race)
{
    for (int i = 0; i < race->runner_count; i++) {
        if (is_broken(&race->runners[i]))
            return true;
    }
    return race->disagreements > 0;
}

const struct runner *find_runner(const struct race *race, const char *name, enum role role)
{
    for (const struct runner *r = race->runners; r < race->runners + race->runner_count; r++) {
        if (r->role == role && strcmp(r->name, name) == 0)
            return r;
    }
    return NULL;
}

/* ---- Boards ---- */

void race_offer(struct race *race, const int *cells)
{
    int results[MOST_ENGINES];
    bool agree = true;
    for (int i = 0; i < race->engine_count; i++) {
        const int error = ttt_check_many(race->engines[i].checker, cells, 1, &results[i]);
        if (error)
            race->error = error;
        agree = agree && results[i] == results[0];
    }
    if (race->error)
        return;
    race->verdicts[verdict_index(ttt_check(race->game.oracle, cells))]++;
    if (!agree)
        race->disagreements++;
    if (!agree && race->disagreements == 1) {
        memcpy(race->example, cells, board_bytes(race->game.shape));
        for (int i = 0; i < race->engine_count; i++)
            race->engines[i].on_example = results[i];
    }

    /* Reservoir sampling: once the room is full, each board has the same chance to be in it. */
    size_t slot = (size_t)race->offered++;
    if (slot >= race->room)
        slot = random_below(&race->seed, slot + 1);
    if (slot < race->room)
        memcpy(board_at(race, slot), cells, board_bytes(race->game.shape));
}

static void offer_all(struct race *race, struct supply supply, bool shows_progress)
{
    while (supply_next(&supply)) {
        race_offer(race, supply.cells);
        if (shows_progress)
            show_progress(supply.made, supply.total);
    }
}

void offer_every_board(struct race *race)
{
    race->description = race->game.gravity ? "every one that a game with gravity reaches"
                        : race->game.legal ? "every legal one"
                                           : "every one, legal or not";
    offer_all(race, supply_of_all(&race->game), true);
}

void offer_positions(struct race *race, uint64_t count, bool shows_progress)
{
    race->description = race->game.gravity ? "a sample of positions of random games with gravity"
                                           : "a sample of positions of random games";
    offer_all(race, (struct supply){.game = race->game, .kind = RANDOM_POSITIONS, .total = count},
              shows_progress);
}

/* ---- Timing ---- */

/* A time is measured by the CPU's clock. The wall's only limits how long a race may last. */
struct lap {
    double cpu, wall; /* in seconds */
};

/* Judges `count` boards from `first` on. A rival's answers are checked after the clocks stop. */
static struct lap run_lap(struct race *race, const struct runner *runner, size_t first,
                          size_t count)
{
    const double wall_start = seconds_now();
    const double cpu_start = cpu_seconds();
    for (size_t done = 0; done < count && !race->error; done += BATCH)
        race->error =
            runner->judge(runner->state, board_at(race, first + done),
                          count - done < BATCH ? count - done : BATCH, race->results + done);
    const double cpu = cpu_seconds() - cpu_start;
    const double wall = seconds_now() - wall_start;
    if (runner->rival && !race->error)
        race->error =
            check_timed_answers(runner->rival, board_at(race, first), count, race->results);
    return (struct lap){cpu, wall};
}

/* It tries twice, since a rival may set itself up on its first call, or the machine be busy. */
static bool fills_a_lap(struct race *race, const struct runner *runner, size_t count)
{
    for (int tries = 0; tries < 2; tries++) {
        if (run_lap(race, runner, 0, count).wall < LAP_SECONDS)
            return false;
    }
    return true;
}

/* How many boards, up to `most`, a runner judges in a lap's time. This also warms it up. */
static size_t boards_a_lap(struct race *race, const struct runner *runner, size_t most)
{
    size_t count = 1;
    while (2 * count <= most && !fills_a_lap(race, runner, count))
        count *= 2;
    return count;
}

/* A processor learns the branches of a short or ordered list, so fill the room and shuffle. */
void race_shuffle(struct race *race)
{
    const size_t offered = (size_t)race->offered;
    for (size_t i = offered; i < race->room; i++)
        memcpy(board_at(race, i), board_at(race, i - offered), board_bytes(race->game.shape));
    shuffle(&race->seed, race->cells, race->room, (size_t)cell_count(race->game.shape));
}

/* One runner's laps. */
struct laps {
    size_t boards; /* in each */
    int count;
    double seconds; /* in all, by the wall's clock */
    double ns_per_board[ROUNDS];
};

/* The engines all get as many boards as the slowest of them can judge in a lap's time. */
static size_t boards_for_engines(struct race *race)
{
    size_t boards = race->room;
    for (int i = 0; i < race->runner_count; i++) {
        if (race->runners[i].role == ENGINE_ROLE)
            boards = boards_a_lap(race, &race->runners[i], boards);
    }
    return boards;
}

static void add_lap(struct race *race, const struct runner *runner, size_t first, struct laps *laps)
{
    const bool is_out_of_time = laps->seconds > 3 * ROUNDS * LAP_SECONDS;
    if (runner->role != ENGINE_ROLE && is_out_of_time) /* a very slow rival runs fewer laps */
        return;
    const struct lap lap = run_lap(race, runner, first, laps->boards);
    laps->seconds += lap.wall;
    laps->ns_per_board[laps->count++] = lap.cpu * 1e9 / (double)laps->boards;
}

static void sum_up(struct runner *runner, struct laps *laps)
{
    double *times = laps->ns_per_board;
    const int count = laps->count;
    sort_times(times, count);
    runner->ns_per_board = fmax(times[count / 2], 0.001); /* never 0, since it is divided by */
    runner->spread = (times[count * 3 / 4] - times[count / 4]) / 2 / runner->ns_per_board;
}

void race_run(struct race *race, int index, int race_count)
{
    struct runner *runners[MOST_RUNNERS];
    int count = 0;
    for (int i = 0; i < race->runner_count; i++) {
        if (can_run(&race->runners[i]))
            runners[count++] = &race->runners[i];
    }

    /* A rival or cost that is slower than every engine gets fewer boards. */
    struct laps laps[MOST_RUNNERS] = {{0}};
    const size_t boards = boards_for_engines(race);
    for (int i = 0; i < count; i++)
        laps[i].boards =
            runners[i]->role == ENGINE_ROLE ? boards : boards_a_lap(race, runners[i], boards);

    /* Runners take turns on the same boards, so that a slow moment slows them all. */
    for (int round = 0; round < ROUNDS; round++) {
        const size_t first = (size_t)round % (race->room / boards) * boards;
        for (int turn = 0; turn < count; turn++) {
            const int i = (turn + round) % count;
            add_lap(race, runners[i], first, &laps[i]);
        }
        pass_on_progress(index * ROUNDS + round + 1, race_count * ROUNDS);
    }
    for (int i = 0; i < count; i++)
        sum_up(runners[i], &laps[i]);
}
