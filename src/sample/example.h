/* Keeps the best wrong board to show a learner: a reachable one if possible, with fewest marks. */
#ifndef EXAMPLE_H
#define EXAMPLE_H

#include "sample/cells.h"

/* Starts as all zeros. */
struct example {
    bool found, reachable;
    int marks;
    int cells[MAX_CELLS];
};

/* Returns whether this board is now the example. `first` is who starts a game. */
bool offer_example(struct example *example, ttt_shape shape, int first, const int *cells);

#endif
