#include "compare/race.h"

#include "sample/sample.h"
#include "text/clock.h"
#include "text/paint.h"
#include "text/progress.h"

#include <stdlib.h>

enum { ROUNDS = 15, BATCH = 1024, BAR_WIDTH = 26 };
static const double ROUND_SECONDS = 0.04; /* for the slowest runner */

static int judge_by_engine(const void *checker, const int *cells, size_t count, int *results)
{
    return ttt_check_many(checker, cells, count, results);
}

int race_begin(struct race *race, ttt_shape shape, uint64_t seed)
{
    *race =
        (struct race){.shape = shape, .seed = seed, .room = RACE_CELLS / (size_t)cell_count(shape)};
    for (int i = 0; ttt_engine_name(i); i++) {
        ttt_checker *checker = NULL;
        const double start = seconds_now();
        const int error = ttt_checker_new(&checker, shape, ttt_engine_name(i));
        if (error && error != TTT_ERROR_UNSUPPORTED)
            return error;
        if (!error) {
            race->runners[race->runner_count++] =
                (struct runner){.name = ttt_engine_name(i),
                                .judge = judge_by_engine,
                                .state = checker,
                                .setup_seconds = seconds_now() - start};
            race->engine_count++;
        }
    }
    race->cells = malloc(RACE_CELLS * sizeof *race->cells);
    return race->cells ? 0 : TTT_ERROR_MEMORY;
}

void race_free(struct race *race)
{
    for (int i = 0; i < race->engine_count; i++)
        ttt_checker_free(race->runners[i].state);
    free(race->cells);
}

static int *board_at(const struct race *race, size_t index)
{
    return race->cells + index * (size_t)cell_count(race->shape);
}

/* Reservoir sampling: once the room is full, each board so far has the same chance to be in it. */
void race_offer(struct race *race, const int *cells)
{
    size_t slot = (size_t)race->offered++;
    if (slot >= race->room)
        slot = random_below(&race->seed, slot + 1);
    if (slot < race->room)
        memcpy(board_at(race, slot), cells, board_bytes(race->shape));
}

/* Seconds to judge `count` boards from `first` on. An error is left in *error. */
static double lap(const struct race *race, const struct runner *runner, size_t first, size_t count,
                  int *error)
{
    int results[BATCH];
    const double start = seconds_now();
    for (size_t done = 0; done < count && !*error; done += BATCH) {
        *error = runner->judge(runner->state, board_at(race, first + done),
                               count - done < BATCH ? count - done : BATCH, results);
    }
    return seconds_now() - start;
}

/* How many boards the slowest runner judges in one round's time. This also warms them all up. */
static size_t boards_a_round(const struct race *race, int *error)
{
    for (size_t count = 1;; count *= 2) {
        double slowest = 0;
        for (int i = 0; i < race->runner_count; i++) {
            const double seconds = lap(race, &race->runners[i], 0, count, error);
            slowest = seconds > slowest ? seconds : slowest;
        }
        if (slowest > ROUND_SECONDS / 2 || 2 * count > race->room)
            return count;
    }
}

static int by_size(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

int race_run(struct race *race)
{
    if (!race->offered)
        return 0;

    /* A processor learns the branches of a short or ordered list, so fill the room and shuffle. */
    for (size_t i = (size_t)race->offered; i < race->room; i++)
        memcpy(board_at(race, i), board_at(race, i - (size_t)race->offered),
               board_bytes(race->shape));
    shuffle(&race->seed, race->cells, race->room, (size_t)cell_count(race->shape));

    /* Runners take turns on the same boards, so that a busy moment slows them all. */
    int error = 0;
    const size_t count = boards_a_round(race, &error);
    double times[MOST_RUNNERS][ROUNDS];
    for (int round = 0; round < ROUNDS; round++) {
        const size_t first = (size_t)round % (race->room / count) * count;
        for (int turn = 0; turn < race->runner_count; turn++) {
            const int i = (turn + round) % race->runner_count;
            times[i][round] =
                lap(race, &race->runners[i], first, count, &error) * 1e9 / (double)count;
        }
        show_progress((unsigned)round + 1, ROUNDS);
    }
    hide_progress();

    for (int i = 0; i < race->runner_count; i++) {
        struct runner *runner = &race->runners[i];
        qsort(times[i], ROUNDS, sizeof times[i][0], by_size);
        runner->ns_per_board = times[i][ROUNDS / 2];
        runner->spread =
            (times[i][ROUNDS * 3 / 4] - times[i][ROUNDS / 4]) / 2 / runner->ns_per_board;
    }
    return error;
}

double slowest_time(const struct race *race)
{
    double slowest = 0;
    for (int i = 0; i < race->runner_count; i++)
        slowest = race->runners[i].ns_per_board > slowest ? race->runners[i].ns_per_board : slowest;
    return slowest;
}

void race_print(const struct race *race)
{
    paint(BOLD, "%-14s%8s%12s%8s%9s  %s\n", "engine", "set-up", "ns a board", "spread", "speed",
          "time");
    for (const struct runner *r = race->runners; r < race->runners + race->runner_count; r++) {
        printf("%-14s", r->name);
        if (r->setup_seconds > 0)
            printf("%5.1f ms", r->setup_seconds * 1e3);
        else
            printf("%8s", "");
        if (r->ns_per_board < 1000)
            printf("%12.1f", r->ns_per_board);
        else
            printf("%12s", number((unsigned long long)r->ns_per_board).text);
        printf("%7.0f%%%8.*fx  ", 100 * r->spread,
               race->runners->ns_per_board / r->ns_per_board < 10 ? 2 : 1,
               race->runners->ns_per_board / r->ns_per_board);
        const int length = (int)(BAR_WIDTH * r->ns_per_board / slowest_time(race) + 0.5);
        for (int i = 0; i < length || i == 0; i++)
            putchar(length ? '#' : '|');
        putchar('\n');
    }
}
