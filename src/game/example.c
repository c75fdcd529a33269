#include "game/example.h"

#include "game/sketch.h"
#include "text/numbers.h"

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

void shrink_example(struct example *example, ttt_shape shape, int first, board_test *is_wrong,
                    void *context)
{
    int core[MAX_CELLS];
    int cells[MAX_CELLS];
    uint64_t seed = DEFAULT_SEED;
    if (!example->found)
        return;
    memcpy(core, example->cells, board_bytes(shape));
    erase_marks(shape, core, is_wrong, context);
    offer_example(example, shape, first, core);

    /* What is left seldom fits a game, so try some ways of adding marks until it does. */
    for (int tries = 0; tries < 40; tries++) {
        memcpy(cells, core, board_bytes(shape));
        make_playable(&seed, shape, first, cells);
        if (is_wrong(context, cells))
            offer_example(example, shape, first, cells);
    }
}
