/* What every part of the program knows about cells, players and verdicts. */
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

/* How many cells hold this: TTT_EMPTY, TTT_X or TTT_O. */
static inline int count_holding(ttt_shape shape, const int *cells, int value)
{
    int count = 0;
    for (int i = 0; i < cell_count(shape); i++) {
        if (cells[i] == value)
            count++;
    }
    return count;
}

/* Whether the board comes up in some game that `first` starts. */
static inline bool is_reachable(ttt_shape shape, const int *cells, int first)
{
    return ttt_turn(shape, cells, first) >= 0;
}

/* A cell as it is drawn: '.', 'X' or 'O'. */
static inline char letter(int cell)
{
    return ".XO"[cell];
}

/* ---- Players. A set of them is NOBODY, TTT_X, TTT_O, or TTT_ANY for both. ---- */

enum { NOBODY = 0 };

/* Whether two sets have a player in common. */
static inline bool includes(int players, int player)
{
    return (players & player) != 0;
}

static inline int opponent(int player)
{
    return player == TTT_X ? TTT_O : TTT_X;
}

/* As flags and JSON spell TTT_X, TTT_O and TTT_ANY. */
static inline const char *player_name(int player)
{
    return player == TTT_X ? "x" : player == TTT_O ? "o" : "any";
}

/* ---- Results. A win has the same number as the player who won. ---- */

static inline bool is_verdict(int result)
{
    return result >= TTT_UNFINISHED;
}

static inline bool is_win(int result)
{
    return result == TTT_X_WINS || result == TTT_O_WINS;
}

/* Reports, and --codes, list the verdicts in this order. */
enum { VERDICTS = 4 };
static const struct verdict_name {
    const char *key, *words; /* for JSON, and for a heading */
} VERDICT_NAMES[VERDICTS] = {
    {"x", "X wins"}, {"o", "O wins"}, {"draw", "draws"}, {"unfinished", "unfinished"}};

static inline int verdict_index(int verdict)
{
    return verdict == TTT_X_WINS ? 0 : verdict == TTT_O_WINS ? 1 : verdict == TTT_DRAW ? 2 : 3;
}

#endif
