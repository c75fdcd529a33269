#include "teach/answers.h"

#include "sample/supply.h"
#include "text/paint.h"

bool parse_answer(struct span label, int *answer)
{
    static const char *const codes[] = {"-1", "0", "1", "2"};
    for (*answer = TTT_UNFINISHED; *answer <= TTT_O_WINS; ++*answer) {
        const char *code = codes[*answer + 1];
        if (span_starts(label, code)) {
            const struct span rest = span_after(label, strlen(code));
            return !rest.length || span_equals(rest, span_of(".0"));
        }
    }
    return false;
}

static void note_board(struct answers *answers, const int *cells)
{
    if (cell_count(answers->shape) > EVERY_BOARD_LIMIT)
        return;
    int index = 0;
    for (int i = 0; i < cell_count(answers->shape); i++)
        index = index * 3 + cells[i];
    const unsigned char bit = (unsigned char)(1 << index % 8);
    answers->distinct += !(answers->seen[index / 8] & bit);
    answers->seen[index / 8] |= bit;
}

static int classify(const struct answers *answers, const int *cells, int right, int given)
{
    if (right <= TTT_DRAW) {
        if (given > 0)
            return FALSE_WIN;
        return right == TTT_DRAW ? DRAW_AS_UNFINISHED : UNFINISHED_AS_DRAW;
    }
    if (given >= TTT_DRAW)
        return given == TTT_DRAW ? WIN_AS_DRAW : WRONG_WINNER;
    int line[TTT_MAX_SIDE] = {0};
    ttt_winning_line(answers->oracle, cells, line);
    return MISSED_LINE + direction_of(answers->shape, line);
}

void grade_answer(struct answers *answers, const int *cells, int answer)
{
    answers->boards++;
    note_board(answers, cells);
    const int right = ttt_check(answers->oracle, cells);
    if (answer == right || (answer == TTT_X_WINS &&
                            players_with_lines(answers->oracle, answers->shape, cells) == TTT_ANY))
        return;
    answers->wrong++;
    answers->mistakes[classify(answers, cells, right, answer)]++;
    if (offer_example(&answers->example, answers->shape, answers->first, cells)) {
        answers->given = answer;
        answers->right = right;
    }
}

void print_mistakes(const struct answers *answers)
{
    static const char *const kinds[MISTAKES] = {
        [MISSED_LINE + ROW] = "misses a row",
        [MISSED_LINE + COLUMN] = "misses a column",
        [MISSED_LINE + DIAGONAL] = "misses the diagonal",
        [MISSED_LINE + ANTI_DIAGONAL] = "misses the anti-diagonal",
        [WIN_AS_DRAW] = "calls a won board a draw",
        [WRONG_WINNER] = "names the wrong winner",
        [FALSE_WIN] = "names a winner where nobody has a line",
        [DRAW_AS_UNFINISHED] = "calls a draw unfinished",
        [UNFINISHED_AS_DRAW] = "calls an unfinished game a draw"};
    for (int kind = 0; kind < MISTAKES; kind++) {
        if (answers->mistakes[kind])
            printf("%8s  %s\n", number(answers->mistakes[kind]).text, kinds[kind]);
    }
}
