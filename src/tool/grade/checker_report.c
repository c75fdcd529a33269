#include "tool/grade/checker_report.h"

#include "tool/base/json.h"
#include "tool/game/draw.h"

#include <ctype.h>

/* The boards that a program was given, or that a file of answers has. */
static unsigned long long boards_of(const struct graded_checker *graded)
{
    return graded->answers.boards + (is_file_of_answers(graded) ? 0 : graded->missing);
}

/* The call for the first board that has both players' marks. NULL if there is no function. */
static const char *typical_call(const struct graded_checker *graded)
{
    const ttt_shape shape = graded->call.shape;
    struct supply all = supply_for(&graded->answers.game);
    while (supply_next(&all) &&
           !(count_holding(shape, all.cells, TTT_X) && count_holding(shape, all.cells, TTT_O)))
        continue;
    return *graded->call.function.text ? spell_call(&graded->call, all.cells) : NULL;
}

/* ---- The reasons ---- */

static void report_unread(struct report *report, const struct graded_checker *graded)
{
    if (graded->answers.boards == 0)
        give_finding(report, "No board with an answer could be read from the file.");
    else if (graded->unreadable)
        give_finding(report, "%s record%s could not be read.", number(graded->unreadable).text,
                     plural(graded->unreadable));
}

static void report_what_file_lacks(struct report *report, const struct graded_checker *graded)
{
    const unsigned long long missing = graded->missing;
    report_unread(report, graded);
    if (!counts_missing(graded))
        give_reason(report,
                    "Every board that the file leaves out is untested, and at this size they "
                    "cannot be counted. --run chooses boards that catch mistakes.");
    else if (missing)
        give_reason(report, "%s of the %s %sboards %s untested: the file %s %s%s.",
                    number(missing).text, number(missing + graded->distinct).text,
                    graded->answers.game.legal ? "legal " : "", missing == 1 ? "is" : "are",
                    graded->unreadable ? "has no answer for" : "leaves",
                    missing == 1 ? "it" : "them", graded->unreadable ? "" : " out");
}

static struct span stderr_end_of(const struct graded_checker *graded)
{
    enum { SHOWN = 400 };
    const struct span kept = {graded->stderr_end, graded->stderr_length};
    return strip_end(span_after(kept, kept.length > SHOWN ? kept.length - SHOWN : 0), "\r\n ");
}

/* All that was kept of stderr, unless that is only the line that report_last_error gives. */
static void print_stderr(const struct graded_checker *graded)
{
    struct span rest = stderr_end_of(graded);
    if (!span_has(rest, '\n'))
        return;
    puts("Its stderr ends:");
    while (rest.length) {
        const struct span line = span_between(rest.text, span_from(rest, "\n").text);
        printf("  | ");
        write_escaped(stdout, line);
        putchar('\n');
        rest = span_after(rest, line.length < rest.length ? line.length + 1 : line.length);
    }
}

static void report_last_error(struct report *report, const struct graded_checker *graded)
{
    const struct span line = last_line(stderr_end_of(graded));
    if (line.length)
        give_reason(report, "Its last line on stderr is: %s", escape(line).text);
}

static void report_out_of_step(struct report *report, const struct graded_checker *graded)
{
    if (*graded->stray.text)
        give_reason(report,
                    "It printed the line %s, which is not one of the codes. Print only the "
                    "answers, and send all else to stderr.",
                    graded->stray.text);
    else if (graded->may_skip_boards)
        give_reason(report,
                    "A board gets another answer when it is given alone, so the checker may print "
                    "nothing for some boards. It must print one line for every board.");
    give_reason(report, "Its answers cannot be matched to boards, so all %s count as missing.",
                number(graded->missing).text);
}

static void report_missing(struct report *report, const struct graded_checker *graded)
{
    give_reason(report, "Answers are missing for %s board%s.", number(graded->missing).text,
                plural(graded->missing));
    show_board(report, graded->answers.game.shape, "The first board with no answer",
               graded->first_missing);
    if (graded->may_be_buffered)
        give_reason(report, "It may have answered more boards than that, if its output is buffered "
                            "and was not flushed.");
}

