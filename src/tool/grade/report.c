#include "tool/grade/report.h"

#include "tool/base/json.h"
#include "tool/base/numbers.h"
#include "tool/game/draw.h"
#include "tool/game/gravity.h"
#include "tool/grade/call.h"

#include <stdarg.h>

/*
 * Text between the quotes of a field. A spreadsheet takes one that starts with = + - or @ for a
 * formula, unless it has an apostrophe first. Some spreadsheets start a field at each semicolon.
 */
static void write_csv_text(struct span text)
{
    for (bool is_at_start = true; text.length;) {
        char escaped[ESCAPED_SIZE];
        take_escaped(&text, escaped);
        if (is_at_start && is_one_of(*escaped, "=+-@"))
            putchar('\'');
        fputs(*escaped == '"' ? "\"\"" : escaped, stdout);
        is_at_start = *escaped == ';' || (is_at_start && is_one_of(*escaped, " \""));
    }
}

static void give(struct report *report, enum ink ink, const char *format, va_list arguments)
{
    char reason[TTT_FLAT_SIZE + 2 * sizeof(struct phrase)]; /* it may name a board */
    vsnprintf(reason, sizeof reason, format, arguments);
    if (report->format == AS_JSON) {
        json_string(NULL, reason);
    } else if (report->format == AS_CSV) {
        fputs(report->has_reason ? " " : "", stdout);
        write_csv_text(span_of(reason));
    } else {
        write_paragraph(ink, report->indent, reason);
    }
    report->has_reason = true;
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

void give_advice(struct report *report, const char *advice)
{
    if (*advice && !report->is_for_learner)
        give_reason(report, "%s", advice);
}

void give_call(struct report *report, const char *call, struct phrase outcome)
{
    static char reason[ARGUMENT_SIZE + 4 * sizeof outcome];
    snprintf(reason, sizeof reason, "%s %s", call, outcome.text);
    if (report->format == AS_JSON)
        json_string(NULL, reason);
    else
        puts(reason);
}

void start_paragraph(const struct report *report)
{
    if (report->format == AS_TEXT)
        putchar('\n');
}

void show_board(const struct report *report, ttt_shape shape, const int *cells)
{
    if (report->format == AS_TEXT)
        draw_board(shape, cells);
}

/* A board that is wider than it is high is most likely Connect Four's. */
bool may_lack_gravity(const struct game *game)
{
    return !game->gravity && game->shape.columns > game->shape.rows && game->shape.rows > 3;
}

void suggest_gravity(struct report *report, const struct game *game, const struct example *example)
{
    if (may_lack_gravity(game) && has_floating_disc(game->shape, example->cells))
        give_advice(report, "The smallest wrong board has a disc that floats. If discs fall in "
                            "this game, add --gravity.");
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

void print_name_column(const struct table *table, const char *name)
{
    const int used = width_of(span_of(name));
    write_escaped(stdout, span_of(name));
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
    return (struct report){.format = AS_JSON};
}

/* ---- Only for a gradebook ---- */

struct report begin_csv_row(const char *name, struct grades grades)
{
    putchar('"');
    write_csv_text(span_of(name));
    printf("\",%s,", grades.passed ? "true" : "false");
    const long long counts[] = {grades.boards, grades.right, grades.wrong, grades.missing};
    for (int i = 0; i < 4; i++)
        printf(counts[i] == NO_COUNT ? "," : "%lld,", counts[i]);
    putchar('"');
    return (struct report){.format = AS_CSV};
}

void end_csv_row(void)
{
    puts("\"");
}
