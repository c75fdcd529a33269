#include "tool/grade/causes.h"

#include "tool/base/numbers.h"

/* ---- The evidence ---- */

static void weigh_right_win(struct evidence *e, ttt_shape shape, const int *cells)
{
    int line[TTT_MAX_SIDE];
    const int number = next_line_held(shape, cells, TTT_ANY, 0, line);
    const int player = cells[number / DIRECTIONS];
    e->has_found_win[count_holding(shape, cells, TTT_EMPTY) == 0] = true;
    if (next_line_held(shape, cells, TTT_ANY, number + 1, line) < 0)
        e->lines[player][number].was_found = true;
}

static void weigh_missed_win(struct evidence *e, ttt_shape shape, const int *cells, bool is_code)
{
    const bool is_full = count_holding(shape, cells, TTT_EMPTY) == 0;
    int line[TTT_MAX_SIDE];
    int number = next_line_held(shape, cells, TTT_ANY, 0, line);
    e->lines[cells[*line]][number].boards[is_full] += is_code;
    for (; number >= 0 && !is_full;
         number = next_line_held(shape, cells, TTT_ANY, number + 1, line))
        e->lines[cells[*line]][number].was_missed = true;
}

void weigh_answer(struct evidence *e, const struct answers *a, const int *cells, struct span answer,
                  enum mistake mistake)
{
    const int right = ttt_check(a->game.oracle, cells);
    for (int player = TTT_X; player <= TTT_O; player++) {
        /* One code, such as True, may stand for both players. */
        const bool is_shared = says(&a->codes, answer, opponent(player));
        if (says(&a->codes, answer, player) &&
            (!is_shared || players_with_lines(a->game.oracle, a->game.shape, cells) == player))
            e->may_be_named[player] = true;
    }
    if (mistake == NO_CODE && !*e->first_non_code.text)
        e->first_non_code = answer.length ? phrase("'%s'", escape(answer).text) : phrase("a blank");
    if (!is_win(right))
        return;

    e->may_be_named[right] = e->may_be_named[right] || mistake == NO_CODE;
    if (mistake == NO_MISTAKE)
        weigh_right_win(e, a->game.shape, cells);
    else if (mistake == WRONG_WINNER)
        e->wins_given_away[right]++;
    else
        weigh_missed_win(e, a->game.shape, cells, mistake != NO_CODE);
}

/* ---- Naming a set of lines ---- */

/* The lines of one direction, or of all, that reach a row or a column, or that lie anywhere. */
enum { ANY = -1 };
struct family {
    int direction, row, column;
};

/* Whether there is a line with this number, and it is in the family. */
static bool is_in_family(ttt_shape shape, struct family family, int number)
{
    const int direction = number % DIRECTIONS;
    const int top = number / DIRECTIONS / shape.columns;
    const int bottom = top + WAYS[direction].down * (shape.k - 1);
    const int start = number / DIRECTIONS % shape.columns;
    const int end = start + WAYS[direction].right * (shape.k - 1);
    if (direction >= count_directions(shape) || bottom >= shape.rows || end < 0 ||
        end >= shape.columns)
        return false;
    return (family.direction == ANY || family.direction == direction) &&
           (family.row == ANY || (top <= family.row && family.row <= bottom)) &&
           (family.column == ANY ||
            (smaller(start, end) <= family.column && family.column <= larger(start, end)));
}

struct naming {
    ttt_shape shape;
    const bool *is_in_set; /* by the line's number */
    bool is_named[MOST_LINES];
};

/* How many more lines of the set the family would name. 0 if it has any line outside the set. */
static int count_gain(const struct naming *n, struct family family)
{
    int gain = 0;
    for (int number = 0; number < cell_count(n->shape) * DIRECTIONS; number++) {
        if (!is_in_family(n->shape, family, number))
            continue;
        if (!n->is_in_set[number])
            return 0;
        gain += !n->is_named[number];
    }
    return gain;
}

struct choice {
    struct family family;
    int gain;
};

static void try_directions(const struct naming *n, int row, int column, struct choice *best)
{
    /* "Every line that reaches row 1" says little on 3x3, where all but the other rows do. */
    const ttt_shape shape = n->shape;
    const bool is_spanned =
        (row != ANY && shape.k == shape.rows) || (column != ANY && shape.k == shape.columns);
    for (int direction = is_spanned ? 0 : ANY; direction < DIRECTIONS; direction++) {
        const struct family family = {direction, row, column};
        const int gain = count_gain(n, family);
        if (gain > best->gain)
            *best = (struct choice){family, gain};
    }
}

