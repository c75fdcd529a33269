#include "tool/grade/checker_report.h"

#include "tool/base/json.h"
#include "tool/game/draw.h"

#include <ctype.h>

/* The boards that a program was given, or that a file of answers has. */
static unsigned long long boards_of(const struct graded_checker *graded)
{
    return graded->answers.boards + (is_file_of_answers(graded) ? 0 : graded->missing);
}

/* The call for the first board that has both players' marks. */
static const char *typical_call(const struct graded_checker *graded)
{
    const ttt_shape shape = graded->call.shape;
    struct supply all = supply_for(&graded->answers.game);
    while (supply_next(&all) &&
           !(count_holding(shape, all.cells, TTT_X) && count_holding(shape, all.cells, TTT_O)))
        continue;
    return spell_call(&graded->call, all.cells);
}

static const char *subject_of(const struct graded_checker *graded)
{
    return is_function(graded) ? graded->call.function.text : "The checker";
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
                    "cannot be counted.");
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
    const struct span kept = {graded->errors.text, graded->errors.length};
    return strip_end(span_after(kept, kept.length > SHOWN ? kept.length - SHOWN : 0), "\r\n ");
}

static void print_stderr(const struct graded_checker *graded)
{
    struct span rest = stderr_end_of(graded);
    puts(graded->command ? "Its stderr ends:" : "Its output ends:");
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
        give_reason(report, "Its last line %s is: %s", graded->command ? "on stderr" : "of output",
                    escape(line).text);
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
    if (report->format == AS_CSV)
        return;
    const ttt_shape shape = graded->answers.game.shape;
    start_paragraph(report);
    if (!is_function(graded))
        give_reason(report, "The first board with no answer is %s.",
                    flat_of(shape, graded->first_missing).text);
    show_board(report, shape, graded->first_missing);
    if (is_function(graded))
        give_call(report, spell_call(&graded->call, graded->first_missing),
                  phrase("is the first call that gave no answer."));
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
    give_advice(report, graded->advice.text);
}

static void report_misbehaviour(struct report *report, const struct graded_checker *graded)
{
    if (report->format == AS_TEXT && span_has(stderr_end_of(graded), '\n'))
        print_stderr(graded);
    else
        report_last_error(report, graded);
    if (graded->is_out_of_step)
        report_out_of_step(report, graded);
    else if (graded->missing && !graded->never_loaded)
        report_missing(report, graded);
}

/* "returns 1", or what an adapter says after its "!". */
static struct phrase describe_answer(const struct graded_checker *graded, const char *answer)
{
    if (!is_function(graded))
        return phrase("says '%s'", answer);
    return *answer == '!' ? phrase("%s", answer + 1) : phrase("returns %s", answer);
}

static void report_failing_call(struct report *report, const struct graded_checker *graded,
                                const struct cause *cause)
{
    const struct answers *a = &graded->answers;
    const int *cells = cause->example.cells;
    const struct phrase does = describe_answer(graded, cause->answer.text);
    if (!is_function(graded)) {
        give_reason(report, "For %s it %s, but the answer is %s.",
                    flat_of(a->game.shape, cells).text, does.text,
                    describe_right_answer(a, cells).text);
        return;
    }
    const struct span code = a->codes.of[verdict_index(ttt_check(a->game.oracle, cells))];
    const struct phrase right = spell_code(&graded->call, code);
    give_call(report, spell_call(&graded->call, cells),
              *cause->answer.text == '!'
                  ? phrase("should return %s, but %s", right.text, does.text)
                  : phrase("%s, and should return %s.", does.text, right.text));
}

static void report_cause(struct report *report, const struct graded_checker *graded,
                         const struct cause *cause)
{
    start_paragraph(report);
    give_reason(report, "%s, on %s board%s.", cause->text.text, number(cause->boards).text,
                plural(cause->boards));
    if (report->format == AS_CSV)
        return;
    show_board(report, graded->answers.game.shape, cause->example.cells);
    report_failing_call(report, graded, cause);
    if (cause->differs_alone)
        give_reason(report,
                    "Given that board alone, it %s. So its answer depends on earlier boards, or on "
                    "chance.",
                    describe_answer(graded, cause->answer_alone.text).text);
}

