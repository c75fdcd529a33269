/*
 * Sparse boards catch a checker that misses a line, and crowded boards one that sees a line where
 * there is none. The sample has four parts, in this order:
 *
 *     the plain boards    empty, all X and all O
 *     the endings         full boards, drawn or won, and draws that lack their last mark
 *     the scenes          a run of marks, which may be a line, on some background
 *     the flawed lines    a line with one thing wrong, on an empty board
 */
#include "tool/game/sample.h"

#include "tool/base/numbers.h"
#include "tool/game/line.h"

#include <stdlib.h>

enum { PLAIN_BOARDS = 3, ENDING_BOARDS = 96, FIRST_SCENE = PLAIN_BOARDS + ENDING_BOARDS };

/* A large board gets fewer scenes, to keep the time down. */
static int count_scenes(ttt_shape shape)
{
    enum { MOST_BOARDS = 18000, MOST_CELLS_IN_ALL = 5 << 20 };
    return smaller(MOST_BOARDS, MOST_CELLS_IN_ALL / cell_count(shape));
}

/* The number of the first flawed line. */
static int end_of_scenes(ttt_shape shape)
{
    return FIRST_SCENE + count_scenes(shape);
}

/* ---- A board that is being made up ---- */

/*
 * It starts from a run: some evenly spaced cells, which may or may not be a line. More marks are
 * then added round the run. Set the first group of members, and leave the rest zero.
 */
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
static void add_to_order(struct sketch *s, int cell)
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

/*
 * Completes the order, and shuffles each of its three parts. The run is `length` cells, `step`
 * apart, from `start`. It steps on as if the rows had no ends.
 */
static void order_cells_by_run(struct sketch *s, int start, int step, int length)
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

/* The same, where the cells that are already in the order stand for the run. */
static void order_remaining_cells(struct sketch *s)
{
    order_cells_by_run(s, 0, 0, 0); /* a run of no cells adds none to those that are there */
}

/* Puts a mark in a cell, unless the cell is taken or the mark would complete a line. */
static bool try_mark(const struct sketch *s, int cell, int player)
{
    if (s->cells[cell] != TTT_EMPTY)
        return false;
    s->cells[cell] = player;
    if (is_in_line(s->shape, s->cells, cell))
        s->cells[cell] = TTT_EMPTY;
    return s->cells[cell] != TTT_EMPTY;
}

/*
 * Adds or removes marks until the counts fit a game that `first` started and in which `last_mover`
 * has just moved. It works back from the end of the order, and leaves the run as it is.
 */
static void balance_marks(const struct sketch *s, int first, int last_mover)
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

/* ---- Endings, which a game of random moves seldom reaches ---- */

static void swap(int *cells, int a, int b)
{
    const int kept = cells[a];
    cells[a] = cells[b];
    cells[b] = kept;
}

/*
 * Marks are laid in pairs, like bricks in a wall, so that no three are in a line:
 *
 *     X O O X X O O
 *     O X X O O X X
 *     X O O X X O O
 *
 * The starter must have as many marks as the other player, or one more. A row of 3, 7, 11... cells
 * has one too few of its first mark, so at those widths the other player's mark comes first.
 *
 * A board of one row just alternates, which will do even for k = 2. So does a single column.
 */
static void lay_bricks(ttt_shape shape, int starter, int *cells)
{
    const int first_mark = shape.rows > 1 && shape.columns % 4 == 3 ? opponent(starter) : starter;
    for (int cell = 0; cell < cell_count(shape); cell++) {
        const int row = cell / shape.columns;
        const int column = cell % shape.columns;
        const int brick = shape.rows == 1 ? column : (column + 1) / 2 + row;
        cells[cell] = brick % 2 == 0 ? first_mark : opponent(first_mark);
    }
}

/*
 * Fills the board as a drawn game that `starter` (TTT_X or TTT_O) began. Every size has such a game
 * except where k is 1, or k is 2 and both sides are longer than 1. The board then has lines.
 */
