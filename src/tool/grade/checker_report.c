#include "tool/grade/checker_report.h"

#include "tool/game/notation.h"
#include "tool/grade/report.h"

#include <ctype.h>

/* The boards that a command was given, or that a file answers for. */
static unsigned long long boards_of(const struct work *work)
{
    return work->was_run ? work->answers.boards + work->missing : work->answers.boards;
}

/* ---- The reasons ---- */

static void report_unread(struct report *report, const struct work *work)
{
    if (work->answers.boards == 0)
        give_finding(report, "No board with an answer could be read from the file.");
    else if (work->unreadable)
        give_finding(report, "%s record%s could not be read.", number(work->unreadable).text,
                     plural(work->unreadable));
}

static void report_what_file_lacks(struct report *report, const struct work *work)
{
    const unsigned long long missing = work->missing;
    report_unread(report, work);
    if (!counts_missing(work))
        give_reason(report,
                    "Every board that the file leaves out is untested, and at this size they "
                    "cannot be counted. --run chooses boards that catch mistakes.");
    else if (missing)
        give_reason(report, "%s of the %s %sboards %s untested: the file %s %s%s.",
                    number(missing).text, number(missing + work->distinct).text,
                    work->answers.task.legal ? "legal " : "", missing == 1 ? "is" : "are",
                    work->unreadable ? "has no answer for" : "leaves", missing == 1 ? "it" : "them",
                    work->unreadable ? "" : " out");
}

static struct span stderr_end_of(const struct work *work)
{
    return strip_end((struct span){work->stderr_end, work->stderr_length}, "\r\n ");
}

