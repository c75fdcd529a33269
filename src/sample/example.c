#include "sample/example.h"

#include <string.h>

bool offer_example(struct example *example, ttt_shape shape, int first, const int *cells)
{
    int marks = 0;
    for (int i = 0; i < cell_count(shape); i++)
        marks += cells[i] != TTT_EMPTY;
    const bool smaller = !example->found || marks < example->marks;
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