static void make_draw(uint64_t *seed, ttt_shape shape, int starter, int *cells)
{
    lay_bricks(shape, starter, cells);

    /* Mix it up. A swap keeps the counts, and is undone if it makes a line. */
    for (int cell = 0; cell < cell_count(shape); cell++) {
        const int other = pick(seed, cell_count(shape));
        swap(cells, cell, other);
        if (is_in_line(shape, cells, cell) || is_in_line(shape, cells, other))
            swap(cells, cell, other);
    }
}

/*
 * `cell` is in the line and holds a mark of the loser's. This swaps it with one of the winner's
 * marks from outside the line, chosen so that the swap gives the loser no line.
 */
static void fetch_mark(uint64_t *seed, ttt_shape shape, const int *line, int cell, int *cells)
{
    const int winner = opponent(cells[cell]);
    const int start = pick(seed, cell_count(shape));
    for (int i = 0; i < cell_count(shape); i++) {
        const int other = (start + i) % cell_count(shape);
        if (cells[other] != winner || line_has_cell(shape, line, other))
            continue;
        swap(cells, cell, other);
        if (!is_in_line(shape, cells, other))
            return;
        swap(cells, cell, other);
    }
}

/* Swaps marks on a drawn board, trying to give `player` a line and the other player none. */
static void turn_draw_into_win(uint64_t *seed, ttt_shape shape, int player, int *cells)
{
    int line[TTT_MAX_SIDE];
    int start, direction;
    do { /* every size has a line somewhere */
        start = pick(seed, cell_count(shape));
        direction = pick(seed, DIRECTIONS);
    } while (!line_from(shape, start, direction, line));

    for (int i = 0; i < shape.k; i++) {
        if (cells[line[i]] != player)
            fetch_mark(seed, shape, line, line[i], cells);
    }
}

/* Who makes the move that fills the board. */
static int last_mover(ttt_shape shape, int starter)
{
    return cell_count(shape) % 2 == 1 ? starter : opponent(starter);
}

enum ending { DRAWN, WON_BY_LAST_MOVE, LACKS_LAST_MOVE, ENDINGS };

/* A loop that stops short overlooks a corner, so the first few gaps go there. */
static int choose_gap(const struct sketch *s, int round)
{
    const int size = cell_count(s->shape);
    const int corners[4] = {0, s->shape.columns - 1, size - s->shape.columns, size - 1};
    return round < 16 ? corners[round % 4] : pick(s->seed, size);
}

static void make_ending(const struct sketch *s, int number, int first)
{
    const enum ending ending = (enum ending)(number % ENDINGS);
    const int starter = first == TTT_X || first == TTT_O ? first : random_player(s->seed);
    make_draw(s->seed, s->shape, starter, s->cells);
    if (ending == WON_BY_LAST_MOVE)
        turn_draw_into_win(s->seed, s->shape, last_mover(s->shape, starter), s->cells);
    if (ending == LACKS_LAST_MOVE)
        s->cells[choose_gap(s, number / ENDINGS)] = TTT_EMPTY;
}

/* ---- Scenes ---- */

enum scene {
    X_ALONE, /* a line on the empty board */
    O_ALONE,
    AMONG_OPPONENTS, /* a line, with the other player's marks all round it */
    IN_A_MIXTURE,    /* a line, with both players' marks all round it */
    IN_A_CROWD,      /* a line, with more of the same marks close by */
    LONG_LINE,       /* k + 1 or k + 2 marks */
    NEAR_MISS,       /* a line but for one cell */
    WRAPPED,         /* a run that leaves the board at one side and comes on at the other */
    CROWDED,         /* as many of one player's marks as make no line */
    SCENES
};

/* Where a run starts along one side of the board. ANYWHERE stands for three of five choices. */
enum { AT_FIRST, AT_LAST, ANYWHERE, PLACE_CHOICES = ANYWHERE + 3 };

