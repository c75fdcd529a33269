#include "tool/game/example.h"

#include "tool/base/json.h"
#include "tool/base/numbers.h"
#include "tool/game/draw.h"
#include "tool/game/gravity.h"

#include <string.h>

/* Of two boards with as many marks, the one that comes first in counting order is the smaller. */
static bool is_smaller(const struct example *example, ttt_shape shape, const int *cells, int marks)
{
    if (!example->found)
        return true;
    if (marks != example->marks)
        return marks < example->marks;
    return memcmp(cells, example->cells, board_bytes(shape)) < 0;
}

bool offer_example(struct example *example, ttt_shape shape, int first, const int *cells)
{
    const int marks = cell_count(shape) - count_holding(shape, cells, TTT_EMPTY);
    const bool is_simpler = is_smaller(example, shape, cells, marks);
    if (example->reachable && !is_simpler)
        return false; /* it cannot be better, so spare the slow question below */
    const bool reachable = is_reachable(shape, cells, first);
    const bool is_better = reachable == example->reachable ? is_simpler : reachable;
    if (!is_better)
        return false;

    example->found = true;
    example->reachable = reachable;
    example->marks = marks;
    memcpy(example->cells, cells, board_bytes(shape));
    return true;
}

/* Tries to empty the whole board, then each half, each quarter and so on, down to single cells. */
void erase_marks(ttt_shape shape, int *cells, board_test *passes, void *context)
{
    static const int empty[MAX_CELLS];
    const int size = cell_count(shape);
    int kept[MAX_CELLS];
    for (int length = size; length > 0; length /= 2) {
        for (int start = 0; start < size; start += length) {
            const size_t bytes = (size_t)smaller(length, size - start) * sizeof *cells;
            if (memcmp(cells + start, empty, bytes) == 0)
                continue;
            memcpy(kept, cells + start, bytes);
            memset(cells + start, 0, bytes);
            if (!passes(context, cells))
                memcpy(cells + start, kept, bytes);
        }
    }
}

struct shrinking {
    struct example *example;
    const struct game *game;
    board_test *is_wrong;
    void *context;
    uint64_t seed;
};

/* Offers the board as the example if it is wrong. Returns whether it is. */
static bool offer_if_wrong(struct shrinking *s, const int *cells)
{
    const bool is_wrong = s->is_wrong(s->context, cells);
    if (is_wrong)
        offer_example(s->example, s->game->shape, s->game->first, cells);
    return is_wrong;
}

/* With gravity, erasing a mark may leave others floating, so games are played towards the rest. */
static bool leads_to_wrong_position(void *shrinking, const int *wanted)
{
    struct shrinking *s = shrinking;
    int cells[MAX_CELLS];
    for (int tries = 0; tries < 4; tries++) {
        play_towards(&s->seed, s->game->shape, s->game->first, wanted, cells);
        if (offer_if_wrong(s, cells))
            return true;
    }
    return false;
}

void shrink_example(struct example *example, const struct game *game, board_test *is_wrong,
                    void *context)
{
    const ttt_shape shape = game->shape;
    struct shrinking shrinking = {example, game, is_wrong, context, DEFAULT_SEED};
    int core[MAX_CELLS];
    int cells[MAX_CELLS];
    if (!example->found)
        return;
    memcpy(core, example->cells, board_bytes(shape));
    if (game->gravity) {
        erase_marks(shape, core, leads_to_wrong_position, &shrinking);
        return;
    }
    erase_marks(shape, core, is_wrong, context);
    offer_example(example, shape, game->first, core);

    /* What is left seldom fits a game, so try some ways of adding marks until it does. */
    for (int tries = 0; tries < 40; tries++) {
        memcpy(cells, core, board_bytes(shape));
        make_playable(&shrinking.seed, shape, game->first, cells);
        offer_if_wrong(&shrinking, cells);
    }
}

void json_wrong_boards(ttt_shape shape, unsigned long long wrong, const struct example *example)
{
    json_count("wrong", wrong);
    if (example->found)
        json_string("example", flat_of(shape, example->cells).text);
    else
        json_null("example");
}
