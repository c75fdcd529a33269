#include "grade/pattern_report.h"

#include "game/line.h"
#include "grade/diagnosis.h"
#include "grade/report.h"
#include "text/paint.h"

static void print_what_was_taken(const struct literal *literal)
{
    printf("The pattern is taken to be  ");
    write_escaped(stdout, span_of(literal->body));
    putchar('\n');
    if (describe_anchors(literal))
        printf("As it is used there, it must match %s.\n", describe_anchors(literal));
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

void print_pattern_report(const struct scorecard *card, int player, const char *pasted)
{
    const struct task *task = &card->task;
    const struct score *score = &card->scores[player];
    if (pattern_literal(card->pattern)->was_in_code)
        print_what_was_taken(pattern_literal(card->pattern));
    say("Graded as a pattern for %s%s, on %s.", whose(player),
        task->player == NOBODY ? ", which fits it best" : "",
        describe_boards_tried(task, card->boards).text);
    if (!score->wrong.found) {
        paint(BOLD, "It is right on every one.\n");
        return;
    }
    paint(ALARM, "It is wrong on %s", number(wrong_for(card, player)).text);
    printf(": %s missed, and %s falsely matched.\n\n", number(score->missed).text,
           number(score->false_matches).text);
    print_diagnosis(card, player);

    show_example(task, &score->wrong);
    const int players = players_with_lines(task->oracle, task->shape, score->wrong.cells);
    say("The pattern %s it, but %s.", includes(players, player) ? "does not match" : "matches",
        truth_for(player, players));

    begin_explain_command(task->shape);
    print_flattening_flags(pattern_flattening(card->pattern));
    print_shell_flag("--player", player_name(player));
    print_shell_flag("--pattern", pasted);
    end_explain_command(task->shape, score->wrong.cells);
}

void print_pattern_json(const struct scorecard *card, int player)
{
    const struct score *score = &card->scores[player];
    printf("{\"boards\":%llu", card->boards);
    print_json_wrong(card->task.shape, wrong_for(card, player), &score->wrong);
    printf(",\"player\":\"%s\",\"missed\":%llu,\"false_matches\":%llu}\n", player_name(player),
           score->missed, score->false_matches);
}