/* All that was kept of stderr, unless that is only the line that report_last_error gives. */
static void print_stderr(const struct work *work)
{
    struct span rest = stderr_end_of(work);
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

static void report_last_error(struct report *report, const struct work *work)
{
    struct span line = stderr_end_of(work);
    while (span_has(line, '\n'))
        line = span_after(span_from(line, "\n"), 1);
    if (!line.length)
        return;
    char escaped[sizeof work->stderr_end * ESCAPED_SIZE];
    for (char *end = escaped; line.length; end += strlen(end))
        take_escaped(&line, end);
    give_reason(report, "Its last line on stderr is: %s", escaped);
}

static void report_out_of_step(struct report *report, const struct work *work)
{
    if (*work->stray.text)
        give_reason(report,
                    "It printed the line %s, which is not one of the codes. Print only the "
                    "answers, and send all else to stderr.",
                    work->stray.text);
    else if (work->alone != SAME_ALONE)
        give_reason(report,
                    "A board gets another answer when it is given alone, so the checker may print "
                    "nothing for some boards. It must print one line for every board.");
    give_reason(report, "Its answers cannot be matched to boards, so all %s count as missing.",
                number(work->missing).text);
}

static void report_missing(struct report *report, const struct work *work)
{
    give_reason(report, "Answers are missing for %s board%s.", number(work->missing).text,
                plural(work->missing));
    show_board(report, work->answers.task.shape, "The first board with no answer",
               work->first_missing);
    if (work->may_be_buffered)
        give_reason(report, "It may have answered more boards than that, if its output is buffered "
                            "and was not flushed.");
}

static void report_misbehaviour(struct report *report, const struct work *work)
{
    give_finding(report, "%s", work->misbehaviour);
    if (!report->is_json)
        print_stderr(work);
    report_last_error(report, work);
    if (work->is_out_of_step)
        report_out_of_step(report, work);
    else if (work->missing)
        report_missing(report, work);
}

static void report_example(struct report *report, const struct work *work)
{
    const struct answers *a = &work->answers;
    const int right = ttt_check(a->task.oracle, a->example.cells);
    struct task task = a->task;
    if (!work->was_run && is_sampled(&task)) /* the order in which its discs fell is not known */
        task.gravity = false;
    show_example(report, &task, &a->example);
    give_reason(report, "The checker says %s, but the answer is %s (%s).", a->given.text,
                quote(a->codes.of[verdict_index(right)]).text, ttt_message(right));
    if (work->alone == DIFFERS_ALONE)
        give_reason(report,
                    "Given that board alone, it says %s. So its answer depends on earlier "
                    "boards, or on chance.",
                    work->answer_alone.text);
    else if (work->alone == NO_ANSWER_ALONE)
        give_reason(report, "Given that board alone, it does not print exactly one answer, so ttt "
                            "could not confirm this example.");
    suggest_gravity(report, &task, &a->example);
}

static void report_wrong_answers(struct report *report, const struct work *work)
{
    const struct answers *a = &work->answers;
    if (*work->misbehaviour)
        start_paragraph(report);
    give_finding(report, "The checker is wrong on %s.", number(a->wrong).text);
    report->indent += 2;
    for (enum mistake kind = 0; kind < MISTAKES; kind++) {
        if (a->mistakes[kind])
            give_reason(report, "It %s, on %s board%s.", describe_mistake(kind),
                        number(a->mistakes[kind]).text, plural(a->mistakes[kind]));
    }
    report->indent -= 2;
    if (a->mistakes[NO_CODE] > boards_of(work) / 2)
        give_reason(report, "If it has codes of its own, name them with --codes.");
    if (a->mistakes[NO_CODE] && !work->was_run)
        give_reason(report,
                    "Where a board has several fields beside it, the last is taken as its answer.");
    report_example(report, work);
}

/* All but what a file lacks, which in text comes before the count of its boards. */
static void report_faults(struct report *report, const struct work *work)
{
    if (*work->misbehaviour)
        report_misbehaviour(report, work);
    if (work->answers.wrong)
        report_wrong_answers(report, work);
}

/* ---- Text ---- */

static void print_what_file_covers(const struct work *work)
{
    const unsigned long long boards = work->answers.boards;
    const bool has_each_once = counts_missing(work) && !work->missing && work->distinct == boards;
    printf("The file answers for %s%s %sboard%s", has_each_once ? "all " : "", number(boards).text,
           work->answers.task.legal ? "legal " : "", plural(boards));
    if (work->distinct && work->distinct < boards)
        printf(", %s of them different", number(work->distinct).text);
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

static void print_feeding_command(const struct work *work)
{
    char array[ARRAY_SIZE];
    const char *end = write_array(work->answers.task.shape, work->first_missing, array);
    printf("\nTo see why:\necho '%.*s' | ", (int)(end - array - 1), array);
    if (is_simple_command(work->name)) {
        fputs(work->name, stdout);
    } else {
        fputs("sh -c ", stdout);
        write_shell_word(stdout, work->name);
    }
    putchar('\n');
}

void print_work(const struct work *work)
{
    const struct answers *a = &work->answers;
    struct report report = {.is_json = false};
    if (work->was_run) {
        say("The checker was given %s.", describe_boards_tried(&a->task, boards_of(work)).text);
    } else {
        report_what_file_lacks(&report, work);
        print_what_file_covers(work);
    }
    report_faults(&report, work);

    if (has_passed(work)) {
        paint(BOLD, "The checker is right on every one.\n");
    } else if (!has_failed(work)) {
        puts("None of those answers is wrong, but that does not show that the checker is right.");
    } else if (work->was_run && work->missing && (!work->is_out_of_step || *work->stray.text)) {
        print_feeding_command(work);
    } else if (a->wrong) {
        begin_explain_command(a->task.shape);
        end_explain_command(a->task.shape, a->example.cells);
    }
}

/* ---- JSON ---- */

void print_work_json(const struct work *work)
{
    const struct answers *a = &work->answers;
    begin_json_line(work->name);
    printf(",\"boards\":%llu", boards_of(work));
    print_json_wrong(a->task.shape, a->wrong, &a->example);
    if (counts_missing(work))
        printf(",\"missing\":%llu", work->missing);
    else
        printf(",\"missing\":null");
    if (*work->misbehaviour) {
        print_json_key("finding", span_of(work->misbehaviour));
        print_json_key("stderr", stderr_end_of(work));
    }

    struct report report = begin_json_reasons(has_passed(work));
    if (!work->was_run)
        report_what_file_lacks(&report, work);
    report_faults(&report, work);
    end_json_line();
}

/* ---- A class ---- */

void print_checkers_heading(const struct task *task, int width)
{
    say("Boards that are missing are untested.%s",
        is_sampled(task)
            ? " At this size --run takes a sample, and what a file leaves out cannot be counted."
            : "");
    paint(BOLD, "%-*s%9s%9s%9s  %s\n", width, "checker", "boards", "wrong", "missing", "result");
}

void print_checker_row(const struct work *work, int width)
{
    const struct answers *a = &work->answers;
    const bool zero_would_mislead = a->wrong == 0 && (*work->misbehaviour || a->boards == 0);
    print_name_column(work->name, width);
    printf("%9s%9s%9s  ", number(boards_of(work)).text,
           zero_would_mislead ? "-" : number(a->wrong).text,
           counts_missing(work) ? number(work->missing).text : "?");
    if (a->wrong)
        printf("failed on %s\n", flat_of(a->task.shape, a->example.cells).text);
    else
        puts(has_passed(work) ? "passed" : has_failed(work) ? "failed" : "incomplete");

    struct report under_row = {.indent = 2};
    if (*work->misbehaviour) {
        give_finding(&under_row, "%s", work->misbehaviour);
        report_last_error(&under_row, work);
    }
    if (work->is_out_of_step)
        report_out_of_step(&under_row, work);
    else if (work->alone == DIFFERS_ALONE)
        give_reason(&under_row,
                    "Its answer for that board depends on earlier boards, or on chance.");
    if (!work->was_run)
        report_unread(&under_row, work);
}
