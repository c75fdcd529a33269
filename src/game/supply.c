#include "game/supply.h"

static void draw(struct supply *s)
{
    switch (s->kind) {
    case EVERY_BOARD:
        if (s->drawn)
            next_board(s->shape, s->cells);
        break;
    case EVERY_BOARD_MIXED: { /* steps that are prime to 3 reach every number */
        uint64_t number = s->drawn * 328451;
        for (int i = 0; i < cell_count(s->shape); i++, number /= 3)
            s->cells[i] = (int)(number % 3);
        break;
    }
    case FILLINGS: random_filling(&s->seed, s->shape, s->cells); break;
    case POSITIONS:
        random_position(&s->seed, s->shape, s->checker, s->first ? s->first : TTT_X, s->cells);
        break;
    case HARD: { /* without --legal some are balanced all the same, to be shown as examples */
        const int first = s->first || random_below(&s->seed, 3) ? s->first : TTT_X;
        hard_board(&s->seed, s->shape, s->drawn, first, s->cells);
        break;
    }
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
