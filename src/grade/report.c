#include "grade/report.h"

#include "explain/draw.h"
#include "grade/diagnosis.h"
#include "text/paint.h"

static void draw_cells(ttt_shape shape, const char *heading, const int *cells)
{
    struct subject subject;
    make_subject(&subject, shape, REFERENCE_FLATTENING, cells);
    printf("\n%s is%c%s:\n", heading, (size_t)subject.length + strlen(heading) > 72 ? '\n' : ' ',
           subject.text);
    draw_board(&subject, cells, NULL, false);
}

/* A board that is wider than it is high is most likely Connect Four's. */
static void draw_example(const struct task *task, const struct example *example)
{
    char heading[96];
    const bool may_have_gravity = task->shape.columns > task->shape.rows && task->shape.rows > 3;
    sprintf(heading, "The smallest wrong board%s%s%s", is_sampled(task) ? " found" : "",
            example->reachable ? " that a game can reach" : "",
            example->reachable && may_have_gravity ? ", ignoring gravity," : "");
    draw_cells(task->shape, heading, example->cells);
}

/* The pattern's flags, if there is one, go between these two. */
static void begin_command(ttt_shape shape)
{
    printf("\nTo see why:\nttt explain");
    if (!is_classic(shape))
        printf(" --size %dx%d -k %d", shape.rows, shape.columns, shape.k);
}

static void end_command(ttt_shape shape, const int *cells)
{
    printf(" %s\n", flat_of(shape, cells).text);
}

static void print_json_counts(ttt_shape shape, unsigned long long boards, unsigned long long wrong,
                              const struct example *example)
{
    printf("\"boards\":%llu,\"wrong\":%llu,\"example\":", boards, wrong);
    if (example->found)
        printf("\"%s\"", flat_of(shape, example->cells).text);
    else
        printf("null");
}

static void print_boards(const struct task *task, unsigned long long count, char *text)
{
    sprintf(text, "%s %s %sboards%s", is_sampled(task) ? "a sample of" : "all", number(count).text,
            task->legal ? "legal " : "",
            is_sampled(task)
                ? ": lines on several backgrounds, wrapped runs, near misses and crowded boards"
                : "");
}

/* ---- A pattern ---- */

static void print_pattern_command(const struct grade *grade, int player, const char *pasted)
{
    const struct flattening f = pattern_flattening(grade->pattern);
    begin_command(grade->task.shape);
    if (memcmp(f.marks, "012", 3) != 0)
        print_shell_flag("--marks",
                         (char[]){f.marks[TTT_X], ',', f.marks[TTT_O], ',', f.marks[TTT_EMPTY], 0});
    if (f.separator != '-')
        print_shell_flag("--separator", f.separator == '\n' ? "\\n"
                                        : f.separator       ? (char[]){f.separator, 0}
                                                            : "none");
    print_shell_flag("--player", player_name(player));
    print_shell_flag("--pattern", pasted);
    end_command(grade->task.shape, grade->scores[player].wrong.cells);
}

void print_grade(const struct grade *grade, int player, const char *pasted)
{
    const struct task *task = &grade->task;
    const struct score *score = &grade->scores[player];
    char boards[200];
    print_boards(task, grade->boards, boards);
    print_taken(grade->pattern);
    say("Graded as a pattern for %s%s, on %s.", whose(player),
        task->player ? "" : ", which fits it best", boards);
    if (!score->wrong.found) {
        paint(BOLD, "It is right on every one.\n");
        return;
    }
    paint(ALARM, "It is wrong on %s", number(wrong_for(grade, player)).text);
    printf(": %s missed, and %s falsely matched.\n\n", number(score->missed).text,
           number(score->false_matches).text);
    print_faults(grade, player);
    draw_example(task, &score->wrong);
    const int players = players_with_lines(task->oracle, task->shape, score->wrong.cells);
    say("The pattern %s it, but %s.", players & player ? "does not match" : "matches",
        truth_for(player, players));
    print_pattern_command(grade, player, pasted);
}

void print_grade_json(const struct grade *grade, int player)
{
    const struct score *score = &grade->scores[player];
    putchar('{');
    print_json_counts(grade->task.shape, grade->boards, wrong_for(grade, player), &score->wrong);
    printf(",\"player\":\"%s\",\"missed\":%llu,\"false_matches\":%llu}\n", player_name(player),
           score->missed, score->false_matches);
}

