#include "grade/report.h"

#include "explain/draw.h"
#include "game/notation.h"
#include "text/paint.h"

struct boards_tried describe_boards_tried(const struct task *task, unsigned long long count)
{
    const char *legal = task->legal ? "legal " : "";
    struct boards_tried boards;
    if (is_sampled(task))
        sprintf(boards.text,
                "a sample of %s %sboards: lines on several backgrounds, wrapped runs, near misses, "
                "and crowded and full boards",
                number(count).text, legal);
    else
        sprintf(boards.text, "all %s %sboards", number(count).text, legal);
    return boards;
}

void show_board(ttt_shape shape, const char *heading, const int *cells)
{
    const struct flat flat = flat_of(shape, cells);
    const bool fits_one_line = strlen(heading) + strlen(flat.text) <= 72;
    printf("\n%s is%c%s:\n", heading, fits_one_line ? ' ' : '\n', flat.text);
    draw_board(shape, cells);
}

void show_example(const struct task *task, const struct example *example)
{
    /* A board that is wider than it is high is most likely Connect Four's. */
    const bool may_have_gravity =
        !task->gravity && task->shape.columns > task->shape.rows && task->shape.rows > 3;
    char heading[96];
    sprintf(heading, "The smallest wrong board%s%s%s", is_sampled(task) ? " found" : "",
            example->reachable ? " that a game can reach" : "",
            example->reachable && may_have_gravity ? ", ignoring gravity," : "");
    show_board(task->shape, heading, example->cells);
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

void print_json_wrong(ttt_shape shape, unsigned long long wrong, const struct example *example)
{
    printf(",\"wrong\":%llu,\"example\":", wrong);
    if (example->found)
        printf("\"%s\"", flat_of(shape, example->cells).text);
    else
        printf("null");
}
