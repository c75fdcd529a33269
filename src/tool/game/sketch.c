#include "tool/game/sketch.h"

#include "tool/game/line.h"

#include <stdlib.h>

void add_to_order(struct sketch *s, int cell)
{
    if (cell >= 0 && cell < cell_count(s->shape) && !s->is_ordered[cell]) {
        s->is_ordered[cell] = true;
        s->order[s->ordered++] = cell;
    }
}

static void shuffle_order(struct sketch *s, int from, int to)
{
    shuffle(s->seed, s->order + from, (size_t)(to - from), 1);
}

void order_cells_by_run(struct sketch *s, int start, int step, int length)
{
    for (int i = 0; i < length; i++)
        add_to_order(s, start + i * step);
    s->run_end = s->ordered;

    for (int i = -1; i <= length; i++) {
        for (int aside = -2; aside <= 2; aside++)
            add_to_order(s, start + i * step + aside);
    }
    s->neighbours_end = s->ordered;

    for (int cell = 0; cell < cell_count(s->shape); cell++)
        add_to_order(s, cell);

    shuffle_order(s, 0, s->run_end);
    shuffle_order(s, s->run_end, s->neighbours_end);
    shuffle_order(s, s->neighbours_end, s->ordered);
}

void order_remaining_cells(struct sketch *s)
{
    order_cells_by_run(s, 0, 0, 0); /* a run of no cells adds none to those that are there */
}

bool try_mark(const struct sketch *s, int cell, int player)
{
    if (s->cells[cell] != TTT_EMPTY)
        return false;
    s->cells[cell] = player;
    if (is_in_line(s->shape, s->cells, cell))
        s->cells[cell] = TTT_EMPTY;
    return s->cells[cell] != TTT_EMPTY;
}

void balance_marks(const struct sketch *s, int first, int last_mover)
{
    const int starter = first == TTT_ANY ? random_player(s->seed) : first;
    const int lead = count_holding(s->shape, s->cells, starter) -
                     count_holding(s->shape, s->cells, opponent(starter));
    const int wanted_lead = last_mover == starter ? 1 : 0;
    const int ahead = lead > wanted_lead ? starter : opponent(starter);
    const int behind = opponent(ahead);
    int excess = abs(lead - wanted_lead);

    /* First let the player who is behind catch up. */
    for (int i = cell_count(s->shape) - 1; i >= s->run_end && excess > 0; i--) {
        if (try_mark(s, s->order[i], behind))
            excess--;
    }

    /* If there is no room for that, take cells from the player who is ahead. */
    for (int i = cell_count(s->shape) - 1; i >= s->run_end && excess > 0; i--) {
        if (s->cells[s->order[i]] != ahead)
            continue;
        s->cells[s->order[i]] = TTT_EMPTY;
        excess--;
        if (excess > 0 && try_mark(s, s->order[i], behind))
            excess--;
    }
}

void make_playable(uint64_t *seed, ttt_shape shape, int first, int *cells)
{
    struct sketch s = {.seed = seed, .shape = shape};
    s.cells = cells;
    for (int cell = 0; cell < cell_count(shape); cell++) {
        if (cells[cell] != TTT_EMPTY)
            add_to_order(&s, cell); /* the marks that are there count as the run, and so stay */
    }
    order_remaining_cells(&s);
    balance_marks(&s, first, random_player(seed));
}
