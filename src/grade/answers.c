#include "grade/answers.h"

#include "text/paint.h"

bool parse_codes(const char *text, struct codes *codes)
{
    struct span parts[4];
    if (!split_list(text, parts, 4))
        return false;
    *codes = (struct codes){{parts[3], parts[2], parts[0], parts[1]}};
    return true;
}

static bool says(const struct codes *codes, struct span answer, int result)
{
    const struct span code = codes->of[result + 1];
    if (answer.length == code.length + 2 && memcmp(answer.text + code.length, ".0", 2) == 0 &&
        code.length && span_is_all(code, "-0123456789"))
        answer.length -= 2;
    return span_equals(answer, code);
}

/* The first result that is spelled so, or one past the last. */
static int result_for(const struct codes *codes, struct span answer)
{
    int result = TTT_UNFINISHED;
    while (result <= TTT_O_WINS && !says(codes, answer, result))
        result++;
    return result;
}

bool is_code(const struct codes *codes, struct span answer)
{
    return result_for(codes, answer) <= TTT_O_WINS;
}

bool is_right(const struct answers *a, const int *cells, struct span answer)
{
    return says(&a->codes, answer, ttt_check(a->task.oracle, cells)) ||
           (says(&a->codes, answer, TTT_X_WINS) &&
            players_with_lines(a->task.oracle, a->task.shape, cells) == TTT_ANY);
}

static int classify(const struct task *task, const int *cells, int given)
{
    const int right = ttt_check(task->oracle, cells);
    if (given > TTT_O_WINS)
        return NO_CODE;
    if (right <= TTT_DRAW) {
        if (given > 0)
            return FALSE_WIN;
        return right == TTT_DRAW ? DRAW_AS_UNFINISHED : UNFINISHED_AS_DRAW;
    }
    if (given >= TTT_DRAW)
        return given == TTT_DRAW ? WIN_AS_DRAW : WRONG_WINNER;
    int line[TTT_MAX_SIDE] = {0};
    ttt_winning_line(task->oracle, cells, line);
    return MISSED_LINE + direction_of(task->shape, line);
}

void grade_answer(struct answers *a, const int *cells, struct span answer)
{
    a->boards++;
    if (is_right(a, cells, answer))
        return;
    a->wrong++;
    a->mistakes[classify(&a->task, cells, result_for(&a->codes, answer))]++;
    if (offer_example(&a->example, a->task.shape, a->task.first, cells))
        a->given = quote(answer);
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
        [UNFINISHED_AS_DRAW] = "calls an unfinished game a draw",
        [NO_CODE] = "gives something that is no code for a result"};
    for (int kind = 0; kind < MISTAKES; kind++) {
        if (answers->mistakes[kind])
            printf("%8s  %s\n", number(answers->mistakes[kind]).text, kinds[kind]);
    }
}