/* ---- A checker ---- */

bool is_faulty(const struct work *work)
{
    return work->answers.wrong || *work->answers.finding;
}

static bool counts_missing(const struct work *work)
{
    return work->was_run || !is_sampled(&work->answers.task);
}

static unsigned long long boards_of(const struct work *work)
{
    return work->answers.boards + (work->was_run ? work->answers.missing : 0);
}

static void print_coverage(const struct work *work)
{
    const struct answers *a = &work->answers;
    const char *legal = a->task.legal ? "legal " : "";
    char boards[200];
    if (work->was_run) {
        print_boards(&a->task, boards_of(work), boards);
        say("The checker was given %s.", boards);
        return;
    }
    if (!counts_missing(work))
        say("Every board that the file leaves out is untested, and at this size they cannot be "
            "counted. --run chooses boards that catch mistakes.");
    else if (a->missing)
        say("%s of the %s %sboards %s untested: the file leaves %s out.", number(a->missing).text,
            number(a->missing + work->distinct).text, legal, a->missing == 1 ? "is" : "are",
            a->missing == 1 ? "it" : "them");
    printf("The file answers for %s%s %sboard%s",
           counts_missing(work) && !a->missing && work->distinct == a->boards ? "all " : "",
           number(a->boards).text, legal, plural(a->boards));
    if (work->distinct && work->distinct < a->boards)
        printf(", %s of them different", number(work->distinct).text);
    puts(".");
}

static void print_errors(const struct answers *a)
{
    struct span rest = strip_end((struct span){a->errors, a->error_length}, "\r\n ");
    if (rest.length)
        puts("Its stderr ends:");
    while (rest.length) {
        const char *end = memchr(rest.text, '\n', rest.length);
        const struct span line = end ? span_between(rest.text, end) : rest;
        printf("  | ");
        write_escaped(stdout, line);
        putchar('\n');
        rest = span_after(rest, line.length + (end != NULL));
    }
}

void print_work(const struct work *work)
{
    const struct answers *a = &work->answers;
    const ttt_shape shape = a->task.shape;
    const bool has_unanswered = work->was_run && a->missing;
    print_coverage(work);
    if (*a->finding) {
        paint(ALARM, "%s\n", a->finding);
        print_errors(a);
    }
    if (has_unanswered) {
        printf("Answers are missing for %s of them.\n", number(a->missing).text);
        draw_cells(shape, "The first with no answer", a->first_missing);
        say("If its output is buffered, it may have got further than that.");
    }
    if (a->wrong) {
        const int right = ttt_check(a->task.oracle, a->example.cells);
        paint(ALARM, "%sThe checker is wrong on %s:\n", has_unanswered ? "\n" : "",
              number(a->wrong).text);
        print_mistakes(a);
        draw_example(&a->task, &a->example);
        say("The checker says %s, but the answer is %s (%s).", a->given.text,
            quote(a->codes.of[right + 1]).text, ttt_message(right));
    } else if (!*a->finding && !work->unreadable && counts_missing(work) && !a->missing) {
        paint(BOLD, "The checker is right on every one.\n");
    } else if (!work->was_run) {
        puts("None of those answers is wrong, but that does not show that the checker is right.");
    }
    if (a->wrong || has_unanswered) {
        begin_command(shape);
        end_command(shape, a->wrong ? a->example.cells : a->first_missing);
    }
}

void print_work_json(const struct work *work)
{
    const struct answers *a = &work->answers;
    printf("{\"name\":\"");
    print_json_text(span_of(work->name));
    printf("\",");
    print_json_counts(a->task.shape, boards_of(work), a->wrong, &a->example);
    if (counts_missing(work))
        printf(",\"missing\":%llu", a->missing);
    else
        printf(",\"missing\":null");
    if (*a->finding)
        printf(",\"finding\":\"%s\"", a->finding);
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
           counts_missing(work) ? number(a->missing).text : "?");
    if (a->wrong)
        printf("  %s", flat_of(a->task.shape, a->example.cells).text);
    putchar('\n');
    if (*a->finding)
        paint(ALARM, "  %s\n", a->finding);
    if (work->unreadable)
        paint(ALARM, "  %s record%s could not be read.\n", number(work->unreadable).text,
              plural(work->unreadable));
}
