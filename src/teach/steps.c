#include "teach/steps.h"

#include "sample/line.h"
#include "teach/draw.h"
#include "text/paint.h"

#include <stdlib.h>

/* A longer string leaves no room beside it for what stopped an attempt. */
enum { LONGEST_PICTURE = 47, MOST_ALTERNATIVES = 64 };

struct span take_alternative(struct span *body)
{
    size_t end = 0;
    bool in_class = false;
    for (int depth = 0; end < body->length && (body->text[end] != '|' || depth || in_class);
         end++) {
        const char c = body->text[end];
        if (c == '\\' && end + 1 < body->length)
            end++;
        else if (in_class || c == '[')
            in_class = c != ']';
        else
            depth += (c == '(') - (c == ')');
    }
    const struct span alternative = {body->text, end};
    *body = span_after(*body, end + (end < body->length));
    return alternative;
}

/* Spells "1.{3}1" out as "1...1" and returns its length, or 0 if it is more than marks and dots. */
static int make_stencil(struct span alternative, char stencil[TTT_FLAT_SIZE])
{
    long length = 0;
    while (alternative.length) {
        const char c = *alternative.text;
        alternative = span_after(alternative, 1);
        long repeats = 1;
        if (span_starts(alternative, "{")) {
            struct span rest = strip_start(span_after(alternative, 1), "0123456789");
            repeats = strtol(alternative.text + 1, NULL, 10);
            if (!span_starts(rest, "}") || repeats < 1)
                return 0;
            alternative = span_after(rest, 1);
        }
        if (is_one_of(c, "\\^$[]()*+?{} ") || repeats >= TTT_FLAT_SIZE - length)
            return 0;
        memset(stencil + length, c, (size_t)repeats);
        length += repeats;
    }
    return (int)length;
}

/* How far one alternative got from each offset. */
struct slide {
    const struct subject *subject;
    struct span alternative;
    struct attempt {
        bool tried, matched;
        int stop;
    } attempts[TTT_FLAT_SIZE];
    char stencil[TTT_FLAT_SIZE];
    int stencil_length;
};

/* Every match is made to fail, so that the offsets and alternatives after it are tried too. */
static bool note_step(void *context, const struct step *step)
{
    struct slide *slide = context;
    if (step->item.text < slide->alternative.text || step->item.text > span_end(slide->alternative))
        return false;
    struct attempt *attempt = &slide->attempts[step->start];
    const bool at_end = step->item.text == span_end(slide->alternative);
    if (!attempt->matched && (at_end || step->position >= attempt->stop))
        *attempt = (struct attempt){true, at_end, step->position};
    return !at_end;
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

static void print_attempt(const struct slide *slide, int start)
{
    const struct subject *subject = slide->subject;
    const struct attempt *attempt = &slide->attempts[start];
    const int blocked = blocked_at(slide, start);
    const char *separator = subject->flattening.separator == '-' ? "dash" : "separator";

    printf("  %6d  ", start);
    if (subject->length <= LONGEST_PICTURE) {
        const int length = slide->stencil_length ? slide->stencil_length : attempt->stop - start;
        printf("%*s", start, "");
        write_columns(slide->stencil_length ? slide->stencil : subject->text + start, length);
        printf("%*s", subject->length - start - length + 2, "");
    }
    if (attempt->matched) {
        paint(BOLD, "nothing: a match");
    } else if (attempt->stop == subject->length) {
        printf("the end");
    } else if (is_separator_at(subject, attempt->stop)) {
        paint(ALARM, "the %s at %d", separator, attempt->stop);
    } else {
        printf("%s at %d", quote((struct span){subject->text + attempt->stop, 1}).text,
               attempt->stop);
        if (blocked >= 0)
            paint(FAINT, "; %s at %d", separator, blocked);
    }
    putchar('\n');
}

struct places {
    int fit, blocked;
};

static void print_slide(const struct slide *slide, struct places *places)
{
    const struct subject *subject = slide->subject;
    const bool pictured = subject->length <= LONGEST_PICTURE;
    const int last = subject->length - (slide->stencil_length ? slide->stencil_length : 1);
    if (last < 0) {
        puts("  It is longer than the string.");
        return;
    }
    paint(FAINT, "  offset  ");
    write_columns(subject->text, pictured ? subject->length : 0);
    paint(FAINT, "%sstopped by\n", pictured ? "  " : "");

    int folded = 0;
    for (int start = 0; start <= last; start++) {
        const struct attempt *attempt = &slide->attempts[start];
        places->fit++;
        places->blocked += blocked_at(slide, start) >= 0;
        if (!pictured && !attempt->matched && attempt->stop <= start)
            folded++;
        else if (attempt->tried)
            print_attempt(slide, start);
    }
    if (folded)
        printf("  At %d more offsets the first character stops it.\n", folded);
}

enum outcome print_steps(struct pattern *pattern, const struct subject *subject,
                         bool are_directions)
{
    int extent[2];
    const enum outcome outcome = pattern_match(pattern, subject, extent);
    struct span body = pattern_body(pattern);
    struct places places = {0, 0};
    for (int index = 0; outcome <= MATCH && body.length && index < MOST_ALTERNATIVES; index++) {
        struct slide slide = {.subject = subject, .alternative = take_alternative(&body)};
        slide.stencil_length = make_stencil(slide.alternative, slide.stencil);
        const enum outcome traced = pattern_trace(pattern, subject, note_step, &slide);
        if (traced > MATCH)
            return traced;

        printf("\n  ");
        write_clipped(stdout, slide.alternative, SCREEN_WIDTH - 22);
        if (are_directions)
            printf("  (%s)", direction_name(index));
        putchar('\n');
        print_slide(&slide, &places);
    }
    if (outcome <= MATCH && body.length)
        printf("\n  Only the first %d alternatives are shown.\n", MOST_ALTERNATIVES);
    if (are_directions && subject->shape.k > 1) {
        putchar('\n');
        say("The alternatives fit the string in %d places. In %d a mark lands on a dash, which "
            "leaves the %d real lines.",
            places.fit, places.blocked, places.fit - places.blocked);
    }
    return outcome;
}
