#include "tool/grade/pattern_report.h"

#include "tool/base/json.h"
#include "tool/game/draw.h"
#include "tool/game/line.h"
#include "tool/pattern/parts.h"

#include <ctype.h>

static void print_what_was_taken(const struct literal *literal)
{
    printf("The pattern is taken to be  ");
    write_escaped(stdout, span_of(literal->body));
    printf("\nIts slashes and flags are read as in %s.\n", literal->language);
}

static void print_flattening_flags(struct flattening flattening)
{
    const char *marks = flattening.marks;
    if (memcmp(marks, "012", 3) != 0)
        print_shell_flag("--marks",
                         (char[]){marks[TTT_X], ',', marks[TTT_O], ',', marks[TTT_EMPTY], '\0'});
    if (flattening.separator == '\0')
        print_shell_flag("--separator", "none");
    else if (flattening.separator == '\n')
        print_shell_flag("--separator", "\\n");
    else if (flattening.separator != '-')
        print_shell_flag("--separator", (char[]){flattening.separator, '\0'});
}

static char *write_quoted_mark(char mark, char *end)
{
    if (mark == '"')
        return stpcpy(end, "'\"'");
    return end + sprintf(end, "\"%s%c\"", mark == '\\' ? "\\" : "", mark);
}

/*
 * `explain` reads its board in the --marks. A mark may be a dash, a space or any other sign, so
 * with marks of the user's own the board is an array of strings: [["X","-"],["-","O"]]. It is not
 * call.c's JSON, since the reader takes the mark " only as '"'.
 */
static void print_board_argument(ttt_shape shape, const char marks[3], const int *cells)
{
    if (memcmp(marks, "012", 3) == 0) {
        printf(" %s\n", flat_of(shape, cells).text);
        return;
    }
    char in_digits[ARRAY_SIZE];
    char in_marks[4 * ARRAY_SIZE];
    char *end = in_marks;
    write_array(shape, cells, in_digits);
    for (const char *c = in_digits; *c != '\n'; c++) {
        if (isdigit((unsigned char)*c))
            end = write_quoted_mark(marks[*c - '0'], end);
        else
            *end++ = *c;
    }
    *end = '\0';
    putchar(' ');
    write_shell_word(stdout, in_marks);
    putchar('\n');
}

static void report_example(struct report *report, const struct scorecard *card, int player)
{
    const struct game *game = &card->game;
    const struct example *example = &card->scores[player].wrong;
    int line[TTT_MAX_SIDE];
    start_paragraph(report);
    give_reason(report, "The smallest wrong board%s%s%s is %s.", is_sampled(game) ? " found" : "",
                example->reachable ? " that a game can reach" : "",
                example->reachable && may_lack_gravity(game) ? ", ignoring gravity," : "",
                flat_of(game->shape, example->cells).text);
    show_board(report, game->shape, example->cells);
    if (find_line(game->shape, example->cells, player, line))
        give_reason(report, "The pattern does not match it, but %c has a line: %s.",
                    letter(example->cells[line[0]]), name_line(game->shape, line).text);
    else
        give_reason(report, "The pattern matches it, but %s.", truth_for(player, NOBODY));
    suggest_gravity(report, game, example);
}

/* For a pattern that is wrong on some board. */
static void report_mistakes(struct report *report, const struct graded_pattern *graded)
{
    const struct scorecard *card = &graded->card;
    const struct score *score = &card->scores[graded->player];
    give_finding(report, "It is wrong on %s: %s missed, and %s falsely matched.",
                 number(wrong_for(card, graded->player)).text, number(score->missed).text,
                 number(score->false_matches).text);
    start_paragraph(report);
    for (int i = 0; i < graded->diagnosis.count; i++)
        give_reason(report, "%s", graded->diagnosis.reasons[i].text);

    if (*graded->diagnosis.advice.text && report->is_for_learner) {
        struct subject s;
        make_subject(&s, card->game.shape, pattern_flattening(card->pattern), score->wrong.cells);
        give_reason(report, "It seems to expect another spelling of the board than '%s'.",
                    escape(span_of(s.text)).text);
    }
    give_advice(report, graded->diagnosis.advice.text);
    if (report->format != AS_CSV)
        report_example(report, card, graded->player);
}

static const char *why_that_player(const struct graded_pattern *graded)
{
    const struct pattern *pattern = graded->card.pattern;
    if (graded->card.given_player != NOBODY)
        return "";
    if (graded->player == named_player(pattern_body(pattern), pattern_flattening(pattern)))
        return graded->player == TTT_ANY ? ", as it names both marks" : ", whose mark it names";
    return ", which fits it best";
}

void print_pattern_report(struct report *report, const struct graded_pattern *graded)
{
    const struct scorecard *card = &graded->card;
    if (graded->literal.language)
        print_what_was_taken(&graded->literal);
    say("Graded as a pattern for %s%s, on %s.", whose(graded->player), why_that_player(graded),
        describe_boards_tried(&card->game, card->boards).text);
    if (pattern_has_passed(graded)) {
        paint(BOLD, "It is right on every one.\n");
        return;
    }
    report_mistakes(report, graded);

    const ttt_shape shape = card->game.shape;
    printf("\nTo see why:\nttt explain");
    if (!is_classic(shape))
        printf(" --size %dx%d -k %d", shape.rows, shape.columns, shape.k);
    print_flattening_flags(pattern_flattening(card->pattern));
    print_shell_flag("--player", player_name(graded->player));
    print_shell_flag("--pattern", graded->text);
    print_board_argument(shape, pattern_flattening(card->pattern).marks,
                         card->scores[graded->player].wrong.cells);
}

void print_pattern_json(const struct graded_pattern *graded)
{
    const struct scorecard *card = &graded->card;
    const struct score *score = &card->scores[graded->player];
    json_count("boards", card->boards);
    json_wrong_boards(card->game.shape, wrong_for(card, graded->player), &score->wrong);
    json_string("player", player_name(graded->player));
    json_count("missed", score->missed);
    json_count("false_matches", score->false_matches);

    struct report report = begin_json_reasons(pattern_has_passed(graded));
    if (!pattern_has_passed(graded))
        report_mistakes(&report, graded);
    json_end();
}

void print_pattern_csv(const char *name, const struct graded_pattern *graded)
{
    const long long boards = (long long)graded->card.boards;
    const long long wrong = (long long)wrong_for(&graded->card, graded->player);
    struct report report =
        begin_csv_row(name, (struct grades){!wrong, boards, boards - wrong, wrong, 0});
    if (wrong)
        report_mistakes(&report, graded);
    end_csv_row();
}

void print_pattern_row(const struct graded_pattern *graded, const struct table *table)
{
    const struct scorecard *card = &graded->card;
    print_cells(table, player_name(graded->player), number(card->boards).text,
                number(wrong_for(card, graded->player)).text, "");
    if (pattern_has_passed(graded))
        puts("passed");
    else
        printf("failed on %s\n",
               flat_of(card->game.shape, card->scores[graded->player].wrong.cells).text);
}
