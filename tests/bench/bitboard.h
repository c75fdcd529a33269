/* The direct check that ttt is measured against. It shares no code with ttt. */
#ifndef BITBOARD_H
#define BITBOARD_H

#include <stddef.h>

/* For 3x3, Connect Four and gomoku. Any other size gives TTT_ERROR_UNSUPPORTED. */
int check(const int *cells, int rows, int columns, int k);

/* The same for boards that lie end to end, with no call for each. */
void check_many(const int *cells, int rows, int columns, int k, size_t count, int *results);

#endif
