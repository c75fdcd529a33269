#include "tool/game/gravity.h"

#include "tool/game/line.h"

#include <limits.h>
#include <string.h>

bool has_floating_disc(ttt_shape shape, const int *cells)
{
    for (int cell = 0; cell < cell_count(shape) - shape.columns; cell++) {
        if (cells[cell] != TTT_EMPTY && cells[cell + shape.columns] == TTT_EMPTY)
            return true;
    }
    return false;
}

/* ---- Whether a game reaches a board: take its moves back, until the board is empty ---- */

struct search {
    ttt_shape shape;
    int starter;
    int cells[MOST_CELLS_SEARCHED];
    bool was_tried[1 << MOST_CELLS_SEARCHED]; /* by the set of discs taken back, a bit for each */
};

/* Whether the discs that are left can all be taken back, beginning with one of `player`'s. */
// NOLINTNEXTLINE(misc-no-recursion): it goes one deeper for each disc, so at most 16 deep
static bool can_take_back(struct search *s, unsigned taken, int player)
{
    const ttt_shape shape = s->shape;
    if (count_holding(shape, s->cells, TTT_EMPTY) == cell_count(shape))
        return true;
    if (s->was_tried[taken])
        return false;
    s->was_tried[taken] = true;

    for (int cell = 0; cell < cell_count(shape); cell++) {
        const bool is_covered =
            cell >= shape.columns && s->cells[cell - shape.columns] != TTT_EMPTY;
        if (s->cells[cell] != player || is_covered)
            continue;
        s->cells[cell] = TTT_EMPTY;
        const bool was_players_turn = ttt_turn(shape, s->cells, s->starter) == player;
        if (was_players_turn && can_take_back(s, taken | 1U << cell, opponent(player)))
            return true;
        s->cells[cell] = player;
    }
    return false;
}

static bool is_reachable_when(int starter, ttt_shape shape, const int *cells)
{
    static struct search search;
    if (!is_reachable(shape, cells, starter))
        return false;
    search.shape = shape;
    search.starter = starter;
    memcpy(search.cells, cells, board_bytes(shape));
    memset(search.was_tried, 0, sizeof(bool) << cell_count(shape));
    const int discs = cell_count(shape) - count_holding(shape, cells, TTT_EMPTY);
    return can_take_back(&search, 0, discs % 2 == 1 ? starter : opponent(starter));
}

bool is_reachable_with_gravity(ttt_shape shape, const int *cells, int first)
{
    if (has_floating_disc(shape, cells))
        return false;
    return (includes(first, TTT_X) && is_reachable_when(TTT_X, shape, cells)) ||
           (includes(first, TTT_O) && is_reachable_when(TTT_O, shape, cells));
}

/* ---- Playing towards a board ---- */

struct play {
    uint64_t *seed;
    ttt_shape shape;
    const int *wanted;
    int *cells;
    int height[TTT_MAX_SIDE];      /* of each column's discs */
    int wanted_left[TTT_MAX_SIDE]; /* how many empty cells of each column are wanted */
    int all_wanted_left;
};

/* The cell in which a disc would land, in a column that is not full. */
static int landing_cell(const struct play *play, int column)
{
    return (play->shape.rows - 1 - play->height[column]) * play->shape.columns + column;
}

static bool would_win(const struct play *play, int cell, int player)
{
    play->cells[cell] = player;
    const bool wins = is_in_line(play->shape, play->cells, cell);
    play->cells[cell] = TTT_EMPTY;
    return wins;
}

/*
 * What a move costs; the cheapest is played. A move that builds towards a wanted mark costs only
 * the column's height, so the columns grow evenly and both players keep a choice of moves.
 */
enum {
    WAITING = TTT_MAX_SIDE, /* a move in a column in which nothing is wanted */
    SPOILING,               /* a move into a cell that is wanted for the other player */
    WINNING_EARLY           /* a move that ends the game while other marks are still wanted */
};

static int cost_unless_it_wins(const struct play *play, int column, int player)
{
    if (play->wanted[landing_cell(play, column)] == opponent(player))
        return SPOILING;
    return play->wanted_left[column] > 0 ? play->height[column] : WAITING;
}

static int choose_column(const struct play *play, int player)
{
    const int start = pick(play->seed, play->shape.columns); /* which settles ties */
    int best = 0;
    int least = INT_MAX;
    for (int i = 0; i < play->shape.columns; i++) {
        const int column = (start + i) % play->shape.columns;
        if (play->height[column] == play->shape.rows)
            continue;
        const int cell = landing_cell(play, column);
        const bool is_last_wanted = play->wanted[cell] == player && play->all_wanted_left == 1;
        int cost = cost_unless_it_wins(play, column, player);
        if (cost < least && !is_last_wanted && would_win(play, cell, player))
            cost = WINNING_EARLY;
        if (cost < least) {
            best = column;
            least = cost;
        }
    }
    return best;
}

void play_towards(uint64_t *seed, ttt_shape shape, int first, const int *wanted, int *cells)
{
    struct play play = {.seed = seed, .shape = shape, .wanted = wanted, .cells = cells};
    for (int cell = 0; cell < cell_count(shape); cell++) {
        cells[cell] = TTT_EMPTY;
        if (wanted[cell] != TTT_EMPTY) {
            play.wanted_left[cell % shape.columns]++;
            play.all_wanted_left++;
        }
    }

    int player = first == TTT_ANY ? random_player(seed) : first;
    while (play.all_wanted_left > 0) {
        const int column = choose_column(&play, player);
        const int cell = landing_cell(&play, column);
        cells[cell] = player;
        if (is_in_line(shape, cells, cell))
            return;
        play.height[column]++;
        if (wanted[cell] != TTT_EMPTY) {
            play.wanted_left[column]--;
            play.all_wanted_left--;
        }
        player = opponent(player);
    }
}
