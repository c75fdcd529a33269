#include "tool/grade/report.h"

#include "tool/base/json.h"
#include "tool/base/numbers.h"
#include "tool/game/draw.h"
#include "tool/game/gravity.h"

#include <stdarg.h>

static void give(struct report *report, enum ink ink, const char *format, va_list arguments)
{
    char reason[TTT_FLAT_SIZE + 1024]; /* it may name a board */
    vsnprintf(reason, sizeof reason, format, arguments);
    if (report->is_json)
        json_string(NULL, reason);
    else
        write_paragraph(ink, report->indent, reason);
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
static bool may_lack_gravity(const struct game *game)
{
    return !game->gravity && game->shape.columns > game->shape.rows && game->shape.rows > 3;
}

void show_example(struct report *report, const struct game *game, const struct example *example)
{
    char heading[96];
    sprintf(heading, "The smallest wrong board%s%s%s", is_sampled(game) ? " found" : "",
            example->reachable ? " that a game can reach" : "",
            example->reachable && may_lack_gravity(game) ? ", ignoring gravity," : "");
    show_board(report, game->shape, heading, example->cells);
}

void suggest_gravity(struct report *report, const struct game *game, const struct example *example)
{
    if (may_lack_gravity(game) && has_floating_disc(game->shape, example->cells))
        give_reason(report,
                    "If discs fall in this game, no game reaches that board: add --gravity.");
}

/* ---- Only for text ---- */

struct phrase describe_boards_tried(const struct game *game, unsigned long long count)
{
    const char *legal = game->legal ? "legal " : "";
    if (is_sampled(game) && game->gravity)
        return phrase("a sample of %s positions of games with gravity, played towards lines, near "
                      "misses and full boards",
                      number(count).text);
    if (game->gravity)
        return phrase("all %s positions of games with gravity", number(count).text);
    if (is_sampled(game))
        return phrase("a sample of %s %sboards: lines on several backgrounds, wrapped runs, near "
                      "misses, and crowded and full boards",
                      number(count).text, legal);
    return phrase("all %s %sboards", number(count).text, legal);
}

void begin_explain_command(ttt_shape shape)
{
    printf("\nTo see why:\nttt explain");
    if (!is_classic(shape))
        printf(" --size %dx%d -k %d", shape.rows, shape.columns, shape.k);
}

void print_name_column(const struct table *table, const char *name)
{
    const int used = write_escaped(stdout, span_of(name));
    printf("%*s", larger(table->width - used, 0), "");
}

void print_cells(const struct table *table, const char *player, const char *boards,
                 const char *wrong, const char *missing)
{
    if (table->has_patterns)
        printf("%8s", player);
    printf("%9s%9s", boards, wrong);
    if (table->has_checkers)
        printf("%9s", missing);
    printf("  ");
}

/* ---- Only for JSON ---- */

struct report begin_json_reasons(bool passed)
{
    json_bool("passed", passed);
    json_list("reasons");
    return (struct report){.is_json = true};
}
