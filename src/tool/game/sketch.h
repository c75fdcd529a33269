/*
 * A board that is being made up. It starts from a run: some evenly spaced cells, which may or may
 * not be a line. More marks are then added round the run.
 */
#ifndef SKETCH_H
#define SKETCH_H

#include "tool/game/random.h"

/* Set the first group of members, and leave the rest zero. */
struct sketch {
    uint64_t *seed;
    ttt_shape shape;
    int *cells;

    int order[MAX_CELLS]; /* the run's cells, then their neighbours, then the rest */
    int ordered;          /* how many cells are in that list so far */
    int run_end, neighbours_end;
    bool is_ordered[MAX_CELLS];
};

/* Adds a cell to the order, unless it is there already or off the board. */
void add_to_order(struct sketch *sketch, int cell);

/*
 * Completes the order, and shuffles each of its three parts. The run is `length` cells, `step`
 * apart, from `start`. It steps on as if the rows had no ends.
 */
void order_cells_by_run(struct sketch *sketch, int start, int step, int length);

/* The same, where the cells that are already in the order stand for the run. */
void order_remaining_cells(struct sketch *sketch);

/* Puts a mark in a cell, unless the cell is taken or the mark would complete a line. */
bool try_mark(const struct sketch *sketch, int cell, int player);

/*
 * Adds or removes marks until the counts fit a game that `first` started and in which `last_mover`
 * has just moved. It works back from the end of the order, and leaves the run as it is.
 */
void balance_marks(const struct sketch *sketch, int first, int last_mover);

/* Adds marks that complete no line, until the counts fit a game that `first` started. */
void make_playable(uint64_t *seed, ttt_shape shape, int first, int *cells);

#endif