/* What may be the fault of the flags, and not of the checker. */
static void report_doubts(struct report *report, const struct graded_checker *graded)
{
    const struct answers *a = &graded->answers;
    if (graded->causes.may_have_own_codes)
        give_advice(report, "If it has codes of its own, name them with --codes.");
    suggest_gravity(report, &a->game, &a->example);

    /* The example is a board that a game can reach, if any wrong board is. */
    if (!a->example.reachable && !has_misbehaved(graded))
        give_reason(report, "It is right on every board that a game can reach%s.%s",
                    is_sampled(&a->game) || graded->missing ? ", of those that were tried" : "",
                    report->is_for_learner ? "" : " To grade only those, give --legal.");
}

static void report_wrong_answers(struct report *report, const struct graded_checker *graded)
{
    if (has_misbehaved(graded))
        start_paragraph(report);
    give_finding(report, "%s is wrong on %s.", subject_of(graded),
                 number(graded->answers.wrong).text);
    report_doubts(report, graded);
    for (int i = 0; i < graded->causes.count; i++)
        report_cause(report, graded, &graded->causes.list[i]);
}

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
    const int *cells = graded->missing ? graded->first_missing : graded->answers.example.cells;
    const char *end = write_array(graded->answers.game.shape, cells, array);
    printf("\nTo see why:\necho '%.*s' | ", (int)(end - array - 1), array);
    if (is_simple_command(graded->command)) {
        fputs(graded->command, stdout);
    } else {
        fputs("sh -c ", stdout);
        write_shell_word(stdout, graded->command);
    }
    putchar('\n');
}

void print_checker_report(struct report *report, const struct graded_checker *graded)
{
    const struct answers *a = &graded->answers;
    if (is_function(graded))
        printf("The call has this form: %s\n", escape(span_of(typical_call(graded))).text);
    if (is_file_of_answers(graded)) {
        report_what_file_lacks(report, graded);
        print_what_file_covers(graded);
    } else if (!graded->never_loaded) {
        say("%s%s was graded on %s.", is_function(graded) ? "Your function " : "",
            subject_of(graded), describe_boards_tried(&a->game, boards_of(graded)).text);
    }
    report_faults(report, graded);

    if (has_passed(graded))
        paint(BOLD, "%s is right on every one.\n", subject_of(graded));
    else if (!a->wrong && !has_misbehaved(graded))
        puts("None of its answers is wrong, but that does not show that it is right.");
    else if (graded->command && (a->wrong || graded->missing) &&
             (!graded->is_out_of_step || *graded->stray.text))
        print_feeding_command(graded);
}

/* For JSON and CSV. */
static void report_all(struct report *report, const struct graded_checker *graded)
{
    if (is_file_of_answers(graded))
        report_what_file_lacks(report, graded);
    report_faults(report, graded);
}

void print_checker_csv(const char *name, const struct graded_checker *graded)
{
    const struct answers *a = &graded->answers;
    const struct grades grades = {has_passed(graded), (long long)(a->boards + graded->missing),
                                  (long long)(a->boards - a->wrong), (long long)a->wrong,
                                  counts_missing(graded) ? (long long)graded->missing : NO_COUNT};
    struct report report = begin_csv_row(name, grades);
    report_all(&report, graded);
    end_csv_row();
}

/* ---- JSON ---- */

void print_checker_json(const struct graded_checker *graded)
{
    const struct answers *a = &graded->answers;
    if (is_function(graded))
        json_string("call", typical_call(graded));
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
        json_string("example", flat_of(a->game.shape, graded->causes.list[i].example.cells).text);
        json_end();
    }
    json_end();
    if (has_misbehaved(graded) || *graded->warning.text) {
        json_string("finding",
                    (has_misbehaved(graded) ? graded->misbehaviour : graded->warning).text);
        json_span("stderr", stderr_end_of(graded));
    }

    struct report report = begin_json_reasons(has_passed(graded));
    report_all(&report, graded);
    json_end();
}

/* ---- A class ---- */

static bool differs_alone(const struct causes *causes)
{
    for (int i = 0; i < causes->count; i++) {
        if (causes->list[i].differs_alone)
            return true;
    }
    return false;
}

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
    if (differs_alone(&graded->causes))
        give_reason(&under_row, "Its answer for a board depends on earlier boards, or on chance.");
    if (a->wrong)
        report_doubts(&under_row, graded);
    if (is_file_of_answers(graded))
        report_unread(&under_row, graded);
}
