#include "game/example.h"

#include "game/hard.h"

#include <string.h>

bool offer_example(struct example *example, ttt_shape shape, int first, const int *cells)
{
    int marks = 0;
    for (int i = 0; i < cell_count(shape); i++)
        marks += cells[i] != TTT_EMPTY;
    const bool is_earlier =
        marks == example->marks && memcmp(cells, example->cells, board_bytes(shape)) < 0;
    const bool smaller = !example->found || marks < example->marks || is_earlier;
    if (example->reachable && !smaller)
        return false;
    const bool reachable = ttt_turn(shape, cells, first) >= 0;
    if (reachable == example->reachable ? !smaller : !reachable)
        return false;

    example->found = true;
    example->reachable = reachable;
    example->marks = marks;
    memcpy(example->cells, cells, board_bytes(shape));
    return true;
}

/* Runs of cells go first, and then shorter ones, down to a mark at a time. */
void erase_marks(ttt_shape shape, int *cells, board_test *passes, void *context)
{
    static const int empty[MAX_CELLS];
    const int size = cell_count(shape);
    int kept[MAX_CELLS];
    for (int run = size; run > 0; run /= 2) {
        for (int start = 0; start < size; start += run) {
            const size_t bytes = (size_t)(run < size - start ? run : size - start) * sizeof *cells;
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
    for (int tries = 0; tries < 40; tries++) {
        memcpy(cells, core, board_bytes(shape));
        make_playable(&seed, shape, first, cells);
        if (is_wrong(context, cells))
            offer_example(example, shape, first, cells);
    }
}
