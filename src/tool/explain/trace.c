#include "tool/explain/trace.h"

#include "tool/base/paint.h"

enum { INDENT = 10, MOST_SHOWN = 100000 };

struct printer {
    int start; /* of the attempt whose row is being written, or -1 before the first */
    int column;
    unsigned long long shown;
};

static bool count_step(void *context, const struct match_step *step)
{
    (void)step;
    ++*(unsigned long long *)context;
    return true;
}

static bool print_step(void *context, const struct match_step *step)
{
    struct printer *printer = context;
    if (++printer->shown > MOST_SHOWN)
        return true;
    const struct span item = step->item.length ? step->item : span_of("end");
    const int width = width_of(item) + snprintf(NULL, 0, " @%d;", step->position);
    if (step->start != printer->start) {
        printf("%s  %6d ", printer->start < 0 ? "" : "\n", step->start);
        printer->start = step->start;
        printer->column = INDENT - 1;
    } else {
        if (step->backtracked) {
            putchar(';');
            printer->column++;
        }
        if (printer->column + width >= SCREEN_WIDTH) {
            printf("\n%*s", INDENT - 1, "");
            printer->column = INDENT - 1;
        }
    }
    putchar(' ');
    write_escaped(stdout, item);
    paint(FAINT, "@%d", step->position);
    printer->column += width - 1;
    return true;
}

void print_trace_key(void)
{
    puts("Each row is PCRE2's attempt from one offset: 1@2 tries the item 1 at offset 2,\n"
         "a semicolon is a step back after a failure, and a final | or end is a match.");
}

bool print_trace(struct pattern *pattern, const struct subject *subject)
{
    /* The steps are counted first, so that a runaway pattern does not flood the screen. */
    unsigned long long steps = 0;
    if (pattern_trace(pattern, subject, count_step, &steps) == STOPPED)
        return false;

    struct printer printer = {.start = -1};
    paint(FAINT, "  offset  steps\n");
    const enum outcome outcome = pattern_trace(pattern, subject, print_step, &printer);
    putchar('\n');
    if (steps > MOST_SHOWN)
        printf("  Only the first %s steps are shown.\n", number(MOST_SHOWN).text);
    if (outcome == STOPPED)
        return false;
    printf("  %s after %s step%s.\n", outcome == MATCH ? "A match" : "No match", number(steps).text,
           plural(steps));
    return true;
}
