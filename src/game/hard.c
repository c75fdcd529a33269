/*
 * Sparse boards catch a line that is missed, and crowded ones a match that is no line. Each board
 * here starts from one run of cells, and fills in a background that adds no line of its own.
 */
#include "game/hard.h"

#include "game/line.h"

#include <string.h>

enum kind {
    X_ALONE, /* a line on the empty board */
    O_ALONE,
    AMONG_OPPONENTS,
    IN_A_MIXTURE,
    IN_A_CROWD,
    TOO_LONG,  /* a run of k + 1 or k + 2 */
    NEAR_MISS, /* a line but for one cell, with its neighbours crowded: short, broken and bent */
    WRAPPED,   /* a run that leaves the board at one side and comes on at the other */
    CROWDED,   /* as many of one player's marks as make no line */
    KINDS
};

struct sketch {
    uint64_t *seed;
    ttt_shape shape;
    int *cells;
    int order[MAX_CELLS]; /* the run's cells, then their neighbours, then the rest */
    int planted, near;    /* where the first two of those groups end */
    int placed;
    bool is_ordered[MAX_CELLS];
};

static uint64_t count_sketches(ttt_shape shape)
{
    const int total = (4 << 20) / cell_count(shape);
    return total < 18000 ? (uint64_t)total : 18000;
}

/* After those come lines with one flaw each, for every flaw, mark, direction and player. */
enum flaw { EMPTY_CELL, OPPONENTS_CELL, BENT_LEFT, BENT_RIGHT, FLAWS };

uint64_t hard_total(ttt_shape shape)
{
    return count_sketches(shape) + (uint64_t)(FLAWS * shape.k * DIRECTIONS * 2);
}

static void add_to_order(struct sketch *s, int cell)
{
    if (cell >= 0 && cell < cell_count(s->shape) && !s->is_ordered[cell]) {
        s->is_ordered[cell] = true;
        s->order[s->placed++] = cell;
    }
}

/* Orders the cells round a run, which steps on as if the rows had no ends. */
static void order_cells(struct sketch *s, int start, int step, int length)
{
    for (int i = 0; i < length; i++)
        add_to_order(s, start + i * step);
    s->planted = s->placed;
    for (int i = -1; i <= length; i++) {
        for (int aside = -2; aside <= 2; aside++)
            add_to_order(s, start + i * step + aside);
    }
    s->near = s->placed;
    for (int cell = 0; cell < cell_count(s->shape); cell++)
        add_to_order(s, cell);
    shuffle(s->seed, s->order, (size_t)s->planted, 1);
    shuffle(s->seed, s->order + s->planted, (size_t)(s->near - s->planted), 1);
    shuffle(s->seed, s->order + s->near, (size_t)(s->placed - s->near), 1);
}

/* Moves a row or column in as far as a run of this length, going this way, needs. */
static int fit(int place, int side, int length, int way)
{
    const int least = way < 0 ? length - 1 : 0;
    const int most = way > 0 ? side - length : side - 1;
    return place > most ? most : place < least ? least : place;
}

/* Every place in turn if the sample has room, and otherwise the corners, then edges and others. */
static int choose_start(const struct sketch *s, int turn)
{
    const ttt_shape shape = s->shape;
    if ((uint64_t)cell_count(shape) * DIRECTIONS * KINDS <= count_sketches(shape))
        return turn % cell_count(shape);
    const int down = turn < 4 ? turn / 2 : pick(s->seed, 5);
    const int across = turn < 4 ? turn % 2 : pick(s->seed, 5);
    const int row = down < 2 ? down * (shape.rows - 1) : pick(s->seed, shape.rows);
    return row * shape.columns +
           (across < 2 ? across * (shape.columns - 1) : pick(s->seed, shape.columns));
}

static void choose_run(struct sketch *s, enum kind kind, int round)
{
    const ttt_shape shape = s->shape;
    const int down = WAYS[round % DIRECTIONS].down;
    const int right = WAYS[round % DIRECTIONS].right;
    const int step = down * shape.columns + right;
    const int start = choose_start(s, round / DIRECTIONS);
    int length = shape.k + (kind == TOO_LONG ? 1 + pick(s->seed, 2) : 0);
    length = down && length > shape.rows ? shape.rows : length;
    length = right && length > shape.columns && kind != WRAPPED ? shape.columns : length;

    int row = fit(start / shape.columns, shape.rows, length, down);
    int column = fit(start % shape.columns, shape.columns, length, right);
    if (kind == WRAPPED) {
        const int before_edge = pick(s->seed, length > 1 ? length - 1 : 1) % shape.columns;
        column = right < 0 ? before_edge : shape.columns - 1 - before_edge;
        while (row > 0 && row * shape.columns + column + (length - 1) * step >= cell_count(shape))
            row--;
    }
    order_cells(s, row * shape.columns + column, step, kind == CROWDED ? 0 : length);
}

