#include "pattern/score.h"

#include "game/line.h"
#include "text/progress.h"

enum outcome grade_match(const struct grade *grade, const int *cells)
{
    struct subject subject;
    int extent[2];
    make_subject(&subject, grade->task.shape, pattern_flattening(grade->pattern), cells);
    return pattern_match(grade->pattern, &subject, extent);
}

enum outcome grade_board(struct grade *grade, const int *cells)
{
    const struct task *task = &grade->task;
    const enum outcome outcome = grade_match(grade, cells);
    if (outcome > MATCH)
        return outcome;
    const int players = players_with_lines(task->oracle, task->shape, cells);
    grade->boards++;
    grade->matches += outcome == MATCH;
    for (int player = TTT_X; player <= TTT_ANY; player++) {
        struct score *score = &grade->scores[player];
        const bool has_line = players & player; /* TTT_ANY is TTT_X | TTT_O */
        if (has_line == (outcome == MATCH))
            continue;
        offer_example(&score->wrong, task->shape, task->first, cells);
        if (has_line) {
            score->missed++;
        } else {
            score->false_matches++;
            offer_example(&score->falsely_matched, task->shape, task->first, cells);
        }
    }
    return outcome;
}

enum outcome grade_boards(struct grade *grade, struct supply *supply)
{
    enum outcome outcome = NO_MATCH;
    while (outcome <= MATCH && supply_next(supply)) {
        outcome = grade_board(grade, supply->cells);
        show_progress(supply->drawn, supply->total);
    }
    hide_progress();
    return outcome;
}

int best_player(const struct grade *grade)
{
    int best = TTT_X;
    for (int player = TTT_O; player <= TTT_ANY; player++)
        best = wrong_for(grade, player) < wrong_for(grade, best) ? player : best;
    return grade->task.player ? grade->task.player : best;
}

struct trial {
    const struct grade *grade;
    int player;
};

static bool is_wrong(void *context, const int *cells)
{
    const struct trial *trial = context;
    const struct task *task = &trial->grade->task;
    const bool has_line = players_with_lines(task->oracle, task->shape, cells) & trial->player;
    return grade_match(trial->grade, cells) == (has_line ? NO_MATCH : MATCH);
}

void shrink_wrong_board(struct grade *grade, int player)
{
    if (is_sampled(&grade->task))
        shrink_example(&grade->scores[player].wrong, grade->task.shape, grade->task.first, is_wrong,
                       &(struct trial){grade, player});
}

const char *whose(int player)
{
    return player == TTT_X ? "X" : player == TTT_O ? "O" : "either player";
}

const char *truth_for(int player, int players)
{
    static const char *const truths[] = {"nobody has a line", "X has a line", "O has a line",
                                         "both players have a line"};
    if (player == TTT_ANY || players & player)
        return truths[players & player];
    return player == TTT_X ? "X has no line" : "O has no line";
}
