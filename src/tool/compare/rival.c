#include "tool/compare/rival.h"

#include "tool/base/clock.h"
#include "tool/pattern/score.h"

/* ---- A verdict from a pattern ---- */

/* pattern_match or pattern_race. */
typedef enum outcome matcher(struct pattern *pattern, const struct subject *subject);

static bool matches(struct rival *rival, matcher *match, struct flattening flattening,
                    const int *cells)
{
    struct subject subject;
    make_subject(&subject, rival->answers.game.shape, flattening, cells);
    const enum outcome outcome = match(rival->pattern, &subject);
    if (outcome == STOPPED)
        rival->complaint = *pattern_complaint(rival->pattern);
    return outcome == MATCH;
}

/* If a pattern matches either player, hide X's marks and match again to see who won. */
static int winner_by_shared_pattern(struct rival *rival, matcher *match, const int *cells)
{
    struct flattening flattening = pattern_flattening(rival->pattern);
    if (!matches(rival, match, flattening, cells))
        return NOBODY;
    flattening.marks[TTT_X] = flattening.marks[TTT_EMPTY];
    return matches(rival, match, flattening, cells) ? TTT_O : TTT_X;
}

/* If a pattern is for one player, swap the marks to find the other player's lines. */
static int winner_by_own_pattern(struct rival *rival, matcher *match, const int *cells)
{
    const struct flattening given = pattern_flattening(rival->pattern);
    struct flattening swapped = given;
    swapped.marks[TTT_X] = given.marks[TTT_O];
    swapped.marks[TTT_O] = given.marks[TTT_X];
    if (matches(rival, match, rival->player == TTT_O ? given : swapped, cells))
        return TTT_O;
    if (matches(rival, match, rival->player == TTT_X ? given : swapped, cells))
        return TTT_X;
    return NOBODY;
}

static int ask_pattern(struct rival *rival, matcher *match, const int *cells)
{
    const int winner = rival->player == TTT_ANY ? winner_by_shared_pattern(rival, match, cells)
                                                : winner_by_own_pattern(rival, match, cells);
    if (winner != NOBODY)
        return winner;
    for (int i = 0; i < cell_count(rival->answers.game.shape); i++) {
        if (cells[i] == TTT_EMPTY)
            return TTT_UNFINISHED;
    }
    return TTT_DRAW;
}

int rival_judge(void *state, const int *cells, size_t count, int *results)
{
    struct rival *rival = state;
    const int size = cell_count(rival->answers.game.shape);
    if (!rival->pattern) {
        function_ask_each(&rival->function, cells, count, results);
        return 0;
    }
    for (size_t i = 0; i < count && !was_stopped(rival); i++, cells += size)
        results[i] = ask_pattern(rival, pattern_race, cells);
    return 0;
}

/* ---- Checking its answers ---- */

int check_timed_answers(struct rival *rival, const int *cells, size_t count, const int *results)
{
    struct answers *answers = &rival->answers;
    const int size = cell_count(answers->game.shape);
    for (size_t i = 0; i < count && !was_stopped(rival); i++, cells += size) {
        const int right = ttt_check(answers->game.oracle, cells);
        if (!is_verdict(right)) {
            strcpy(rival->complaint.message, "it began to write to its board while it was timed");
            return right;
        }
        if (results[i] == right || answers->wrong)
            continue;
        const struct phrase answer = phrase("%d", results[i]);
        if (!is_right_answer(answers, cells, span_of(answer.text))) {
            grade_answer(answers, cells, span_of(answer.text));
            rival->slipped = true;
        }
    }
    return 0;
}

/*
 * Time is limited, so a slow rival gets fewer boards. The boards that `grade` would try may take
 * MAIN_SECONDS, and after that only one of each kind is tried. Choosing a player, trying the race's
 * boards and shrinking the example may each take STAGE_SECONDS.
 */
#ifndef MAIN_SECONDS /* some tests set a longer one */
#define MAIN_SECONDS 1.4
#endif
static const double STAGE_SECONDS = 0.35;

struct checking {
    struct rival *rival;
    double deadline; /* of the stage that is going on */
    bool has_judged; /* it has answered something other than TTT_ERROR_UNSUPPORTED */
    char answer[16];
};

