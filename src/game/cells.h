/* What every part of the program knows about a board's cells. */
#ifndef CELLS_H
#define CELLS_H

#include <stdbool.h>
#include <ttt/ttt.h>

enum { MAX_CELLS = TTT_MAX_SIDE * TTT_MAX_SIDE };

static inline int cell_count(ttt_shape shape)
{
    return shape.rows * shape.columns;
}

static inline size_t board_bytes(ttt_shape shape)
{
    return (size_t)cell_count(shape) * sizeof(int);
}

static inline bool is_classic(ttt_shape shape)
{
    return shape.rows == 3 && shape.columns == 3 && shape.k == 3;
}

static inline int opponent(int player)
{
    return TTT_X + TTT_O - player;
}

/* A cell as it is drawn: '.', 'X' or 'O'. */
static inline char letter(int cell)
{
    return ".XO"[cell];
}

/* As flags and JSON spell TTT_X, TTT_O and TTT_ANY. */
static inline const char *player_name(int player)
{
    return player == TTT_X ? "x" : player == TTT_O ? "o" : "any";
}

static inline bool is_verdict(int result)
{
    return result >= TTT_UNFINISHED;
}

#endif
