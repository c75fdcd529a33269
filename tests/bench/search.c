/* Times a negamax search with alpha-beta pruning, with each way to ask whether a move has won. */
#include "bench.h"

#include "tool/base/clock.h"
#include "tool/game/line.h"
#include "tool/game/random.h"

#include <string.h>

/* Everything is copied into the search, so that the rules are constants, as they are in a bot. */
#define INLINE static inline __attribute__((always_inline))

enum method { LOOP, UNROLLED, WINS_AT, WHOLE, METHODS };
static const char *const NAMES[METHODS] = {"the last-move loop", "the same, unrolled",
                                           "ttt_wins_at", "the whole board"};

enum cell_type { INTS, CHARS, CELL_TYPES };
static const ttt_coding CODINGS[CELL_TYPES] = {{sizeof(int), TTT_X, TTT_O, TTT_EMPTY},
                                               {sizeof(char), 'X', 'O', '.'}};

struct rules {
    ttt_shape shape;
    bool gravity;
    enum cell_type type;
    enum method method;
};

struct position {
    int ints[MAX_CELLS]; /* a search uses one of these two */
    char chars[MAX_CELLS];
    int heights[TTT_MAX_SIDE]; /* with gravity, how many discs each column holds */
    const ttt_checker *checker;
    long nodes;
};

INLINE int get(struct rules rules, const struct position *p, int row, int column)
{
    const int cell = row * rules.shape.columns + column;
    return rules.type == INTS ? p->ints[cell] : p->chars[cell];
}

INLINE void put(struct rules rules, struct position *p, int row, int column, int mark)
{
    const int cell = row * rules.shape.columns + column;
    if (rules.type == INTS)
        p->ints[cell] = mark;
    else
        p->chars[cell] = (char)mark;
    if (rules.gravity)
        p->heights[column] += mark == CODINGS[rules.type].empty ? -1 : 1;
}

/* ---- Has the move won? ---- */

INLINE int count_along(struct rules rules, const struct position *p, int row, int column, int down,
                       int right)
{
    int count = 0;
    for (int r = row + down, c = column + right;
         r >= 0 && r < rules.shape.rows && c >= 0 && c < rules.shape.columns &&
         get(rules, p, r, c) == get(rules, p, row, column);
         r += down, c += right)
        count++;
    return count;
}

INLINE bool wins_along(struct rules rules, const struct position *p, int row, int column,
                       struct way way)
{
    return 1 + count_along(rules, p, row, column, way.down, way.right) +
               count_along(rules, p, row, column, -way.down, -way.right) >=
           rules.shape.k;
}

/* What a bot's author usually writes: a loop over the four directions. */
INLINE bool wins_by_loop(struct rules rules, const struct position *p, int row, int column)
{
    for (int direction = 0; direction < DIRECTIONS; direction++) {
        if (wins_along(rules, p, row, column, WAYS[direction]))
            return true;
    }
    return false;
}

/* The same with the directions written out, which some compilers do by themselves. */
INLINE bool wins_unrolled(struct rules rules, const struct position *p, int row, int column)
{
    return wins_along(rules, p, row, column, WAYS[ROW]) ||
           wins_along(rules, p, row, column, WAYS[COLUMN]) ||
           wins_along(rules, p, row, column, WAYS[DIAGONAL]) ||
           wins_along(rules, p, row, column, WAYS[ANTI_DIAGONAL]);
}

INLINE bool has_won(struct rules rules, const struct position *p, int row, int column)
{
    const void *board = rules.type == INTS ? (const void *)p->ints : p->chars;
    switch (rules.method) {
    case LOOP: return wins_by_loop(rules, p, row, column);
    case UNROLLED: return wins_unrolled(rules, p, row, column);
    case WINS_AT: return ttt_wins_at(rules.shape, CODINGS[rules.type], board, row, column) > 0;
    default:
        return rules.type == INTS ? ttt_check(p->checker, board) > 0
                                  : ttt_check_as(p->checker, CODINGS[CHARS], board) > 0;
    }
}

/* ---- The search ---- */

/* The value for the player to move: above 0 for a win within `depth` moves, and more if sooner. */
typedef int search(struct position *p, bool is_x, int depth, int alpha, int beta);

INLINE int negamax(struct rules rules, search *self, struct position *p, bool is_x, int depth,
                   int alpha, int beta)
{
    const ttt_shape shape = rules.shape;
    const ttt_coding coding = CODINGS[rules.type];
    const int moves = rules.gravity ? shape.columns : cell_count(shape);
    bool has_moved = false;
    for (int move = 0; move < moves && depth > 0 && alpha < beta; move++) {
        const int column = move % shape.columns;
        const int row = rules.gravity ? shape.rows - 1 - p->heights[column] : move / shape.columns;
        if (row < 0 || get(rules, p, row, column) != coding.empty)
            continue;
        has_moved = true;
        p->nodes++;
        put(rules, p, row, column, is_x ? coding.x : coding.o);
        const int value =
            has_won(rules, p, row, column) ? depth : -self(p, !is_x, depth - 1, -beta, -alpha);
        put(rules, p, row, column, coding.empty);
        alpha = value > alpha ? value : alpha;
    }
    return has_moved ? alpha : 0;
}

