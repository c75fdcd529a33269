/* A stream of made-up boards, for the commands that list, compare or grade them. */
#ifndef SUPPLY_H
#define SUPPLY_H

#include "game/hard.h"

/* Up to this many cells, `compare` and `grade` try every board. */
enum { EVERY_BOARD_LIMIT = 12, MOST_LISTED = 81 * 81 * 81 /* 3 to that power */ };

/* Set the first group of members, and leave the rest zero. */
struct supply {
    enum {
        EVERY_BOARD,
        EVERY_BOARD_MIXED, /* in an order of which any start is a fair sample */
        FILLINGS,
        POSITIONS,
        HARD
    } kind;
    ttt_shape shape;
    const ttt_checker *checker; /* for the shape */
    int first;                  /* keeps to boards of games that this player starts; 0 for all */
    uint64_t seed;
    uint64_t total; /* how many to draw, counting those that `first` rules out */

    uint64_t drawn;
    int cells[MAX_CELLS];
};

/* Puts the next board in `cells`, or returns false. */
bool supply_next(struct supply *supply);

#endif
