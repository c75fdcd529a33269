#include "grade/checker_report.h"

#include "game/notation.h"
#include "grade/report.h"
#include "text/paint.h"

/* The boards that a file leaves out can be counted only where every board can be listed. */
static bool counts_missing(const struct work *work)
{
    return work->was_run || !is_sampled(&work->answers.task);
}

/* The boards that a command was given, or that a file answers for. */
static unsigned long long boards_of(const struct work *work)
{
    return work->was_run ? work->answers.boards + work->missing : work->answers.boards;
}

static void print_what_file_covers(const struct work *work)
{
    const unsigned long long boards = work->answers.boards;
    const unsigned long long missing = work->missing;
    const char *legal = work->answers.task.legal ? "legal " : "";
    if (!counts_missing(work))
        say("Every board that the file leaves out is untested, and at this size they cannot be "
            "counted. --run chooses boards that catch mistakes.");
    else if (missing)
        say("%s of the %s %sboards %s untested: the file leaves %s out.", number(missing).text,
            number(missing + work->distinct).text, legal, missing == 1 ? "is" : "are",
            missing == 1 ? "it" : "them");

    const bool has_each_once = counts_missing(work) && !missing && work->distinct == boards;
    printf("The file answers for %s%s %sboard%s", has_each_once ? "all " : "", number(boards).text,
           legal, plural(boards));
    if (work->distinct && work->distinct < boards)
        printf(", %s of them different", number(work->distinct).text);
    puts(".");
}

static void print_stderr(const struct work *work)
{
    struct span rest = strip_end((struct span){work->stderr_end, work->stderr_length}, "\r\n ");
    if (rest.length)
        puts("Its stderr ends:");
    while (rest.length) {
        const char *end = memchr(rest.text, '\n', rest.length);
        const struct span line = end ? span_between(rest.text, end) : rest;
        printf("  | ");
        write_escaped(stdout, line);
        putchar('\n');
        rest = span_after(rest, end ? line.length + 1 : line.length);
    }
}

void print_work(const struct work *work)
{
    const struct answers *a = &work->answers;
    const ttt_shape shape = a->task.shape;
    const bool has_unanswered = work->was_run && work->missing;
    if (work->was_run)
        say("The checker was given %s.", describe_boards_tried(&a->task, boards_of(work)).text);
    else
        print_what_file_covers(work);
    if (*work->misbehaviour) {
        paint(ALARM, "%s\n", work->misbehaviour);
        print_stderr(work);
    }
    if (has_unanswered) {
        printf("Answers are missing for %s of them.\n", number(work->missing).text);
        show_board(shape, "The first with no answer", work->first_missing);
        say("If its output is buffered, it may have got further than that.");
    }
    if (a->wrong) {
        const int right = ttt_check(a->task.oracle, a->example.cells);
        paint(ALARM, "%sThe checker is wrong on %s:\n", has_unanswered ? "\n" : "",
              number(a->wrong).text);
        print_mistakes(a);
        show_example(&a->task, &a->example);
        say("The checker says %s, but the answer is %s (%s).", a->given.text,
            quote(a->codes.of[verdict_index(right)]).text, ttt_message(right));
    } else if (!*work->misbehaviour && !work->unreadable && counts_missing(work) &&
               !work->missing) {
        paint(BOLD, "The checker is right on every one.\n");
    } else if (!work->was_run) {
        puts("None of those answers is wrong, but that does not show that the checker is right.");
    }
    if (a->wrong || has_unanswered) {
        begin_explain_command(shape);
        end_explain_command(shape, a->wrong ? a->example.cells : work->first_missing);
    }
}

void print_work_json(const struct work *work)
{
    const struct answers *a = &work->answers;
    printf("{\"name\":\"");
    print_json_text(span_of(work->name));
    printf("\",\"boards\":%llu", boards_of(work));
    print_json_wrong(a->task.shape, a->wrong, &a->example);
    if (counts_missing(work))
        printf(",\"missing\":%llu", work->missing);
    else
        printf(",\"missing\":null");
    if (*work->misbehaviour)
        printf(",\"finding\":\"%s\"", work->misbehaviour);
    puts("}");
}

void print_class_heading(const struct task *task, int width)
{
    say("Boards that are missing are untested.%s",
        is_sampled(task)
            ? " At this size --run takes a sample, and what a file leaves out cannot be counted."
            : "");
    paint(BOLD, "%-*s%9s%9s%9s  %s\n", width, "checker", "boards", "wrong", "missing",
          "smallest wrong board");
}

void print_class_row(const struct work *work, int width)
{
    const struct answers *a = &work->answers;
    printf("%*s", width - write_escaped(stdout, span_of(work->name)), "");
    printf("%9s%9s%9s", number(boards_of(work)).text, number(a->wrong).text,
           counts_missing(work) ? number(work->missing).text : "?");
    if (a->wrong)
        printf("  %s", flat_of(a->task.shape, a->example.cells).text);
    putchar('\n');
    if (*work->misbehaviour)
        paint(ALARM, "  %s\n", work->misbehaviour);
    if (work->unreadable)
        paint(ALARM, "  %s record%s could not be read.\n", number(work->unreadable).text,
              plural(work->unreadable));
}
