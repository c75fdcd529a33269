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

struct supply supply_of_all(const struct game *game)
{
    struct supply supply = {.game = *game, .kind = EVERY_BOARD, .total = 1};
    for (int i = 0; i < cell_count(game->shape); i++)
        supply.total *= 3;
    return supply;
}

struct supply supply_of_one(ttt_shape shape, const int *cells)
{
    struct supply supply = {.game.shape = shape, .kind = GIVEN_BOARD, .total = 1};
    memcpy(supply.cells, cells, board_bytes(shape));
    return supply;
}

struct supply supply_for(const struct game *game)
{
    if (!is_sampled(game))
        return supply_of_all(game);
    return (struct supply){.game = *game, .kind = SAMPLE, .total = sample_size(game->shape)};
}

struct supply mixed_supply_for(const struct game *game)
{
    struct supply supply = supply_for(game);
    if (supply.kind == EVERY_BOARD)
        supply.kind = EVERY_BOARD_MIXED;
    return supply;
}

/* A board is a number in base 3. Steps of any size that 3 does not divide reach every one. */
static void make_mixed_board(ttt_shape shape, uint64_t index, int *cells)
{
    enum { STEP = 328451 };
    uint64_t number = index * STEP;
    for (int i = 0; i < cell_count(shape); i++, number /= 3)
        cells[i] = (int)(number % 3);
}

static void make_sample_board(struct game *game, uint64_t index, int *cells)
{
    if (game->gravity) { /* play towards the board that would be made without gravity */
        int wanted[MAX_CELLS];
        sample_board(&game->seed, game->shape, index, NOBODY, wanted);
        play_towards(&game->seed, game->shape, game->first, wanted, cells);
        return;
    }
    /* Even without --legal a third of them are reachable, since those make the best examples. */
    const bool fits_game = game->legal || pick(&game->seed, 3) == 0;
    sample_board(&game->seed, game->shape, index, fits_game ? game->first : NOBODY, cells);
}

static void make_board(struct supply *s)
{
    struct game *game = &s->game;
    switch (s->kind) {
    case EVERY_BOARD:
        if (s->made > 0) /* the first is the empty board, which is there already */
            next_board(game->shape, s->cells);
        break;
    case EVERY_BOARD_MIXED: make_mixed_board(game->shape, s->made, s->cells); break;
    case RANDOM_CELLS: random_cells(&game->seed, game->shape, s->cells); break;
    case RANDOM_POSITIONS:
        random_position(&game->seed, game->shape, game->oracle, game->first, game->gravity,
                        s->cells);
        break;
    case SAMPLE: make_sample_board(game, s->made, s->cells); break;
    case GIVEN_BOARD: break;
    }
    s->made++;
}

static bool comes_up_in_play(const struct game *game, const int *cells)
{
    return game->gravity ? is_reachable_with_gravity(game->shape, cells, game->first)
                         : is_reachable(game->shape, cells, game->first);
}

bool counts_in_game(const struct game *game, const int *cells)
{
    if (game->gravity && is_sampled(game))
        return !has_floating_disc(game->shape, cells) &&
               is_reachable(game->shape, cells, game->first);
    return !game->legal || comes_up_in_play(game, cells);
}

/* Whether the board has come before. If not, it is entered in the table. */
static bool is_repeat(struct supply *s)
{
    enum { SLOTS = sizeof s->seen / sizeof *s->seen };
    uint64_t hash = 1;
    for (int i = 0; i < cell_count(s->game.shape); i++)
        hash = (hash ^ hash >> 32 ^ (unsigned)s->cells[i]) * 0x9E3779B97F4A7C15U;
    const uint32_t entry = (uint32_t)hash | 1; /* 0 is a free slot */
    size_t slot = (hash >> 40) % SLOTS;
    while (s->seen[slot] && s->seen[slot] != entry)
        slot = (slot + 1) % SLOTS;
    const bool was_seen = s->seen[slot] != 0;
    s->seen[slot] = entry;
    return was_seen;
}

bool supply_next(struct supply *s)
{
    const bool is_played = s->kind == RANDOM_POSITIONS || (s->kind == SAMPLE && s->game.gravity);
    while (s->made < s->total) {
        make_board(s);
        if (s->kind == SAMPLE && is_repeat(s))
            continue;
        if (!s->game.legal || is_played || comes_up_in_play(&s->game, s->cells))
            return true;
    }
    return false;
}