/* A search calls itself, so it cannot be copied into its caller. Each is a function of its own. */
#define SEARCH(game, type, method)                                                                 \
    static int game##_##type##_##method(struct position *p, bool is_x, int depth, int alpha,       \
                                        int beta)                                                  \
    {                                                                                              \
        return negamax((struct rules){(game).shape, (game).gravity, type, method},                 \
                       game##_##type##_##method, p, is_x, depth, alpha, beta);                     \
    }

#define SEARCHES(game, type)                                                                       \
    SEARCH(game, type, LOOP)                                                                       \
    SEARCH(game, type, UNROLLED)                                                                   \
    SEARCH(game, type, WINS_AT)                                                                    \
    SEARCH(game, type, WHOLE)                                                                      \
    static search *const game##_##type[METHODS] = {game##_##type##_LOOP, game##_##type##_UNROLLED, \
                                                   game##_##type##_WINS_AT,                        \
                                                   game##_##type##_WHOLE};

/* Each of `openings` searches starts from so many random moves, and looks `depth` moves ahead. */
static const struct trial {
    ttt_shape shape;
    bool gravity;
    int openings, opening_moves, depth;
} CLASSIC = {{3, 3, 3}, false, 1500, 2, 7}, CONNECT_FOUR = {{6, 7, 4}, true, 60, 6, 8},
  GOMOKU = {{15, 15, 5}, false, 15, 40, 3};

SEARCHES(CLASSIC, INTS)
SEARCHES(CLASSIC, CHARS)
SEARCHES(CONNECT_FOUR, INTS)
SEARCHES(CONNECT_FOUR, CHARS)
SEARCHES(GOMOKU, INTS)
SEARCHES(GOMOKU, CHARS)

/* ---- Timing ---- */

/* An even number of random moves, none of which wins. */
static void make_opening(uint64_t *seed, struct trial trial, enum cell_type type,
                         struct position *p)
{
    const ttt_shape shape = trial.shape;
    const struct rules rules = {shape, trial.gravity, type, LOOP};
    const ttt_coding coding = CODINGS[type];
    memset(p->ints, 0, board_bytes(shape));
    memset(p->chars, CODINGS[CHARS].empty, (size_t)cell_count(shape));
    memset(p->heights, 0, sizeof p->heights);
    for (int made = 0; made < trial.opening_moves;) {
        const int column = pick(seed, shape.columns);
        const int row =
            trial.gravity ? shape.rows - 1 - p->heights[column] : pick(seed, shape.rows);
        if (row < 0 || get(rules, p, row, column) != coding.empty)
            continue;
        put(rules, p, row, column, made % 2 ? coding.o : coding.x);
        if (has_won(rules, p, row, column))
            put(rules, p, row, column, coding.empty);
        else
            made++;
    }
}

enum { ROUNDS = 15 };

struct timing {
    long nodes, values;
    double ns_per_node[ROUNDS];
};

static void time_round(struct trial trial, enum cell_type type, search *run, struct position *p,
                       int round, struct timing *timing)
{
    uint64_t seed = DEFAULT_SEED;
    p->nodes = timing->values = 0;
    const double began = cpu_seconds();
    for (int i = 0; i < trial.openings; i++) {
        make_opening(&seed, trial, type, p);
        timing->values += run(p, true, trial.depth, -MAX_CELLS, MAX_CELLS);
    }
    timing->ns_per_node[round] = (cpu_seconds() - began) * 1e9 / (double)p->nodes;
    timing->nodes = p->nodes;
}

static void report(struct trial trial, struct timing timings[CELL_TYPES][METHODS])
{
    const struct timing *first = &timings[INTS][LOOP];
    printf("\nNegamax on %dx%d with k = %d, %d moves deep from %d openings: %ld nodes\n",
           trial.shape.rows, trial.shape.columns, trial.shape.k, trial.depth, trial.openings,
           first->nodes);
    printf("%-20s%12s%9s%12s%9s\n", "ns a node", "ints", "speed", "chars", "speed");
    for (int method = 0; method < METHODS; method++) {
        printf("%-20s", NAMES[method]);
        for (int type = 0; type < CELL_TYPES; type++) {
            struct timing *timing = &timings[type][method];
            need(timing->nodes == first->nodes && timing->values == first->values,
                 "the searches did not end alike");
            sort_times(timing->ns_per_node, ROUNDS);
            const double median = timing->ns_per_node[ROUNDS / 2];
            printf("%12.1f%8.2fx", median, timings[type][LOOP].ns_per_node[ROUNDS / 2] / median);
        }
        putchar('\n');
    }
}

static void time_trial(struct trial trial, search *const on_ints[], search *const on_chars[])
{
    static struct position p;
    ttt_checker *checker = checker_for(trial.shape, fastest_engine(trial.shape));
    struct timing timings[CELL_TYPES][METHODS];
    p.checker = checker;
    for (int round = 0; round < ROUNDS; round++) {
        for (int method = 0; method < METHODS; method++) {
            time_round(trial, INTS, on_ints[method], &p, round, &timings[INTS][method]);
            time_round(trial, CHARS, on_chars[method], &p, round, &timings[CHARS][method]);
        }
    }
    report(trial, timings);
    ttt_checker_free(checker);
}

int main(void)
{
    time_trial(CLASSIC, CLASSIC_INTS, CLASSIC_CHARS);
    time_trial(CONNECT_FOUR, CONNECT_FOUR_INTS, CONNECT_FOUR_CHARS);
    time_trial(GOMOKU, GOMOKU_INTS, GOMOKU_CHARS);
    return 0;
}
