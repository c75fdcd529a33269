#include "teach/grade.h"

#include "sample/line.h"

enum outcome grade_match(const struct grade *grade, const int *cells)
{
    struct subject subject;
    int extent[2];
    make_subject(&subject, grade->shape, grade->flattening, cells);
    return pattern_match(grade->pattern, &subject, extent);
}

enum outcome grade_board(struct grade *grade, const int *cells)
{
    const enum outcome outcome = grade_match(grade, cells);
    if (outcome > MATCH)
        return outcome;
    const int players = players_with_lines(grade->oracle, grade->shape, cells);
    grade->boards++;
    for (int player = TTT_X; player <= TTT_ANY; player++) {
        struct score *score = &grade->scores[player];
        const bool has_line = players & player; /* TTT_ANY is TTT_X | TTT_O */
        if (has_line == (outcome == MATCH))
            continue;
        ++*(has_line ? &score->missed : &score->false_matches);
        offer_example(&score->wrong, grade->shape, grade->first, cells);
        if (!has_line)
            offer_example(&score->falsely_matched, grade->shape, grade->first, cells);
    }
    return outcome;
}

int best_player(const struct grade *grade)
{
    int best = TTT_X;
    for (int player = TTT_O; player <= TTT_ANY; player++) {
        const struct score *score = &grade->scores[player];
        const struct score *so_far = &grade->scores[best];
        if (score->missed + score->false_matches < so_far->missed + so_far->false_matches)
            best = player;
    }
    return best;
}
