/*
 * Chooses which wrong board to show a learner. A board that a game can reach is better than one
 * that no game reaches, and after that a board with fewer marks is better.
 */
#ifndef EXAMPLE_H
#define EXAMPLE_H

#include "tool/game/supply.h"

/* Starts as all zeros. */
struct example {
    bool found, reachable;
    int marks;
    int cells[MAX_CELLS];
};

/* Returns whether this board is now the example. `first` is who starts a game. */
bool offer_example(struct example *example, ttt_shape shape, int first, const int *cells);

typedef bool board_test(void *context, const int *cells);

/* Erases every mark that the board can lose and still pass the test. */
void erase_marks(ttt_shape shape, int *cells, board_test *passes, void *context);

/* Looks for a smaller example that is still wrong, and still reachable if this one is. */
void shrink_example(struct example *example, const struct game *game, board_test *is_wrong,
                    void *context);

/* Writes the keys "wrong" and "example". */
void json_wrong_boards(ttt_shape shape, unsigned long long wrong, const struct example *example);

#endif