static int place_for(const struct sketch *s, int choice, int side)
{
    if (choice >= ANYWHERE)
        return pick(s->seed, side);
    return choice == AT_FIRST ? 0 : side - 1;
}

/* Every cell in turn if the sample has room. Otherwise the four corners, then cells at random. */
static int choose_start(const struct sketch *s, int turn)
{
    static const int corners[4][2] = {
        {AT_FIRST, AT_FIRST}, {AT_FIRST, AT_LAST}, {AT_LAST, AT_FIRST}, {AT_LAST, AT_LAST}};
    const ttt_shape shape = s->shape;
    if (cell_count(shape) * DIRECTIONS * SCENES <= count_scenes(shape))
        return turn % cell_count(shape);
    const int row_choice = turn < 4 ? corners[turn][0] : pick(s->seed, PLACE_CHOICES);
    const int column_choice = turn < 4 ? corners[turn][1] : pick(s->seed, PLACE_CHOICES);
    const int row = place_for(s, row_choice, shape.rows);
    const int column = place_for(s, column_choice, shape.columns);
    return row * shape.columns + column;
}

static int choose_length(const struct sketch *s, enum scene scene, struct way way)
{
    int length = s->shape.k;
    if (scene == LONG_LINE)
        length += 1 + pick(s->seed, 2);
    if (way.down != 0)
        length = smaller(length, s->shape.rows);
    if (way.right != 0 && scene != WRAPPED)
        length = smaller(length, s->shape.columns);
    return length;
}

/* Moves a run's first row or column away from the edge, until the whole run is on the board. */
static int move_to_fit(int place, int side, int length, int step)
{
    if (step > 0)
        return smaller(place, side - length);
    if (step < 0)
        return larger(place, length - 1);
    return place;
}

/* Each scene goes through the four directions from one start, and then moves to the next start. */
static void choose_run(struct sketch *s, enum scene scene, int round)
{
    const ttt_shape shape = s->shape;
    const struct way way = WAYS[round % DIRECTIONS];
    const int step = way.down * shape.columns + way.right;
    const int start = choose_start(s, round / DIRECTIONS);
    const int length = choose_length(s, scene, way);

    int row = move_to_fit(start / shape.columns, shape.rows, length, way.down);
    int column = move_to_fit(start % shape.columns, shape.columns, length, way.right);
    if (scene == WRAPPED) { /* start too near the edge, and high enough to end on the board */
        const int before_edge = pick(s->seed, larger(length - 1, 1)) % shape.columns;
        column = way.right < 0 ? before_edge : shape.columns - 1 - before_edge;
        while (row > 0 && row * shape.columns + column + (length - 1) * step >= cell_count(shape))
            row--;
    }
    order_cells_by_run(s, row * shape.columns + column, step, scene == CROWDED ? 0 : length);
}

static void mark_run(const struct sketch *s, enum scene scene, int player)
{
    const bool is_line = scene != NEAR_MISS && scene != WRAPPED && scene != CROWDED;
    for (int i = 0; i < s->run_end; i++) {
        const int cell = s->order[i];
        if (is_line)
            s->cells[cell] = player;
        else if (!try_mark(s, cell, player) && toss_coin(s->seed))
            try_mark(s, cell, opponent(player)); /* half of the holes are the other player's */
    }
}

/* How far along the order of cells the background goes. */
static int choose_background_end(const struct sketch *s, enum scene scene)
{
    switch (scene) {
    case X_ALONE:
    case O_ALONE: return s->run_end;
    case IN_A_CROWD: return s->neighbours_end;
    case LONG_LINE:
    case NEAR_MISS:
    case WRAPPED: return toss_coin(s->seed) ? s->neighbours_end : s->run_end;
    default: return cell_count(s->shape);
    }
}

