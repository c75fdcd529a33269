/* A stream of made-up boards, for the commands that list, compare or grade them. */
#ifndef SUPPLY_H
#define SUPPLY_H

#include "tool/game/hard_sample.h"

/* Steps to the next board in counting order. After the last, returns false with an empty board. */
bool next_board(ttt_shape shape, int *cells);

/* How many boards next_board visits, for a shape of at most 40 cells. */
uint64_t count_boards(ttt_shape shape);

enum supply_kind {
    EVERY_BOARD,       /* in counting order */
    EVERY_BOARD_MIXED, /* in an order in which the first few are already a fair sample */
    RANDOM_CELLS,
    RANDOM_POSITIONS,
    HARD_BOARDS,
    GIVEN_BOARD /* the one that is already in `cells` */
};

/* Set the first group of members, and leave the rest zero. */
struct supply {
    enum supply_kind kind;
    ttt_shape shape;
    const ttt_checker *checker; /* for RANDOM_POSITIONS */
    bool legal;                 /* leaves out the boards that no game reaches */
    int first;                  /* who starts a game */
    uint64_t seed;
    uint64_t total; /* how many to make, counting those that are left out */
    bool gravity;   /* with `legal`: the game is one in which discs fall */

    uint64_t made;
    int cells[MAX_CELLS];
};

struct supply supply_of_one(ttt_shape shape, const int *cells);

/* Puts the next board in `cells`, or returns false. */
bool supply_next(struct supply *supply);

#endif
