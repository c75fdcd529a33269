#include "tool/game/random.h"

/* The generator is SplitMix64. */
size_t random_below(uint64_t *seed, size_t limit)
{
    uint64_t z = *seed += 0x9E3779B97F4A7C15;
    z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9;
    z = (z ^ z >> 27) * 0x94D049BB133111EB;
    return (size_t)((z ^ z >> 31) % limit);
}

void shuffle(uint64_t *seed, int *items, size_t count, size_t size)
{
    for (; count > 1; count--) {
        int *last = items + (count - 1) * size;
        int *other = items + random_below(seed, count) * size;
        for (size_t i = 0; i < size; i++) {
            int kept = last[i];
            last[i] = other[i];
            other[i] = kept;
        }
    }
}

void random_cells(uint64_t *seed, ttt_shape shape, int *cells)
{
    for (int i = 0; i < cell_count(shape); i++)
        cells[i] = pick(seed, 3);
}

/* The board after `moves` moves, where cell i is taken in move number move_of[i], from 0. */
static void replay(ttt_shape shape, const int *move_of, int moves, int first, int *cells)
{
    for (int i = 0; i < cell_count(shape); i++) {
        int player = move_of[i] % 2 ? opponent(first) : first;
        cells[i] = move_of[i] < moves ? player : TTT_EMPTY;
    }
}

/* Keeps each move in its column, but fills every column from the bottom up. */
static void let_moves_fall(ttt_shape shape, int *move_of)
{
    int column_of[MAX_CELLS] = {0}; /* by move */
    int height[TTT_MAX_SIDE] = {0};
    for (int cell = 0; cell < cell_count(shape); cell++)
        column_of[move_of[cell]] = cell % shape.columns;
    for (int move = 0; move < cell_count(shape); move++) {
        const int column = column_of[move];
        const int row = shape.rows - 1 - height[column]++;
        move_of[row * shape.columns + column] = move;
    }
}

void random_position(uint64_t *seed, ttt_shape shape, const ttt_checker *checker, int first,
                     bool gravity, int *cells)
{
    int move_of[MAX_CELLS] = {0};
    for (int i = 0; i < cell_count(shape); i++)
        move_of[i] = i;
    shuffle(seed, move_of, (size_t)cell_count(shape), 1);
    if (gravity)
        let_moves_fall(shape, move_of);
    if (first == TTT_ANY)
        first = random_player(seed);

    /* Once a game is over it stays over, so its length can be found by halving. */
    int going = 0;
    int over = cell_count(shape);
    while (over - going > 1) {
        int moves = (going + over) / 2;
        replay(shape, move_of, moves, first, cells);
        if (ttt_check(checker, cells) == TTT_UNFINISHED)
            going = moves;
        else
            over = moves;
    }
    replay(shape, move_of, pick(seed, over + 1), first, cells);
}
