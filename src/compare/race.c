#include "compare/race.h"

#include "text/clock.h"
#include "text/progress.h"

#include <stdlib.h>

enum { ROUNDS = 15, BATCH = 1024 };
static const double LAP_SECONDS = 0.02; /* a lap takes from this to twice this */

static int judge_by_engine(void *checker, const int *cells, size_t count, int *results)
{
    return ttt_check_many(checker, cells, count, results);
}

void race_begin(struct race *race, ttt_shape shape, uint64_t seed)
{
    *race =
        (struct race){.shape = shape, .seed = seed, .room = RACE_CELLS / (size_t)cell_count(shape)};
    race->cells = malloc(RACE_CELLS * sizeof *race->cells);
    race->error = race->cells ? 0 : TTT_ERROR_MEMORY;
    for (int i = 0; ttt_engine_name(i) && !race->error; i++) {
        ttt_checker *checker = NULL;
        const double start = seconds_now();
        const int error = ttt_checker_new(&checker, shape, ttt_engine_name(i));
        race->error = error == TTT_ERROR_UNSUPPORTED ? 0 : error;
        if (!error) {
            race->runners[race->runner_count++] =
                (struct runner){.name = ttt_engine_name(i),
                                .judge = judge_by_engine,
                                .state = checker,
                                .setup_seconds = seconds_now() - start};
            race->engine_count++;
        }
    }
}

void race_end(struct race *race)
{
    free(race->cells);
    race->cells = NULL;
}

void race_free(struct race *race)
{
    race_end(race);
    for (int i = 0; i < race->runner_count; i++) {
        if (i < race->engine_count)
            ttt_checker_free(race->runners[i].state);
        free(race->runners[i].check);
    }
}

const struct runner *find_runner(const struct race *race, const char *name, enum role role)
{
    for (const struct runner *r = race->runners; r < race->runners + race->runner_count; r++) {
        if (r->role == role && strcmp(r->name, name) == 0)
            return r;
    }
    return NULL;
}

const ttt_checker *race_oracle(const struct race *race)
{
    return find_runner(race, "bitmask", ENGINE_ROLE)->state;
}

void race_offer(struct race *race, const int *cells)
{
    int results[MOST_RUNNERS];
    bool agree = true;
    for (int i = 0; i < race->engine_count; i++) {
        const int error = ttt_check_many(race->runners[i].state, cells, 1, &results[i]);
        race->error = error ? error : race->error;
        agree = agree && results[i] == results[0];
    }
    if (!agree && !race->disagreements++) {
        memcpy(race->example, cells, board_bytes(race->shape));
        for (int i = 0; i < race->engine_count; i++)
            race->runners[i].on_example = results[i];
    }

    /* Reservoir sampling: once the room is full, each board has the same chance to be in it. */
    size_t slot = (size_t)race->offered++;
    if (slot >= race->room)
        slot = random_below(&race->seed, slot + 1);
    if (slot < race->room)
        memcpy(board_at(race, slot), cells, board_bytes(race->shape));
}

/* Seconds to judge `count` boards from `first` on. */
static double lap(struct race *race, const struct runner *runner, size_t first, size_t count)
{
    int results[BATCH];
    const double start = seconds_now();
    for (size_t done = 0; done < count && !race->error; done += BATCH)
        race->error = runner->judge(runner->state, board_at(race, first + done),
                                    count - done < BATCH ? count - done : BATCH, results);
    return seconds_now() - start;
}

/* How many boards, up to `most`, a runner judges in a lap's time. This also warms it up. */
static size_t boards_a_lap(struct race *race, const struct runner *runner, size_t most)
{
    size_t count = 1;
    while (2 * count <= most && lap(race, runner, 0, count) < LAP_SECONDS)
        count *= 2;
    return count;
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

void race_run(struct race *race, int index, int count)
{
    if (!race->offered || race->error)
        return;

    /* A processor learns the branches of a short or ordered list, so fill the room and shuffle. */
    for (size_t i = (size_t)race->offered; i < race->room; i++)
        memcpy(board_at(race, i), board_at(race, i - (size_t)race->offered),
               board_bytes(race->shape));
    shuffle(&race->seed, race->cells, race->room, (size_t)cell_count(race->shape));

    /* The engines all get as many boards as the slowest can judge. What is slower still gets fewer.
     */
    struct {
        size_t boards;
        int laps;
        double spent, times[ROUNDS];
    } runs[MOST_RUNNERS] = {{0}};
    size_t common = race->room;
    for (int i = 0; i < race->engine_count; i++)
        common = boards_a_lap(race, &race->runners[i], common);
    for (int i = 0; i < race->runner_count; i++)
        runs[i].boards =
            i < race->engine_count ? common : boards_a_lap(race, &race->runners[i], common);

    /* Runners take turns on the same boards, so that a busy moment slows them all. */
    for (int round = 0; round < ROUNDS; round++) {
        show_progress((unsigned)(index * ROUNDS + round), (unsigned)(count * ROUNDS));
        const size_t first = (size_t)round % (race->room / common) * common;
        for (int turn = 0; turn < race->runner_count; turn++) {
            const int i = (turn + round) % race->runner_count;
            if (i >= race->engine_count && runs[i].spent > 3 * LAP_SECONDS * ROUNDS)
                continue;
            const double seconds = lap(race, &race->runners[i], first, runs[i].boards);
            runs[i].spent += seconds;
            runs[i].times[runs[i].laps++] = seconds * 1e9 / (double)runs[i].boards;
        }
    }

    for (int i = 0; i < race->runner_count; i++) {
        const double *times = runs[i].times;
        const int laps = runs[i].laps;
        qsort(runs[i].times, (size_t)laps, sizeof *times, by_size);
        race->runners[i].ns_per_board = times[laps / 2] > 0.001 ? times[laps / 2] : 0.001;
        race->runners[i].spread =
            (times[laps * 3 / 4] - times[laps / 4]) / 2 / race->runners[i].ns_per_board;
    }
}
