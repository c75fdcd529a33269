#include "explain/trace.h"

#include "text/paint.h"

enum { INDENT = 10, MOST_SHOWN = 100000 };

struct printer {
    int start, column;
    unsigned long long steps, shown;
};

static bool count_step(void *context, const struct step *step)
{
    (void)step;
    ++*(unsigned long long *)context;
    return true;
}

static bool print_step(void *context, const struct step *step)
{
    struct printer *printer = context;
    if (++printer->shown > MOST_SHOWN)
        return true;
    const struct span item = step->item.length ? step->item : span_of("end");
    const int width = write_escaped(NULL, item) + snprintf(NULL, 0, " @%d;", step->position);
    if (step->start != printer->start) {
        printf("%s  %6d ", printer->start < 0 ? "" : "\n", step->start);
        printer->start = step->start;
        printer->column = INDENT - 1;
    } else {
        printer->column += step->backtracked ? printf(";") : 0;
        if (printer->column + width >= SCREEN_WIDTH)
            printer->column = printf("\n%*s", INDENT - 1, "") - 1;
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

enum outcome print_trace(struct pattern *pattern, const struct subject *subject)
{
    /* A silent run comes first, so that a runaway pattern does not flood the screen. */
    struct printer printer = {.start = -1};
    enum outcome outcome = pattern_trace(pattern, subject, count_step, &printer.steps);
    if (outcome > MATCH)
        return outcome;
    paint(FAINT, "  offset  steps\n");
    outcome = pattern_trace(pattern, subject, print_step, &printer);
    putchar('\n');
    if (printer.steps > MOST_SHOWN)
        printf("  Only the first %s steps are shown.\n", number(MOST_SHOWN).text);
    if (outcome <= MATCH) {
        printf("  %s after %s step%s.\n", outcome == MATCH ? "A match" : "No match",
               number(printer.steps).text, plural(printer.steps));
    }
    return outcome;
}

struct follower {
    const struct subject *subject;
    char *overlay;
    struct step last;
};

/* What a failed path wrote is overwritten by the one that matches. */
static bool follow_step(void *context, const struct step *step)
{
    struct follower *f = context;
    if (!step->backtracked && step->start == f->last.start) {
        for (int i = f->last.position; i < step->position; i++)
            f->overlay[i] = *(span_starts(f->last.item, ".") ? "." : f->subject->text + i);
    }
    f->last = *step;
    return true;
}

enum outcome match_overlay(struct pattern *pattern, const struct subject *subject, char *overlay,
                           const char **last)
{
    int extent[2] = {0, 0};
    const enum outcome outcome = pattern_match(pattern, subject, extent);
    struct follower follower = {subject, overlay, {.start = -1}};
    memcpy(overlay, subject->text, (size_t)subject->length + 1);
    *last = NULL;
    if (outcome == MATCH && pattern_trace(pattern, subject, follow_step, &follower) == MATCH)
        *last = follower.last.item.text;
    else
        memcpy(overlay, subject->text, (size_t)subject->length);
    memset(overlay, ' ', (size_t)extent[0]);
    memset(overlay + extent[1], ' ', (size_t)(subject->length - extent[1]));
    return outcome;
}