/* The family that would name most more lines. */
static struct choice choose_family(const struct naming *n)
{
    struct choice best = {.gain = 0};
    try_directions(n, ANY, ANY, &best);
    for (int row = 0; row < n->shape.rows; row++)
        try_directions(n, row, ANY, &best);
    for (int column = 0; column < n->shape.columns; column++)
        try_directions(n, ANY, column, &best);
    return best;
}

static struct phrase name_family(struct family family)
{
    static const char *const kinds[] = {"horizontal line", "vertical line", "diagonal",
                                        "anti-diagonal"};
    const int direction = family.direction;
    if (family.row == ANY && family.column == ANY)
        return phrase("every %s", direction == ANY ? "line" : direction_name(direction));
    const struct phrase place = family.row != ANY ? phrase("row %d", family.row + 1)
                                                  : phrase("column %d", family.column + 1);
    if (direction == (family.row != ANY ? ROW : COLUMN))
        return place;
    return phrase("every %s that reaches %s", direction == ANY ? "line" : kinds[direction],
                  place.text);
}

/* Names a family that has lines of the set, or else the line `first` alone. */
static struct phrase name_more(struct naming *n, int first)
{
    const struct choice best = choose_family(n);
    const struct family family = best.family;
    if (best.gain < 2) {
        int line[TTT_MAX_SIDE];
        line_from(n->shape, first / DIRECTIONS, first % DIRECTIONS, line);
        n->is_named[first] = true;
        return name_line(n->shape, line);
    }
    for (int number = 0; number < cell_count(n->shape) * DIRECTIONS; number++)
        n->is_named[number] = n->is_named[number] || is_in_family(n->shape, family, number);
    return name_family(family);
}

/* How many lines of the set have no name yet, and the number of one of them. */
static int count_unnamed(const struct naming *n, int *first)
{
    int count = 0;
    for (int number = MOST_LINES - 1; number >= 0; number--) {
        if (n->is_in_set[number] && !n->is_named[number]) {
            *first = number;
            count++;
        }
    }
    return count;
}

/* "row 3, column 3 and the diagonal". Returns whether `most` names were enough for all. */
static bool name_lines(ttt_shape shape, const bool *is_in_set, int most, struct phrase *words)
{
    struct naming n = {.shape = shape, .is_in_set = is_in_set};
    int first = 0;
    int left = count_unnamed(&n, &first);
    *words = (struct phrase){""};
    for (int i = 0; i < most && left; i++) {
        const struct phrase name = name_more(&n, first);
        left = count_unnamed(&n, &first);
        *words = phrase("%s%s%s", words->text, !i ? "" : left ? ", " : " and ", name.text);
    }
    if (left)
        *words = phrase("%s and %d more line%s", words->text, left, plural((unsigned)left));
    return !left;
}

/* ---- What the evidence shows ---- */

/* Every missed win goes into the first of these that fits it. */
enum group {
    MISSED_UNTIL_FULL,
    X_NEVER_WINS,
    O_NEVER_WINS,
    ALWAYS_MISSED,
    ALWAYS_MISSED_FOR_X,
    ALWAYS_MISSED_FOR_O,
    MISSED_WHEN_FULL,
    SOMETIMES_MISSED,
    GROUPS
};

struct sorting {
    bool never_wins[TTT_O + 1];
    bool is_erratic; /* it finds a line on one board, and misses it on another that is not full */
    unsigned long long boards[GROUPS];
    bool has_line[GROUPS][MOST_LINES];
};

static void judge_player(const struct evidence *e, int player, struct sorting *s)
{
    int missed = 0;
    for (const struct line_evidence *line = e->lines[player]; line < e->lines[player] + MOST_LINES;
         line++) {
        missed += line->was_missed;
        s->is_erratic = s->is_erratic || (line->was_missed && line->was_found);
    }
    /* One missed line says more about that line than about its player. */
    s->never_wins[player] =
        !e->may_be_named[player] && (missed > 1 || e->wins_given_away[player] > 1);
}