static void report_findings(struct report *report, const struct graded_checker *graded)
{
    if (*graded->warning.text)
        give_finding(report, "%s", graded->warning.text);
    if (has_misbehaved(graded))
        give_finding(report, "%s", graded->misbehaviour.text);
    if (*graded->advice.text)
        give_reason(report, "%s", graded->advice.text);
}

static void report_misbehaviour(struct report *report, const struct graded_checker *graded)
{
    if (!report->is_json)
        print_stderr(graded);
    report_last_error(report, graded);
    if (graded->is_out_of_step)
        report_out_of_step(report, graded);
    else if (graded->missing && !graded->never_loaded)
        report_missing(report, graded);
}

static void report_example(struct report *report, const struct graded_checker *graded)
{
    const struct answers *a = &graded->answers;
    struct game game = a->game;
    if (is_file_of_answers(graded) &&
        is_sampled(&game)) /* the order in which its discs fell is not known */
        game.gravity = false;
    show_example(report, &game, &a->example);
    give_reason(report, "The checker says %s, but the answer is %s.", a->given.text,
                describe_right_answer(a).text);
    if (graded->alone == DIFFERS_ALONE)
        give_reason(report,
                    "Given that board alone, it says %s. So its answer depends on earlier "
                    "boards, or on chance.",
                    graded->answer_alone.text);
    else if (graded->alone == NO_ANSWER_ALONE)
        give_reason(report, "Given that board alone, it does not print exactly one answer, so ttt "
                            "could not confirm this example.");
    suggest_gravity(report, &game, &a->example);
}

/* The example is a board that a game can reach, if any wrong board is. */
static void report_if_only_illegal(struct report *report, const struct graded_checker *graded)
{
    const struct answers *a = &graded->answers;
    if (a->example.reachable || has_misbehaved(graded))
        return;
    const bool has_all = !is_sampled(&a->game) && !graded->missing;
    give_reason(
        report,
        "It is right on every board that a game can reach%s. To grade only those, give --legal.",
        has_all ? "" : ", of those that were tried");
}

static void report_wrong_answers(struct report *report, const struct graded_checker *graded)
{
    const struct answers *a = &graded->answers;
    if (has_misbehaved(graded))
        start_paragraph(report);
    give_finding(report, "The checker is wrong on %s.", number(a->wrong).text);
    report->indent += 2;
    for (int i = 0; i < graded->causes.count; i++) {
        const struct cause *cause = &graded->causes.list[i];
        give_reason(report, "%s, on %s board%s.", cause->text.text, number(cause->boards).text,
                    plural(cause->boards));
    }
    report->indent -= 2;
    const struct span given = span_of(a->given.text);
    const bool is_exception = span_starts(given, "'raised ") || span_starts(given, "'threw ");
    if (a->mistakes[NO_CODE] > boards_of(graded) / 2 && !is_exception)
        give_reason(report, "If it has codes of its own, name them with --codes.");
    report_if_only_illegal(report, graded);
    report_example(report, graded);
}

/* All but what a file lacks, which in text comes before the count of its boards. */
static void report_faults(struct report *report, const struct graded_checker *graded)
{
    report_findings(report, graded);
    if (has_misbehaved(graded))
        report_misbehaviour(report, graded);
    if (graded->answers.wrong)
        report_wrong_answers(report, graded);
}

/* ---- Text ---- */

static void print_what_file_covers(const struct graded_checker *graded)
{
    const unsigned long long boards = graded->answers.boards;
    const bool has_each_once =
        counts_missing(graded) && !graded->missing && graded->distinct == boards;
    printf("The file answers for %s%s %sboard%s", has_each_once ? "all " : "", number(boards).text,
           graded->answers.game.legal ? "legal " : "", plural(boards));
    if (graded->distinct && graded->distinct < boards)
        printf(", %s of them different", number(graded->distinct).text);
    puts(".");
}

