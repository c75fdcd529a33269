/* Which boards a command lists, grades or times, and a stream of them. */
#ifndef SUPPLY_H
#define SUPPLY_H

#include "tool/game/sample.h"

/* The game that the flags describe. */
struct game {
    ttt_shape shape;
    const ttt_checker *oracle;
    int first;     /* who starts */
    bool legal;    /* only the boards that play can reach count */
    uint64_t seed; /* for making boards up */
    bool gravity;  /* with `legal`: discs fall */
};

/* Up to this many cells every board is tried. That is at most 3 to the power of 12 boards. */
enum { EVERY_BOARD_LIMIT = 12, MOST_BOARDS_TRIED = 531441 };

static inline bool is_sampled(const struct game *game)
{
    return cell_count(game->shape) > EVERY_BOARD_LIMIT;
}

/* For a board from a file. On a large board, the order in which discs fell is not searched for. */
bool counts_in_game(const struct game *game, const int *cells);

enum supply_kind {
    EVERY_BOARD,       /* in counting order */
    EVERY_BOARD_MIXED, /* in an order in which the first few are already a fair choice */
    RANDOM_CELLS,
    RANDOM_POSITIONS,
    SAMPLE,
    GIVEN_BOARD /* the one that is already in `cells` */
};

/* Set the first group of members, and leave the rest zero. */
struct supply {
    struct game game;
    enum supply_kind kind;
    uint64_t total; /* how many to make, counting any that are left out as illegal or repeated */

    uint64_t made;
    int cells[MAX_CELLS];
    uint32_t seen[1 << 15]; /* a hash table of the sample's boards, with room for all of them */
};

/* Puts the next board in `cells`, or returns false. */
bool supply_next(struct supply *supply);

/* For a shape of at most 40 cells. */
struct supply supply_of_all(const struct game *game);
struct supply supply_of_one(ttt_shape shape, const int *cells);

/* The boards to try someone's work on: all of them or, where there are too many, the sample. */
struct supply supply_for(const struct game *game);

/* The same boards, for a run that may be stopped early. */
struct supply mixed_supply_for(const struct game *game);

/* Steps to the next board in counting order. After the last, returns false with an empty board. */
bool next_board(ttt_shape shape, int *cells);

#endif
