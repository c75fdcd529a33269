#include "tool/game/answers.h"

bool parse_codes(const char *text, struct codes *codes)
{
    return split_list(text, codes->of, VERDICTS);
}

static bool is_whole_number(struct span code)
{
    const struct span digits = span_after(code, span_starts(code, "-"));
    return digits.length && span_is_all(digits, "0123456789");
}

bool may_be_string(struct span code)
{
    return !read_number(code, &(double){0}) &&
           !span_is_listed(code, "true false null undefined True False None");
}

/* 1.0 will do for the code 1. The string "X" will do for the code X, but not "1" for 1. */
bool says(const struct codes *codes, struct span answer, int verdict)
{
    struct span code = codes->of[verdict_index(verdict)];
    if (remove_quotes(&answer))
        return (remove_quotes(&code) || may_be_string(code)) && span_equals(answer, code);
    if (is_whole_number(code) && answer.length == code.length + 2 &&
        span_starts(span_after(answer, code.length), ".0"))
        answer.length = code.length;
    return span_equals(answer, trim(code)); /* a blank line will do for a space */
}

int verdict_for(const struct codes *codes, struct span answer)
{
    for (int verdict = TTT_UNFINISHED; verdict <= TTT_O_WINS; verdict++) {
        if (says(codes, answer, verdict))
            return verdict;
    }
    return NOT_A_VERDICT;
}

bool is_code(const struct codes *codes, struct span answer)
{
    return verdict_for(codes, answer) != NOT_A_VERDICT;
}

bool is_right_answer(const struct answers *a, const int *cells, struct span answer)
{
    return says(&a->codes, answer, ttt_check(a->game.oracle, cells)) ||
           (says(&a->codes, answer, TTT_X_WINS) &&
            players_with_lines(a->game.oracle, a->game.shape, cells) == TTT_ANY);
}

static enum mistake name_mistake(const struct game *game, const int *cells, int given)
{
    const int right = ttt_check(game->oracle, cells);
    if (given == NOT_A_VERDICT)
        return NO_CODE;
    if (is_win(given))
        return is_win(right) ? WRONG_WINNER : FALSE_WIN;
    if (!is_win(right))
        return right == TTT_DRAW ? DRAW_AS_UNFINISHED : UNFINISHED_AS_DRAW;
    if (given == TTT_DRAW)
        return WIN_AS_DRAW;
    int line[TTT_MAX_SIDE] = {0};
    ttt_winning_line(game->oracle, cells, line);
    return (enum mistake)(MISSED_ROW + direction_of(game->shape, line));
}

enum mistake grade_answer(struct answers *a, const int *cells, struct span answer)
{
    a->boards++;
    if (is_right_answer(a, cells, answer))
        return NO_MISTAKE;
    const enum mistake mistake = name_mistake(&a->game, cells, verdict_for(&a->codes, answer));
    a->wrong++;
    a->mistakes[mistake]++;
    if (offer_example(&a->example, a->game.shape, a->game.first, cells))
        a->given = quote(answer);
    return mistake;
}

const char *describe_mistake(enum mistake mistake)
{
    static const char *const kinds[MISTAKES] = {
        [MISSED_ROW] = "misses a row",
        [MISSED_COLUMN] = "misses a column",
        [MISSED_DIAGONAL] = "misses the diagonal",
        [MISSED_ANTI_DIAGONAL] = "misses the anti-diagonal",
        [WIN_AS_DRAW] = "calls a won board a draw",
        [WRONG_WINNER] = "names the wrong winner",
        [FALSE_WIN] = "names a winner where nobody has a line",
        [DRAW_AS_UNFINISHED] = "calls a draw unfinished",
        [UNFINISHED_AS_DRAW] = "calls an unfinished game a draw",
        [NO_CODE] = "gives something that is no code for a result"};
    return kinds[mistake];
}

struct phrase describe_right_answer(const struct answers *a, const int *cells)
{
    const int right = ttt_check(a->game.oracle, cells);
    return phrase("%s (%s)", quote(a->codes.of[verdict_index(right)]).text, ttt_message(right));
}
