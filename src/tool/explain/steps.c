#include "tool/explain/steps.h"

#include "tool/base/numbers.h"
#include "tool/base/terminal.h"
#include "tool/explain/overlay.h"
#include "tool/game/line.h"
#include "tool/pattern/parts.h"

/* ---- --steps ---- */

/* A longer string leaves no room beside it for what stopped an attempt. */
enum { LONGEST_PICTURE = 47 };

/* How far one alternative got from each offset. */
struct slide {
    const struct subject *subject;
    struct span alternative;
    struct attempt {
        bool tried, matched;
        struct match_step furthest; /* outside any look-around, whose own steps prove nothing */
        struct match_step back_reference; /* the last back-reference before that */
        int stop;                         /* the offset of the character that stopped it */
    } attempts[TTT_FLAT_SIZE];
    char stencil[TTT_FLAT_SIZE];
    int stencil_length;
    bool has_groups;
};

/*
 * Steps in other alternatives are made to fail. So is every match, so that PCRE2 goes on to try
 * the offsets after it.
 */
static bool note_step(void *context, const struct match_step *step)
{
    struct slide *slide = context;
    if (step->item.text < slide->alternative.text || step->item.text > span_end(slide->alternative))
        return false;
    struct attempt *attempt = &slide->attempts[step->start];
    const bool at_end = step->item.text == span_end(slide->alternative);
    const bool goes_further =
        step->position >= attempt->furthest.position &&
        !(slide->has_groups && is_in_look_around(slide->alternative, step->item.text));
    if (!attempt->matched && (at_end || goes_further))
        *attempt =
            (struct attempt){.tried = true,
                             .matched = at_end,
                             .furthest = *step,
                             .back_reference = step->held.text ? *step : attempt->back_reference,
                             .stop = step->position};
    return !at_end;
}

/* Fills in the attempts. False if the pattern was stopped. */
static bool slide_along(struct slide *slide, struct pattern *pattern)
{
    slide->has_groups = span_has(slide->alternative, '(');
    slide->stencil_length = make_stencil(slide->alternative, slide->stencil);
    if (pattern_trace(pattern, slide->subject, note_step, slide) == STOPPED)
        return false;
    for (int start = 0; start <= slide->subject->length; start++) {
        struct attempt *attempt = &slide->attempts[start];
        if (attempt->tried && !attempt->matched)
            attempt->stop = pattern_reach(pattern, slide->subject, &attempt->furthest);
    }
    return true;
}

/* The offset of the first separator that one of the stencil's marks lands on, or -1. */
static int blocked_at(const struct slide *slide, int start)
{
    for (int i = 0; i < slide->stencil_length; i++) {
        if (slide->stencil[i] != '.' && is_separator_at(slide->subject, start + i) &&
            slide->stencil[i] != slide->subject->flattening.separator)
            return start + i;
    }
    return -1;
}

/* An item such as ^ or (?=...), which tests a place and takes no character. */
static bool is_assertion(struct span item)
{
    if (!item.length)
        return false;
    const struct span first = take_part(&item).text;
    return span_starts(first, "(?") || span_is_listed(first, "^ $ \\b \\B \\A \\z \\Z");
}

/* The stencil under the string or, if there is none, as much of the string as was matched. */
static void draw_attempt(const struct slide *slide, int start)
{
    const struct subject *subject = slide->subject;
    const bool has_stencil = slide->stencil_length > 0;
    const int length = has_stencil ? slide->stencil_length : slide->attempts[start].stop - start;
    printf("%*s", start, "");
    write_columns(has_stencil ? slide->stencil : subject->text + start, length);
    printf("%*s", subject->length - start - length + 2, "");
}

static void print_what_stopped(const struct slide *slide, int start)
{
    const struct subject *subject = slide->subject;
    const struct attempt *attempt = &slide->attempts[start];
    const struct span item = attempt->furthest.item;
    const int stop = attempt->stop;
    const char *separator = subject->flattening.separator == '-' ? "dash" : "separator";

    if (attempt->matched) {
        paint(BOLD, "nothing: a match");
    } else if (is_assertion(item)) {
        printf("%s at %d", *item.text == '(' ? "the look-around" : quote(item).text, stop);
    } else if (stop == subject->length) {
        printf("the end");
    } else if (is_separator_at(subject, stop)) {
        paint(ALARM, "the %s at %d", separator, stop);
    } else {
        printf("%s at %d", quote((struct span){subject->text + stop, 1}).text, stop);
        const int blocked = blocked_at(slide, start);
        if (blocked >= 0)
            paint(FAINT, "; %s at %d", separator, blocked);
    }
}

