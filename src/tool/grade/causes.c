/*
 * The cause of a wrong answer is known only at the end: whether a line is always missed depends on
 * every other answer. So wrong answers that are alike are first counted in *tallies*, and the right
 * ones are noted too. Then each tally is put in a *group*, and each group is described as a cause.
 */
#include "tool/grade/causes.h"

#include "tool/base/trouble.h"
#include "tool/grade/line_names.h"

#include <stdlib.h>

/* ---- The evidence ---- */

/* The state of a board. An OPEN one has empty cells, but no line of them. */
enum state { OPEN, HAS_EMPTY_LINE, FULL, STATES };

/* Wrong answers that agree in these four things. */
struct tally {
    struct tally *next;
    enum mistake mistake;
    enum state state;
    int winner, line; /* NOBODY and 0, or the board's first line and its player */
    struct cause wrong;
};

/* What is known of one line, for one player. */
struct line_evidence {
    bool was_found;
    bool was_missed_on[STATES];
    struct tally *misses[STATES]; /* of the boards on which it is the first line */
};

/* A win that the checker found on a board with several lines. It may have seen any one of them. */
struct joint_win {
    struct joint_win *next;
    int count;
    struct line_evidence *lines[];
};

enum { NO_CODE_KINDS = 6 };

struct evidence {
    bool is_function; /* and not a command or a file of answers */

    struct line_evidence lines[TTT_O + 1][MOST_LINES]; /* by player, then by the line's number */
    struct tally *others[TTT_O + 1][MISTAKES][STATES]; /* by the winner */
    struct tally *tallies;                             /* a list of all those */

    struct cause no_codes[NO_CODE_KINDS];
    unsigned long long strange_values;

    struct joint_win *joint_wins;
    bool has_found_lone_line; /* on a board with no other line */

    /* By the line's number: a bit for each verdict that was given while that line was empty. */
    struct {
        unsigned verdicts;
        unsigned long long wins;
    } while_empty[MOST_LINES];

    unsigned long long wins_found[STATES], wins_missed[STATES];
    unsigned long long wins_given_away[TTT_O + 1]; /* to the other player */

    /* The players whom some answer names as the winner. One that is no code may mean to. */
    int may_be_named;
};

static void *allocate(size_t size)
{
    void *block = calloc(1, size);
    if (!block)
        exit((int)trouble("out of memory"));
    return block;
}

struct evidence *evidence_new(bool is_function)
{
    struct evidence *e = allocate(sizeof *e);
    e->is_function = is_function;
    return e;
}

void evidence_free(struct evidence *e)
{
    for (struct tally *next; e->tallies; e->tallies = next) {
        next = e->tallies->next;
        free(e->tallies);
    }
    for (struct joint_win *next; e->joint_wins; e->joint_wins = next) {
        next = e->joint_wins->next;
        free(e->joint_wins);
    }
    free(e);
}

static void add_boards(struct cause *cause, unsigned long long boards, const struct game *game,
                       const int *cells, struct span answer)
{
    cause->boards += boards;
    if (offer_example(&cause->example, game->shape, game->first, cells))
        cause->answer = escape(answer);
}

/* Finds the board's state, and notes the verdict against each line that is empty. */
static enum state weigh_empty_lines(struct evidence *e, ttt_shape shape, const int *cells,
                                    int verdict, bool is_won)
{
    enum state state = count_holding(shape, cells, TTT_EMPTY) ? OPEN : FULL;
    for (int number = 0; number < cell_count(shape) * DIRECTIONS; number++) {
        int line[TTT_MAX_SIDE];
        const int cell = number / DIRECTIONS;
        if (cells[cell] == TTT_EMPTY && line_from(shape, cell, number % DIRECTIONS, line) &&
            is_all_one_mark(shape, cells, line)) {
            e->while_empty[number].verdicts |= 1U << (verdict - TTT_UNFINISHED);
            e->while_empty[number].wins += is_won;
            state = HAS_EMPTY_LINE;
        }
    }
    return state;
}

