/* Someone's own function, in a shared library. Load and call it only inside run_guarded. */
#ifndef LIBRARY_H
#define LIBRARY_H

#include "tool/compare/guard.h"

/* Set the first group of members, and leave the rest zero. It must lie in shared memory. */
struct library {
    const char *path;
    struct watch *watch;

    char refusal[1024]; /* why it has no function to race, or "" */
    bool writes;        /* to the board that it is given, or beside it, and so must get a copy */

    /* These can be called only in the process that loaded the library last. */
    int (*check)(const int *cells, int rows, int columns, int k);
    int (*is_solved)(const int board[3][3]);
};

/* Returns false, and leaves a refusal, if it has no function to race. */
bool library_load(struct library *library);

/* False if it has only is_solved, and the board is not 3x3. */
bool library_fits(const struct library *library, ttt_shape shape);

/* Gives it a copy of the board, and notes whether it writes to that. */
int library_ask(struct library *library, ttt_shape shape, const int *cells);

/* For timing: the same for boards that lie end to end, with as little else to do as can be. */
void library_ask_each(struct library *library, ttt_shape shape, const int *cells, size_t count,
                      int *results);

#endif
