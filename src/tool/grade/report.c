#include "tool/grade/report.h"

#include "tool/base/numbers.h"
#include "tool/explain/draw.h"
#include "tool/game/notation.h"

#include <stdarg.h>

static void give(struct report *report, enum ink ink, const char *format, va_list arguments)
{
    char reason[TTT_FLAT_SIZE + 1024]; /* it may name a board */
    vsnprintf(reason, sizeof reason, format, arguments);
    if (report->is_json) {
        printf("%s\"", report->reasons > 0 ? "," : "");
        print_json_text(span_of(reason));
        putchar('"');
    } else {
        write_paragraph(ink, report->indent, reason);
    }
    report->reasons++;
}

void give_reason(struct report *report, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    give(report, PLAIN, format, arguments);
    va_end(arguments);
}

void give_finding(struct report *report, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    give(report, ALARM, format, arguments);
    va_end(arguments);
}

void start_paragraph(const struct report *report)
{
    if (!report->is_json)
        putchar('\n');
}

void show_board(struct report *report, ttt_shape shape, const char *heading, const int *cells)
{
    start_paragraph(report);
    give_reason(report, "%s is %s.", heading, flat_of(shape, cells).text);
    if (!report->is_json)
        draw_board(shape, cells);
}

/* A board that is wider than it is high is most likely Connect Four's. */
static bool may_lack_gravity(const struct task *task)
{
    return !task->gravity && task->shape.columns > task->shape.rows && task->shape.rows > 3;
}

void show_example(struct report *report, const struct task *task, const struct example *example)
{
    char heading[96];
    sprintf(heading, "The smallest wrong board%s%s%s", is_sampled(task) ? " found" : "",
            example->reachable ? " that a game can reach" : "",
            example->reachable && may_lack_gravity(task) ? ", ignoring gravity," : "");
    show_board(report, task->shape, heading, example->cells);
}

void suggest_gravity(struct report *report, const struct task *task, const struct example *example)
{
    if (may_lack_gravity(task) && has_floating_disc(task->shape, example->cells))
        give_reason(report,
                    "If discs fall in this game, no game reaches that board: add --gravity.");
}

/* ---- Only for text ---- */

struct boards_tried describe_boards_tried(const struct task *task, unsigned long long count)
{
    const char *legal = task->legal ? "legal " : "";
    struct boards_tried boards;
    if (is_sampled(task) && task->gravity)
        sprintf(boards.text,
                "a sample of %s positions of games with gravity, played towards lines, near misses "
                "and full boards",
                number(count).text);
    else if (task->gravity)
        sprintf(boards.text, "all %s positions of games with gravity", number(count).text);
    else if (is_sampled(task))
        sprintf(boards.text,
                "a sample of %s %sboards: lines on several backgrounds, wrapped runs, near misses, "
                "and crowded and full boards",
                number(count).text, legal);
    else
        sprintf(boards.text, "all %s %sboards", number(count).text, legal);
    return boards;
}

void begin_explain_command(ttt_shape shape)
{
    printf("\nTo see why:\nttt explain");
    if (!is_classic(shape))
        printf(" --size %dx%d -k %d", shape.rows, shape.columns, shape.k);
}

void end_explain_command(ttt_shape shape, const int *cells)
{
    printf(" %s\n", flat_of(shape, cells).text);
}

void print_name_column(const char *name, int width)
{
    const int used = write_escaped(stdout, span_of(name));
    printf("%*s", larger(width - used, 0), "");
}

/* ---- Only for JSON ---- */

void begin_json_line(const char *name)
{
    printf("{\"name\":\"");
    print_json_text(span_of(name));
    putchar('"');
}

void print_json_key(const char *key, struct span text)
{
    printf(",\"%s\":\"", key);
    print_json_text(text);
    putchar('"');
}

void print_json_wrong(ttt_shape shape, unsigned long long wrong, const struct example *example)
{
    printf(",\"wrong\":%llu,\"example\":", wrong);
    if (example->found)
        printf("\"%s\"", flat_of(shape, example->cells).text);
    else
        printf("null");
}

struct report begin_json_reasons(bool passed)
{
    printf(",\"passed\":%s,\"reasons\":[", passed ? "true" : "false");
    return (struct report){.is_json = true};
}

void end_json_line(void)
{
    puts("]}");
}