static void mark_background(const struct sketch *s, enum scene scene, int player,
                            bool opponent_may_win)
{
    const int end = choose_background_end(s, scene);
    for (int i = s->run_end; i < end; i++) {
        const int cell = s->order[i];
        if (scene == AMONG_OPPONENTS && opponent_may_win)
            s->cells[cell] = opponent(player);
        else if (scene == AMONG_OPPONENTS)
            try_mark(s, cell, opponent(player));
        else if (scene == IN_A_MIXTURE)
            try_mark(s, cell, pick(s->seed, 3));
        else
            try_mark(s, cell, player);
    }
}

static void make_scene(struct sketch *s, int number, int first)
{
    const enum scene scene = (enum scene)(number % SCENES);
    const int player = scene == X_ALONE ? TTT_X : scene == O_ALONE ? TTT_O : random_player(s->seed);
    const bool opponent_may_win = first == NOBODY && number % 2 == 0;
    choose_run(s, scene, number / SCENES);
    mark_run(s, scene, player);
    mark_background(s, scene, player, opponent_may_win);
    if (first != NOBODY)
        balance_marks(s, first, player);
}

/* ---- Flawed lines: one for each player, direction, flaw and place along the line ---- */

enum flaw { EMPTY_CELL, OPPONENTS_CELL, BENT_LEFT, BENT_RIGHT, FLAWS };

/* Where a line starts, if it is to lie across the middle of the board. */
static int centred_start(ttt_shape shape, struct way way)
{
    const int row = (shape.rows - 1 - way.down * (shape.k - 1)) / 2;
    const int column = (shape.columns - 1 - way.right * (shape.k - 1)) / 2;
    return row * shape.columns + column;
}

static void make_flawed_line(struct sketch *s, int number, int first)
{
    const int player = number % 2 == 0 ? TTT_X : TTT_O;
    const struct way way = WAYS[number / 2 % DIRECTIONS];
    const enum flaw flaw = (enum flaw)(number / 2 / DIRECTIONS % FLAWS);
    const int flawed_place = number / 2 / DIRECTIONS / FLAWS;

    int cell = centred_start(s->shape, way);
    for (int place = 0; place < s->shape.k; place++) {
        int mark = player;
        if (place == flawed_place) {
            switch (flaw) {
            case EMPTY_CELL: mark = TTT_EMPTY; break;
            case OPPONENTS_CELL: mark = opponent(player); break;
            case BENT_LEFT: cell--; break;
            default: cell++; break;
            }
        }
        add_to_order(s, cell);
        if (cell >= 0 && cell < cell_count(s->shape) && mark != TTT_EMPTY)
            try_mark(s, cell, mark);
        cell += way.down * s->shape.columns + way.right;
    }
    if (first != NOBODY) {
        order_remaining_cells(s);
        balance_marks(s, first, player);
    }
}

/* ---- The sample ---- */

uint64_t sample_size(ttt_shape shape)
{
    const int total = end_of_scenes(shape) + 2 * DIRECTIONS * FLAWS * shape.k;
    return (uint64_t)total;
}

void sample_board(uint64_t *seed, ttt_shape shape, uint64_t index, int first, int *cells)
{
    static const int plain_boards[PLAIN_BOARDS] = {TTT_EMPTY, TTT_X, TTT_O};
    const int number = (int)index;
    for (int i = 0; i < cell_count(shape); i++)
        cells[i] = number < PLAIN_BOARDS ? plain_boards[number] : TTT_EMPTY;

    struct sketch s = {.shape = shape, .cells = cells};
    s.seed = seed;
    if (number >= end_of_scenes(shape))
        make_flawed_line(&s, number - end_of_scenes(shape), first);
    else if (number >= FIRST_SCENE)
        make_scene(&s, number - FIRST_SCENE, first);
    else if (number >= PLAIN_BOARDS)
        make_ending(&s, number - PLAIN_BOARDS, first);
}