/* Puts a mark in an empty cell, unless it would lie in a line. */
static bool place(const struct sketch *s, int cell, int player)
{
    const ttt_coding ints = {sizeof(int), TTT_X, TTT_O, TTT_EMPTY};
    if (s->cells[cell] != TTT_EMPTY)
        return false;
    s->cells[cell] = player;
    if (ttt_wins_at(s->shape, ints, s->cells, cell / s->shape.columns, cell % s->shape.columns))
        s->cells[cell] = TTT_EMPTY;
    return s->cells[cell] != TTT_EMPTY;
}

/* Works from the end of the order, so that what is near the run changes last. */
static void balance(const struct sketch *s, int first, int last_mover)
{
    const int size = cell_count(s->shape);
    const int starter = first == TTT_ANY ? TTT_X + pick(s->seed, 2) : first;
    int excess = last_mover == starter ? -1 : 0; /* of the starter's marks */
    for (int i = 0; i < size; i++)
        excess += (s->cells[i] == starter) - (s->cells[i] == opponent(starter));
    const int ahead = excess > 0 ? starter : opponent(starter);
    excess = excess > 0 ? excess : -excess;

    for (int i = size - 1; i >= s->planted && excess; i--)
        excess -= place(s, s->order[i], opponent(ahead));
    for (int i = size - 1; i >= s->planted && excess; i--) {
        if (s->cells[s->order[i]] != ahead)
            continue;
        s->cells[s->order[i]] = TTT_EMPTY;
        if (--excess)
            excess -= place(s, s->order[i], opponent(ahead));
    }
}

static void draw_flawed_line(struct sketch *s, int number, int first)
{
    const ttt_shape shape = s->shape;
    const int player = TTT_X + number % 2;
    const int direction = number / 2 % DIRECTIONS;
    const int flaw = number / 2 / DIRECTIONS % FLAWS;
    const int flawed = number / 2 / DIRECTIONS / FLAWS;
    const int down = WAYS[direction].down * (shape.k - 1);
    const int right = WAYS[direction].right * (shape.k - 1);
    int cell =
        (shape.rows - 1 - down) / 2 * shape.columns + (shape.columns - 1 - right) / 2; /* centred */
    for (int i = 0; i < shape.k;
         i++, cell += WAYS[direction].down * shape.columns + WAYS[direction].right) {
        cell += i == flawed && flaw >= BENT_LEFT ? 2 * (flaw - BENT_LEFT) - 1 : 0;
        const int mark = i != flawed || flaw >= BENT_LEFT ? player
                         : flaw == EMPTY_CELL             ? TTT_EMPTY
                                                          : opponent(player);
        add_to_order(s, cell);
        if (cell >= 0 && cell < cell_count(shape) && mark)
            place(s, cell, mark);
    }
    if (first) {
        order_cells(s, 0, 0, 0);
        balance(s, first, player);
    }
}

void hard_board(uint64_t *seed, ttt_shape shape, uint64_t index, int first, int *cells)
{
    const int size = cell_count(shape);
    for (int i = 0; i < size; i++) /* the first three are empty, all X and all O */
        cells[i] = index < 3 ? (int)index : TTT_EMPTY;
    struct sketch s = {.seed = seed, .shape = shape, .cells = cells};
    if (index >= count_sketches(shape))
        draw_flawed_line(&s, (int)(index - count_sketches(shape)), first);
    if (index < 3 || index >= count_sketches(shape))
        return;

    const enum kind kind = (enum kind)((index - 3) % KINDS);
    const int player = kind == X_ALONE ? TTT_X : kind == O_ALONE ? TTT_O : TTT_X + pick(seed, 2);
    choose_run(&s, kind, (int)((index - 3) / KINDS));
    for (int i = 0; i < s.planted; i++) {
        if (kind < NEAR_MISS)
            cells[s.order[i]] = player;
        else if (!place(&s, s.order[i], player) && pick(seed, 2))
            place(&s, s.order[i], opponent(player));
    }

    const int everywhere = kind == AMONG_OPPONENTS || kind == IN_A_MIXTURE || kind == CROWDED;
    const int end = everywhere                                                   ? size
                    : kind == IN_A_CROWD || (kind > IN_A_CROWD && pick(seed, 2)) ? s.near
                                                                                 : 0;
    for (int i = s.planted; i < end; i++) {
        if (kind == AMONG_OPPONENTS && !first && index % 2)
            cells[s.order[i]] = opponent(player);
        else
            place(&s, s.order[i],
                  kind == AMONG_OPPONENTS ? opponent(player)
                  : kind == IN_A_MIXTURE  ? pick(seed, 3)
                                          : player);
    }
    if (first)
        balance(&s, first, player);
}

void make_playable(uint64_t *seed, ttt_shape shape, int first, int *cells)
{
    struct sketch s = {.seed = seed, .shape = shape};
    s.cells = cells;
    for (int cell = 0; cell < cell_count(shape); cell++)
        add_to_order(&s, cells[cell] == TTT_EMPTY ? -1 : cell);
    order_cells(&s, 0, 0, 0);
    balance(&s, first, TTT_X + pick(seed, 2));
}