static void weigh_right_win(struct evidence *e, ttt_shape shape, const int *cells, int winners)
{
    static struct line_evidence *held[MOST_LINES];
    int count = 0;
    int line[TTT_MAX_SIDE];
    for (int number = 0; (number = next_line_held(shape, cells, winners, number, line)) >= 0;
         number++) {
        struct line_evidence *evidence = &e->lines[cells[*line]][number];
        if (evidence->was_found) /* which explains this answer too */
            return;
        held[count++] = evidence;
    }
    if (count == 1) {
        held[0]->was_found = e->has_found_lone_line = true;
        return;
    }
    const size_t bytes = (size_t)count * sizeof(struct line_evidence *);
    struct joint_win *win = allocate(sizeof *win + bytes);
    win->next = e->joint_wins;
    win->count = count;
    memcpy(win->lines, held, bytes);
    e->joint_wins = win;
}

static void weigh_missed_win(struct evidence *e, ttt_shape shape, const int *cells,
                             enum state state)
{
    int line[TTT_MAX_SIDE];
    for (int number = 0; (number = next_line_held(shape, cells, TTT_ANY, number, line)) >= 0;
         number++)
        e->lines[cells[*line]][number].was_missed_on[state] = true;
}

/* Whether the answer names no winner for a board that has one. */
static bool is_missed_win(enum mistake mistake)
{
    return mistake <= WIN_AS_DRAW;
}

static struct cause *tally_for(struct evidence *e, const struct game *game, const int *cells,
                               enum mistake mistake, enum state state)
{
    int line[TTT_MAX_SIDE];
    const int number = next_line_held(game->shape, cells, TTT_ANY, 0, line);
    const int winner = number < 0 ? NOBODY : cells[*line];
    struct tally **tally = is_missed_win(mistake) ? &e->lines[winner][number].misses[state]
                                                  : &e->others[winner][mistake][state];
    if (!*tally) {
        *tally = allocate(sizeof **tally);
        (*tally)->next = e->tallies;
        (*tally)->mistake = mistake;
        (*tally)->state = state;
        (*tally)->winner = winner;
        (*tally)->line = number < 0 ? 0 : number;
        e->tallies = *tally;
    }
    return &(*tally)->wrong;
}

/* An adapter answers "!raises NameError on line 2: ..." where there is no value to give. */
static struct phrase describe_no_code(struct evidence *e, const struct codes *codes,
                                      struct span answer)
{
    if (e->is_function && span_starts(answer, "!"))
        return phrase("It %s",
                      escape(span_between(answer.text + 1, span_from(answer, ": ").text)).text);
    if (e->is_function && span_is_listed(answer, "None undefined"))
        return phrase("It returns nothing");
    e->strange_values++;
    if (!e->is_function)
        return phrase("It %s", describe_mistake(NO_CODE));
    if (remove_quotes(&answer) && read_number(answer, &(double){0}) && is_code(codes, answer))
        return phrase("It returns a string in place of a number");
    return phrase("It returns something that is none of the expected answers");
}

static struct cause *kind_of_no_code(struct evidence *e, struct phrase text)
{
    struct cause *kind = e->no_codes;
    const struct cause *last = kind + NO_CODE_KINDS - 1;
    while (kind < last && kind->boards && strcmp(kind->text.text, text.text) != 0)
        kind++;
    kind->text = kind < last ? text : phrase("It fails in other ways too");
    return kind;
}

/* The players for whom the answer is the code. One code, such as True, may stand for both. */
static int players_named(const struct codes *codes, struct span answer)
{
    return (says(codes, answer, TTT_X) ? TTT_X : NOBODY) |
           (says(codes, answer, TTT_O) ? TTT_O : NOBODY);
}

void weigh_answer(struct evidence *e, const struct answers *a, const int *cells, struct span answer,
                  enum mistake mistake)
{
    const struct game *game = &a->game;
    const int holders = players_with_lines(game->oracle, game->shape, cells);
    const int named = players_named(&a->codes, answer);
    const enum state state =
        weigh_empty_lines(e, game->shape, cells, verdict_for(&a->codes, answer), holders != NOBODY);
    e->may_be_named |= named == TTT_ANY || mistake == NO_CODE ? holders : named;