/* Whether a command is only words, and so can stand after a bar as it is. */
static bool is_simple_command(const char *command)
{
    for (const char *c = command; *c; c++) {
        if (!isalnum((unsigned char)*c) && !is_one_of(*c, " ./_-"))
            return false;
    }
    return *trim(span_of(command)).text != '\0';
}

static void print_feeding_command(const struct graded_checker *graded)
{
    char array[ARRAY_SIZE];
    const char *end = write_array(graded->answers.game.shape, graded->first_missing, array);
    printf("\nTo see why:\necho '%.*s' | ", (int)(end - array - 1), array);
    if (is_simple_command(graded->command)) {
        fputs(graded->command, stdout);
    } else {
        fputs("sh -c ", stdout);
        write_shell_word(stdout, graded->command);
    }
    putchar('\n');
}

void print_checker_report(const struct graded_checker *graded)
{
    const struct answers *a = &graded->answers;
    struct report report = {.is_json = false};
    const char *call = typical_call(graded);
    if (call)
        printf("Each call is like %s\n", escape(span_of(call)).text);
    if (is_file_of_answers(graded)) {
        report_what_file_lacks(&report, graded);
        print_what_file_covers(graded);
    } else if (!graded->never_loaded) {
        say("The checker was given %s.", describe_boards_tried(&a->game, boards_of(graded)).text);
    }
    report_faults(&report, graded);

    if (has_passed(graded)) {
        paint(BOLD, "The checker is right on every one.\n");
    } else if (!a->wrong && !has_misbehaved(graded)) {
        puts("None of those answers is wrong, but that does not show that the checker is right.");
    } else if (graded->command && graded->missing &&
               (!graded->is_out_of_step || *graded->stray.text)) {
        print_feeding_command(graded);
    } else if (a->wrong) {
        begin_explain_command(a->game.shape);
        printf(" %s\n", flat_of(a->game.shape, a->example.cells).text);
    }
}

/* ---- JSON ---- */

void print_checker_json(const struct graded_checker *graded)
{
    const struct answers *a = &graded->answers;
    const char *call = typical_call(graded);
    if (call)
        json_string("call", call);
    json_count("boards", boards_of(graded));
    json_wrong_boards(a->game.shape, a->wrong, &a->example);
    if (counts_missing(graded))
        json_count("missing", graded->missing);
    else
        json_null("missing");
    json_list("causes");
    for (int i = 0; i < graded->causes.count; i++) {
        json_object(NULL);
        json_string("text", graded->causes.list[i].text.text);
        json_count("boards", graded->causes.list[i].boards);
        json_end();
    }
    json_end();
    if (has_misbehaved(graded) || *graded->warning.text) {
        json_string("finding",
                    (has_misbehaved(graded) ? graded->misbehaviour : graded->warning).text);
        json_span("stderr", stderr_end_of(graded));
    }

    struct report report = begin_json_reasons(has_passed(graded));
    if (is_file_of_answers(graded))
        report_what_file_lacks(&report, graded);
    report_faults(&report, graded);
    json_end();
}

/* ---- A class ---- */

void print_checker_row(const struct graded_checker *graded, const struct table *table)
{
    const struct answers *a = &graded->answers;
    const bool zero_would_mislead = a->wrong == 0 && has_misbehaved(graded);
    print_cells(table, "", number(boards_of(graded)).text,
                zero_would_mislead ? "-" : number(a->wrong).text,
                counts_missing(graded) ? number(graded->missing).text : "?");
    if (a->wrong)
        printf("failed on %s\n", flat_of(a->game.shape, a->example.cells).text);
    else
        puts(has_passed(graded) ? "passed" : has_failed(graded) ? "failed" : "incomplete");

    struct report under_row = {.indent = 2};
    report_findings(&under_row, graded);
    if (has_misbehaved(graded))
        report_last_error(&under_row, graded);
    if (graded->is_out_of_step)
        report_out_of_step(&under_row, graded);
    else if (graded->alone == DIFFERS_ALONE)
        give_reason(&under_row,
                    "Its answer for that board depends on earlier boards, or on chance.");
    if (is_file_of_answers(graded))
        report_unread(&under_row, graded);
}