/* Says what a back-reference holds. Of the item \1{2} it names only the \1. */
static void print_back_reference(const struct match_step *step)
{
    struct span rest = step->item;
    const struct span name = take_part(&rest).text;
    printf("; %.*s holds %s", (int)name.length, name.text, quote(step->held).text);
}

static bool is_pictured(const struct subject *subject)
{
    return subject->length <= LONGEST_PICTURE;
}

static void print_attempt(const struct slide *slide, int start)
{
    printf("  %6d  ", start);
    if (is_pictured(slide->subject))
        draw_attempt(slide, start);
    print_what_stopped(slide, start);
    if (slide->attempts[start].back_reference.held.text)
        print_back_reference(&slide->attempts[start].back_reference);
    putchar('\n');
}

static void print_headings(const struct subject *subject)
{
    paint(FAINT, "  offset  ");
    write_columns(subject->text, is_pictured(subject) ? subject->length : 0);
    paint(FAINT, "%sstopped by\n", is_pictured(subject) ? "  " : "");
}

/* The last offset at which the alternative fits the string. It is below 0 if there is none. */
static int last_start(const struct slide *slide)
{
    return slide->subject->length - larger(slide->stencil_length, 1);
}

static void print_slide(const struct slide *slide)
{
    if (last_start(slide) < 0) {
        puts("  It is longer than the string.");
        return;
    }
    unsigned shown = 0;
    unsigned failed_at_once = 0;
    for (int start = 0; start <= last_start(slide); start++) {
        const struct attempt *attempt = &slide->attempts[start];
        if (attempt->tried && !attempt->matched && attempt->stop <= start) {
            failed_at_once++;
        } else if (attempt->tried) {
            if (shown == 0)
                print_headings(slide->subject);
            print_attempt(slide, start);
            shown++;
        }
    }
    if (failed_at_once)
        printf("  At %u%s offset%s it fails at once.\n", failed_at_once, shown ? " more" : "",
               plural(failed_at_once));
}

/* Where alternatives fit the string, and in how many of those places a mark lands on a dash. */
struct places {
    int fit, blocked;
};

static void count_places(const struct slide *slide, struct places *places)
{
    for (int start = 0; start <= last_start(slide); start++) {
        places->fit++;
        if (blocked_at(slide, start) >= 0)
            places->blocked++;
    }
}

/* For the reference's alternatives. */
static void print_places(const struct subject *subject, struct places places)
{
    int lines = 0;
    for (int direction = 0; direction < DIRECTIONS; direction++)
        lines += count_lines(subject->shape, direction);
    putchar('\n');
    if (subject->flattening.separator)
        say("The alternatives fit the string in %d places. In %d a mark lands on a dash, which "
            "leaves the %d real lines.",
            places.fit, places.blocked, places.fit - places.blocked);
    else
        say("The alternatives fit the string in %d places, and no dash blocks any. But the board "
            "has only %d real lines.",
            places.fit, lines);
}

bool print_steps(struct pattern *pattern, const struct subject *subject, bool are_directions)
{
    if (pattern_match(pattern, subject) == STOPPED)
        return false;
    struct span body = pattern_body(pattern);
    struct places places = {0, 0};
    for (int index = 0; body.length && index < MOST_ALTERNATIVES; index++) {
        static struct slide slide;
        slide = (struct slide){.subject = subject,
                               .alternative = take_alternative(pattern_literal(pattern), &body)};
        if (!slide_along(&slide, pattern))
            return false;
        count_places(&slide, &places);

        printf("\n  ");
        write_clipped(stdout, slide.alternative, SCREEN_WIDTH - 22);
        if (are_directions)
            printf("  (%s)", direction_name(index));
        putchar('\n');
        print_slide(&slide);
    }
    if (body.length)
        printf("\n  Only the first %d alternatives are shown.\n", MOST_ALTERNATIVES);
    if (are_directions && subject->shape.k > 1)
        print_places(subject, places);
    return true;
}

/* ---- --trace ---- */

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