    if (mistake == NO_CODE) { /* which says nothing of the lines that it can find */
        add_boards(kind_of_no_code(e, describe_no_code(e, &a->codes, answer)), 1, game, cells,
                   answer);
        return;
    }
    if (mistake != NO_MISTAKE)
        add_boards(tally_for(e, game, cells, mistake, state), 1, game, cells, answer);
    if (holders == NOBODY)
        return;
    if (mistake == NO_MISTAKE) {
        e->wins_found[state]++;
        weigh_right_win(e, game->shape, cells, named);
        return;
    }
    e->wins_missed[state]++;
    if (mistake == WRONG_WINNER)
        e->wins_given_away[holders]++;
    else
        weigh_missed_win(e, game->shape, cells, state);
}

/* ---- What the evidence shows ---- */

/* Every tally goes into the first of these that fits it. */
enum group {
    STOPS_AT_EMPTY_LINE,
    MISSED_UNTIL_FULL,
    MISSED_WHEN_ALONE,
    X_NEVER_WINS,
    O_NEVER_WINS,
    ALWAYS_MISSED,
    ALWAYS_MISSED_FOR_X,
    ALWAYS_MISSED_FOR_O,
    MISSED_WHEN_FULL,
    SOMETIMES_MISSED,
    OTHER_MISTAKE, /* plus the mistake */
    GROUPS = OTHER_MISTAKE + MISTAKES
};

_Static_assert(GROUPS + NO_CODE_KINDS <= MOST_CAUSES, "there is room for every cause");

struct sorting {
    bool stops_at_empty_line;
    bool never_wins[TTT_O + 1];
    bool is_erratic; /* it finds a line on one board, and misses it on another that is not full */
    struct cause groups[GROUPS];
    bool has_line[GROUPS][MOST_LINES];
};

/*
 * `if a == b == c: return a` ends the search at an empty line. So while the first line that it
 * tests is empty, such a checker gives one answer, whoever has won. With no empty line, it finds
 * wins.
 */
static bool stops_at_empty_line(const struct evidence *e)
{
    enum { ENOUGH_WINS = 5 };
    if (e->wins_found[OPEN] <= e->wins_missed[OPEN])
        return false;
    for (int number = 0; number < MOST_LINES; number++) {
        const unsigned verdicts = e->while_empty[number].verdicts;
        if (e->while_empty[number].wins >= ENOUGH_WINS && (verdicts & (verdicts - 1)) == 0)
            return true;
    }
    return false;
}

/* Whether it was missed on a board that is not full, and an empty line does not explain that. */
static bool was_missed(const struct line_evidence *line, const struct sorting *s)
{
    return line->was_missed_on[OPEN] ||
           (line->was_missed_on[HAS_EMPTY_LINE] && !s->stops_at_empty_line);
}

/*
 * One of the win's lines must count as found, or the report could call them all "always missed".
 * If none does yet, the credit goes to those that were never missed or, failing that, to all.
 */
static void credit_joint_win(const struct joint_win *win, const struct sorting *s)
{
    bool has_missed_all = true;
    for (int i = 0; i < win->count; i++) {
        if (win->lines[i]->was_found)
            return;
        has_missed_all = has_missed_all && was_missed(win->lines[i], s);
    }
    for (int i = 0; i < win->count; i++)
        win->lines[i]->was_found = has_missed_all || !was_missed(win->lines[i], s);
}

static void judge_player(const struct evidence *e, int player, struct sorting *s)
{
    int missed = 0;
    for (const struct line_evidence *line = e->lines[player]; line < e->lines[player] + MOST_LINES;
         line++) {
        missed += was_missed(line, s);
        s->is_erratic = s->is_erratic || (was_missed(line, s) && line->was_found);
    }
    /* One missed line says more about that line than about its player. */
    s->never_wins[player] =
        !includes(e->may_be_named, player) && (missed > 1 || e->wins_given_away[player] > 1);
}

static enum group group_of_mistake(const struct tally *t)
{
    return (enum group)(OTHER_MISTAKE + (int)t->mistake);
}

static enum group group_of_miss(const struct evidence *e, const struct sorting *s,
                                const struct tally *t)
{
    const struct line_evidence *line = &e->lines[t->winner][t->line];
    const struct line_evidence *opponents = &e->lines[opponent(t->winner)][t->line];
    if (s->is_erratic) /* so a line that it never found may have been unlucky */
        return SOMETIMES_MISSED;
    if (!was_missed(line, s))
        return t->state == FULL ? MISSED_WHEN_FULL : SOMETIMES_MISSED;
    if (!opponents->was_found)
        return ALWAYS_MISSED;
    return t->winner == TTT_X ? ALWAYS_MISSED_FOR_X : ALWAYS_MISSED_FOR_O;
}

