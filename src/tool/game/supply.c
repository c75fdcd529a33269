#include "tool/game/supply.h"

#include "tool/game/gravity.h"

#include <string.h>

bool next_board(ttt_shape shape, int *cells)
{
    for (int i = cell_count(shape) - 1; i >= 0; i--) {
        if (++cells[i] <= TTT_O)
            return true;
        cells[i] = TTT_EMPTY;
    }
    return false;
}

uint64_t count_boards(ttt_shape shape)
{
    uint64_t count = 1;
    for (int i = 0; i < cell_count(shape); i++)
        count *= 3;
    return count;
}

/* A board is a number in base 3. Steps of any size that 3 does not divide reach every one. */
static void make_mixed_board(struct supply *s)
{
    enum { STEP = 328451 };
    uint64_t number = s->made * STEP;
    for (int i = 0; i < cell_count(s->shape); i++, number /= 3)
        s->cells[i] = (int)(number % 3);
}

/* Even without --legal a third of them fit a game, since those make the best examples. */
static void make_hard_board(struct supply *s)
{
    const bool fits_game = s->legal || pick(&s->seed, 3) == 0;
    hard_board(&s->seed, s->shape, s->made, fits_game ? s->first : NOBODY, s->cells);
}

/* A game that is played towards the board that would be made without gravity. */
static void make_hard_position(struct supply *s)
{
    int wanted[MAX_CELLS];
    hard_board(&s->seed, s->shape, s->made, NOBODY, wanted);
    play_towards(&s->seed, s->shape, s->first, wanted, s->cells);
}

static void make_board(struct supply *s)
{
    switch (s->kind) {
    case EVERY_BOARD:
        if (s->made > 0) /* the first is the empty board, which is there already */
            next_board(s->shape, s->cells);
        break;
    case EVERY_BOARD_MIXED: make_mixed_board(s); break;
    case RANDOM_CELLS: random_cells(&s->seed, s->shape, s->cells); break;
    case RANDOM_POSITIONS:
        random_position(&s->seed, s->shape, s->checker, s->first, s->gravity, s->cells);
        break;
    case HARD_BOARDS:
        if (s->gravity)
            make_hard_position(s);
        else
            make_hard_board(s);
        break;
    case GIVEN_BOARD: break;
    }
    s->made++;
}

struct supply supply_of_one(ttt_shape shape, const int *cells)
{
    struct supply supply = {.kind = GIVEN_BOARD, .shape = shape, .total = 1};
    memcpy(supply.cells, cells, board_bytes(shape));
    return supply;
}

static bool comes_up_in_a_game(const struct supply *s)
{
    const bool was_played = s->kind == RANDOM_POSITIONS || (s->kind == HARD_BOARDS && s->gravity);
    if (was_played)
        return true;
    return s->gravity ? is_reachable_with_gravity(s->shape, s->cells, s->first)
                      : is_reachable(s->shape, s->cells, s->first);
}

bool supply_next(struct supply *s)
{
    while (s->made < s->total) {
        make_board(s);
        if (!s->legal || comes_up_in_a_game(s))
            return true;
    }
    return false;
}