/* Here a pattern has a budget, and a function gets a copy of the board. */
static struct span answer_for(struct checking *c, const int *cells)
{
    const int result = c->rival->pattern ? ask_pattern(c->rival, pattern_match, cells)
                                         : function_ask(&c->rival->function, cells);
    if (result != TTT_ERROR_UNSUPPORTED)
        c->has_judged = true;
    sprintf(c->answer, "%d", result);
    return span_of(c->answer);
}

/* Notes it if the time has run out. */
static bool may_go_on(struct checking *c)
{
    if (seconds_now() > c->deadline) {
        c->rival->was_hurried = true;
        return false;
    }
    return !was_stopped(c->rival);
}

/*
 * However slow a rival is, it gets one board of each kind: a draw, an unfinished game, and a win
 * for each player in each direction. A board with lines of two kinds is MIXED, and does not count,
 * since a rival could miss one of them and still be right.
 */
enum { DRAWN, UNFINISHED, FIRST_WIN, MIXED = FIRST_WIN + 2 * DIRECTIONS, KINDS };

static int kind_of(ttt_shape shape, const int *cells)
{
    int kind = count_holding(shape, cells, TTT_EMPTY) ? UNFINISHED : DRAWN;
    int line[TTT_MAX_SIDE];
    for (int n = -1; (n = next_line_held(shape, cells, TTT_ANY, n + 1, line)) >= 0;) {
        const int win = FIRST_WIN + (cells[line[0]] == TTT_O ? DIRECTIONS : 0) + n % DIRECTIONS;
        if (kind >= FIRST_WIN && kind != win)
            return MIXED;
        kind = win;
    }
    return kind;
}

/* The time that it takes to make the boards is not the rival's. */
static void try_main_boards(struct checking *c)
{
    struct rival *rival = c->rival;
    struct supply supply = mixed_supply_for(&rival->answers.game);
    double seconds_left = MAIN_SECONDS;
    bool has_tried[KINDS] = {[MIXED] = true};
    while (!was_stopped(rival) && supply_next(&supply)) {
        const int kind = kind_of(supply.game.shape, supply.cells);
        if (seconds_left < 0 && has_tried[kind]) {
            rival->was_hurried = true;
            continue;
        }
        has_tried[kind] = true;
        const double start = seconds_now();
        const struct span answer = answer_for(c, supply.cells);
        seconds_left -= seconds_now() - start;
        grade_answer(&rival->answers, supply.cells, answer);
    }
}

/* A sample holds only made-up boards, so try some of those that will be timed as well. */
static void try_race_boards(struct checking *c, const int *boards, size_t count)
{
    const ttt_shape shape = c->rival->answers.game.shape;
    const uint64_t most = sample_size(shape) / 4;
    c->deadline = seconds_now() + STAGE_SECONDS;
    for (size_t i = 0; i < count && i < most && may_go_on(c); i++, boards += cell_count(shape))
        grade_answer(&c->rival->answers, boards, answer_for(c, boards));
}

/* The answer is kept with its board, since a rival may give another when it is asked again. */
static bool rival_is_wrong_on(void *context, const int *cells)
{
    struct checking *c = context;
    struct answers *answers = &c->rival->answers;
    if (seconds_now() >= c->deadline)
        return false;
    const struct span answer = answer_for(c, cells);
    if (was_stopped(c->rival) || is_right_answer(answers, cells, answer))
        return false;
    if (offer_example(&answers->example, answers->game.shape, answers->game.first, cells))
        answers->given = quote(answer);
    return true;
}

void check_rival(struct rival *rival, const int *boards, size_t count)
{
    const struct game *game = &rival->answers.game;
    struct checking checking = {.rival = rival};
    if (rival->pattern) {
        pattern_renew_budget(rival->pattern);
        if (!choose_player(rival->pattern, game, STAGE_SECONDS, &rival->player))
            rival->complaint = *pattern_complaint(rival->pattern);
    }
    try_main_boards(&checking);
    if (is_sampled(game))
        try_race_boards(&checking, boards, count);
    rival->sits_out = !checking.has_judged;
    const bool tried_every_board = !is_sampled(game) && !rival->was_hurried;
    if (rival->answers.wrong && !tried_every_board && !rival->sits_out) {
        checking.deadline = seconds_now() + STAGE_SECONDS;
        shrink_example(&rival->answers.example, game, rival_is_wrong_on, &checking);
    }
}