static enum group group_of(const struct evidence *e, const struct sorting *s, const struct tally *t)
{
    const bool is_miss = is_missed_win(t->mistake);
    const bool needs_empty_line = is_miss ? !e->lines[t->winner][t->line].was_missed_on[OPEN]
                                          : !e->others[t->winner][t->mistake][OPEN];
    if (s->stops_at_empty_line && t->state == HAS_EMPTY_LINE && needs_empty_line)
        return STOPS_AT_EMPTY_LINE;
    if (is_miss && t->state != FULL && e->wins_found[FULL] &&
        !(e->wins_found[OPEN] || e->wins_found[HAS_EMPTY_LINE]))
        return MISSED_UNTIL_FULL;
    if (is_miss && e->joint_wins && !e->has_found_lone_line)
        return MISSED_WHEN_ALONE;
    if (s->never_wins[t->winner]) /* if neither player ever wins, that is one cause */
        return s->never_wins[TTT_X] ? X_NEVER_WINS : O_NEVER_WINS;
    return is_miss ? group_of_miss(e, s, t) : group_of_mistake(t);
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
    case STOPS_AT_EMPTY_LINE: return phrase("It counts %d empty cells as a line", shape.k);
    case MISSED_UNTIL_FULL: return phrase("It misses every win until the board is full");
    case MISSED_WHEN_ALONE:
        return phrase(
            "It finds a win only where there are over %d marks in a row, or several lines",
            shape.k);
    case X_NEVER_WINS:
        return phrase("It never says that X has won%s",
                      s->never_wins[TTT_O] ? ", or that O has" : "");
    case O_NEVER_WINS: return phrase("It never says that O has won");
    case ALWAYS_MISSED: return describe_missed_lines(shape, lines, "It");
    case ALWAYS_MISSED_FOR_X: return describe_missed_lines(shape, lines, "For X, it");
    case ALWAYS_MISSED_FOR_O: return describe_missed_lines(shape, lines, "For O, it");
    case MISSED_WHEN_FULL: return phrase("It misses a win when the board is full");
    case SOMETIMES_MISSED: return describe_erratic_misses(shape, lines);
    default: return phrase("It %s", describe_mistake((enum mistake)(group - OTHER_MISTAKE)));
    }
}

static int compare_causes(const void *first, const void *second)
{
    const struct cause *a = first;
    const struct cause *b = second;
    return a->boards == b->boards ? strcmp(a->text.text, b->text.text)
                                  : (a->boards < b->boards) - (a->boards > b->boards);
}

void find_causes(struct evidence *e, const struct answers *a, bool is_cut_short,
                 struct causes *causes)
{
    static struct sorting s;
    s = (struct sorting){.stops_at_empty_line = stops_at_empty_line(e)};
    for (const struct joint_win *win = e->joint_wins; win; win = win->next)
        credit_joint_win(win, &s);
    judge_player(e, TTT_X, &s);
    judge_player(e, TTT_O, &s);
    for (const struct tally *t = e->tallies; t; t = t->next) {
        const enum group group = is_cut_short ? group_of_mistake(t) : group_of(e, &s, t);
        add_boards(&s.groups[group], t->wrong.boards, &a->game, t->wrong.example.cells,
                   span_of(t->wrong.answer.text));
        s.has_line[group][t->line] = true;
    }

    causes->count = 0;
    for (enum group group = 0; group < GROUPS; group++) {
        if (s.groups[group].boards) {
            s.groups[group].text = describe_group(a->game.shape, &s, group);
            causes->list[causes->count++] = s.groups[group];
        }
    }
    for (int i = 0; i < NO_CODE_KINDS && e->no_codes[i].boards; i++)
        causes->list[causes->count++] = e->no_codes[i];
    qsort(causes->list, (size_t)causes->count, sizeof *causes->list, compare_causes);
    causes->may_have_own_codes = e->strange_values > a->boards / 2;
}