static enum group group_of(const struct evidence *e, const struct sorting *s, int player,
                           int number, bool is_full)
{
    enum { ENOUGH_BOARDS = 10 }; /* to show that an erratic checker did not miss a line by chance */
    const struct line_evidence *line = &e->lines[player][number];
    if (!is_full && e->has_found_win[true] && !e->has_found_win[false])
        return MISSED_UNTIL_FULL;
    if (s->never_wins[player])
        return player == TTT_X ? X_NEVER_WINS : O_NEVER_WINS;
    const bool is_never_found = line->was_missed && !line->was_found;
    const bool may_be_chance = s->is_erratic && line->boards[false] < ENOUGH_BOARDS;
    if (!is_never_found || may_be_chance)
        return is_full && !s->is_erratic ? MISSED_WHEN_FULL : SOMETIMES_MISSED;
    if (!e->lines[opponent(player)][number].was_found)
        return ALWAYS_MISSED;
    return player == TTT_X ? ALWAYS_MISSED_FOR_X : ALWAYS_MISSED_FOR_O;
}

static void sort_missed_wins(const struct evidence *e, int player, struct sorting *s)
{
    for (int number = 0; number < MOST_LINES; number++) {
        for (int is_full = false; is_full <= true; is_full++) {
            const unsigned long long boards = e->lines[player][number].boards[is_full];
            const enum group group = group_of(e, s, player, number, is_full);
            s->boards[group] += boards;
            s->has_line[group][number] = s->has_line[group][number] || boards;
        }
    }
}

/* Lines are named only if that narrows things down. */
static struct phrase describe_erratic_misses(ttt_shape shape, const bool *is_missed)
{
    struct phrase lines;
    const bool is_narrow =
        name_lines(shape, is_missed, 2, &lines) && strcmp(lines.text, "every line") != 0;
    return phrase("It sometimes misses %s", is_narrow ? lines.text : "a win");
}

static struct phrase describe_missed_lines(ttt_shape shape, const bool *is_missed,
                                           const char *start)
{
    struct phrase lines;
    name_lines(shape, is_missed, 6, &lines);
    return phrase("%s always misses %s", start, lines.text);
}

static struct phrase describe_group(ttt_shape shape, const struct sorting *s, enum group group)
{
    const bool *lines = s->has_line[group];
    switch (group) {
    case MISSED_UNTIL_FULL: return phrase("It misses every win until the board is full");
    case X_NEVER_WINS:
        return phrase("It never says that X has won%s",
                      s->never_wins[TTT_O] ? ", or that O has" : "");
    case O_NEVER_WINS: return phrase("It never says that O has won");
    case ALWAYS_MISSED: return describe_missed_lines(shape, lines, "It");
    case ALWAYS_MISSED_FOR_X: return describe_missed_lines(shape, lines, "For X, it");
    case ALWAYS_MISSED_FOR_O: return describe_missed_lines(shape, lines, "For O, it");
    case MISSED_WHEN_FULL: return phrase("It misses a win when the board is full");
    default: return describe_erratic_misses(shape, lines);
    }
}

static void add_cause(struct causes *causes, struct phrase text, unsigned long long boards)
{
    if (boards)
        causes->list[causes->count++] = (struct cause){text, boards};
}

void find_causes(const struct evidence *e, const struct answers *a, struct causes *causes)
{
    static struct sorting s;
    s = (struct sorting){.is_erratic = false};
    judge_player(e, TTT_X, &s);
    judge_player(e, TTT_O, &s);
    unsigned long long wrong_winners = a->mistakes[WRONG_WINNER];
    for (int player = TTT_X; player <= TTT_O; player++) {
        sort_missed_wins(e, player, &s);
        const unsigned long long given_away = s.never_wins[player] ? e->wins_given_away[player] : 0;
        s.boards[player == TTT_X ? X_NEVER_WINS : O_NEVER_WINS] += given_away;
        wrong_winners -= given_away;
    }
    if (s.never_wins[TTT_X]) { /* if O never wins either, that is the same cause */
        s.boards[X_NEVER_WINS] += s.boards[O_NEVER_WINS];
        s.boards[O_NEVER_WINS] = 0;
    }

    causes->count = 0;
    for (enum group group = 0; group < GROUPS; group++)
        add_cause(causes, describe_group(a->game.shape, &s, group), s.boards[group]);
    add_cause(causes, phrase("It %s", describe_mistake(WRONG_WINNER)), wrong_winners);
    for (enum mistake kind = FALSE_WIN; kind < NO_CODE; kind++)
        add_cause(causes, phrase("It %s", describe_mistake(kind)), a->mistakes[kind]);
    add_cause(causes,
              phrase("It %s, such as %s", describe_mistake(NO_CODE), e->first_non_code.text),
              a->mistakes[NO_CODE]);
}
