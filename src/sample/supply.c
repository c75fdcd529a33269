#include "sample/supply.h"

/* Gives whoever is behind more marks, so that the counts fit a game. */
static void balance(struct supply *supply)
{
    const int size = cell_count(supply->shape);
    int counts[3] = {0};
    for (int i = 0; i < size; i++)
        counts[supply->cells[i]]++;

    const int starter = supply->first == TTT_O ? TTT_O : TTT_X;
    const int wanted = (int)random_below(&supply->seed, 2);
    while (counts[TTT_EMPTY] && counts[starter] - counts[opponent(starter)] != wanted) {
        int behind =
            counts[starter] - counts[opponent(starter)] < wanted ? starter : opponent(starter);
        int *cell = &supply->cells[random_below(&supply->seed, (size_t)size)];
        if (*cell == TTT_EMPTY) {
            *cell = behind;
            counts[behind]++;
            counts[TTT_EMPTY]--;
        }
    }
}

static void draw(struct supply *s)
{
    switch (s->kind) {
    case EVERY_BOARD:
        if (s->drawn)
            next_board(s->shape, s->cells);
        break;
    case FILLINGS: random_filling(&s->seed, s->shape, s->cells); break;
    case POSITIONS:
        random_position(&s->seed, s->shape, s->checker, s->first ? s->first : TTT_X, s->cells);
        break;
    case TRAPS:
        random_trap(&s->seed, s->shape, s->cells);
        if (s->first || s->drawn % 2)
            balance(s);
        break;
    }
    s->drawn++;
}

bool supply_next(struct supply *s)
{
    while (s->drawn < s->total) {
        draw(s);
        if (!s->first || s->kind == POSITIONS || ttt_turn(s->shape, s->cells, s->first) >= 0)
            return true;
    }
    return false;
}
