/* Plays random games, and times the ways to ask after each move whether it has won. */
#include "bench.h"

#include "tool/base/clock.h"
#include "tool/game/line.h"
#include "tool/game/random.h"

#include <string.h>

/* Everything is copied into its caller, so that the board's size is a constant, as in a bot. */
#define INLINE static inline __attribute__((always_inline))

INLINE int count_along(ttt_shape shape, const int *cells, int row, int column, int down, int right)
{
    int count = 0;
    for (int r = row + down, c = column + right;
         r >= 0 && r < shape.rows && c >= 0 && c < shape.columns &&
         cells[r * shape.columns + c] == cells[row * shape.columns + column];
         r += down, c += right)
        count++;
    return count;
}

INLINE bool wins_along(ttt_shape shape, const int *cells, int row, int column, struct way way)
{
    return 1 + count_along(shape, cells, row, column, way.down, way.right) +
               count_along(shape, cells, row, column, -way.down, -way.right) >=
           shape.k;
}

/* What a bot's author usually writes: a loop over the four directions. */
INLINE bool wins_by_loop(ttt_shape shape, const int *cells, int row, int column)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (wins_along(shape, cells, row, column, WAYS[direction]))
            return true;
    }
    return false;
}

/* The same with the directions written out, which some compilers do by themselves. */
INLINE bool wins_unrolled(ttt_shape shape, const int *cells, int row, int column)
{
    return wins_along(shape, cells, row, column, WAYS[ROW]) ||
           wins_along(shape, cells, row, column, WAYS[COLUMN]) ||
           wins_along(shape, cells, row, column, WAYS[DIAGONAL]) ||
           wins_along(shape, cells, row, column, WAYS[ANTI_DIAGONAL]);
}

enum method { LOOP, UNROLLED, WINS_AT, SHIFT, METHODS };
static const char *const NAMES[METHODS] = {"the last-move loop", "the same, unrolled",
                                           "ttt_wins_at", "ttt_check, shift"};

/* A game plays the cells in a random order, and stops at the first win. */
enum { MOVES = 1 << 19, ROUNDS = 15 };
static struct move {
    unsigned char row, column;
} moves[MOVES];

static void make_games(ttt_shape shape)
{
    const int size = cell_count(shape);
    uint64_t seed = DEFAULT_SEED;
    int order[MAX_CELLS];
    for (int i = 0; i < size; i++)
        order[i] = i;
    for (int start = 0; start + size <= MOVES; start += size) {
        shuffle(&seed, order, (size_t)size, 1);
        for (int i = 0; i < size; i++)
            moves[start + i] = (struct move){order[i] / shape.columns, order[i] % shape.columns};
    }
}

INLINE bool has_won(enum method method, ttt_shape shape, const ttt_checker *checker,
                    const int *cells, struct move move)
{
    const ttt_coding ints = {sizeof(int), TTT_X, TTT_O, TTT_EMPTY};
    switch (method) {
    case LOOP: return wins_by_loop(shape, cells, move.row, move.column);
    case UNROLLED: return wins_unrolled(shape, cells, move.row, move.column);
    case WINS_AT: return ttt_wins_at(shape, ints, cells, move.row, move.column) > 0;
    default: return ttt_check(checker, cells) > 0;
    }
}

struct timing {
    long moves;
    double ns_per_move[ROUNDS];
};

INLINE void play(enum method method, ttt_shape shape, const ttt_checker *checker, int round,
                 struct timing *timing)
{
    const int size = cell_count(shape);
    const double began = cpu_seconds();
    long played = 0;
    for (int start = 0; start + size <= MOVES; start += size) {
        int cells[MAX_CELLS];
        memset(cells, 0, board_bytes(shape));
        for (int i = 0; i < size; i++) {
            const struct move move = moves[start + i];
            cells[move.row * shape.columns + move.column] = i % 2 ? TTT_O : TTT_X;
            played++;
            if (has_won(method, shape, checker, cells, move))
                break;
        }
    }
    timing->moves = played;
    timing->ns_per_move[round] = (cpu_seconds() - began) * 1e9 / (double)played;
}

static void report(ttt_shape shape, struct timing timings[METHODS])
{
    printf("\nRandom games on %dx%d with k = %d\n%-20s%12s%9s\n", shape.rows, shape.columns,
           shape.k, "", "ns a move", "speed");
    for (int i = 0; i < METHODS; i++) {
        need(timings[i].moves == timings[LOOP].moves, "the games did not end alike");
        sort_times(timings[i].ns_per_move, ROUNDS);
        const double median = timings[i].ns_per_move[ROUNDS / 2];
        printf("%-20s%12.1f%8.2fx\n", NAMES[i], median,
               timings[LOOP].ns_per_move[ROUNDS / 2] / median);
    }
}

INLINE void time_size(ttt_shape shape)
{
    ttt_checker *checker = checker_for(shape, "shift");
    struct timing timings[METHODS];
    make_games(shape);
    for (int round = 0; round < ROUNDS; round++) {
        play(LOOP, shape, checker, round, &timings[LOOP]);
        play(UNROLLED, shape, checker, round, &timings[UNROLLED]);
        play(WINS_AT, shape, checker, round, &timings[WINS_AT]);
        play(SHIFT, shape, checker, round, &timings[SHIFT]);
    }
    report(shape, timings);
    ttt_checker_free(checker);
}

/* A compiler takes less care over code that `main` runs only once, so these are marked as hot. */
__attribute__((hot, noinline)) static void time_sizes(void)
{
    time_size((ttt_shape){3, 3, 3});
    time_size((ttt_shape){6, 7, 4});
    time_size((ttt_shape){7, 6, 4}); /* the library has no copy of its code for this size */
    time_size((ttt_shape){15, 15, 5});
    time_size((ttt_shape){19, 19, 5});
}

int main(void)
{
    time_sizes();
    return 0;
}
