#include "explain/steps.h"

#include "explain/draw.h"
#include "game/line.h"
#include "pattern/parts.h"
#include "text/paint.h"

/* A longer string leaves no room beside it for what stopped an attempt. */
enum { LONGEST_PICTURE = 47, MOST_ALTERNATIVES = 64 };

/* How far one alternative got from each offset. */
struct slide {
    const struct subject *subject;
    struct span alternative;
    struct attempt {
        bool tried, matched;
        struct step furthest;  /* outside any look-around, whose own steps prove nothing */
        struct step reference; /* the last back-reference before that */
        int stop;
    } attempts[TTT_FLAT_SIZE];
    char stencil[TTT_FLAT_SIZE];
    int stencil_length;
    bool has_groups;
};

/* Every match is made to fail, so that the offsets and alternatives after it are tried too. */
static bool note_step(void *context, const struct step *step)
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
        *attempt = (struct attempt){true, at_end, *step,
                                    step->held.text ? *step : attempt->reference, step->position};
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

/* An item that looks at a place, and at no character. */
static bool is_assertion(struct span item)
{
    return item.length &&
           (is_one_of(*item.text, "^$") || span_starts(item, "(?") ||
            (item.length > 1 && *item.text == '\\' && is_one_of(item.text[1], "bBAzZ")));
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
    } else if (is_assertion(attempt->furthest.item)) {
        printf("%s at %d",
               *attempt->furthest.item.text == '(' ? "the look-around"
                                                   : quote(attempt->furthest.item).text,
               attempt->stop);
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
    if (attempt->reference.held.text) {
        const struct span item = attempt->reference.item;
        const int name =
            (int)(item.length - strip_start(span_after(item, 1),
                                            item.text[1] == 'g' ? "g{}0123456789" : "0123456789")
                                    .length);
        printf("; %.*s holds %s", name, item.text, quote(attempt->reference.held).text);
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

    int folded = 0;
    int shown = 0;
    for (int start = 0; start <= last; start++) {
        const struct attempt *attempt = &slide->attempts[start];
        places->fit++;
        places->blocked += blocked_at(slide, start) >= 0;
        if (!attempt->tried)
            continue;
        if (!attempt->matched && attempt->stop <= start) {
            folded++;
            continue;
        }
        if (!shown++) {
            paint(FAINT, "  offset  ");
            write_columns(subject->text, pictured ? subject->length : 0);
            paint(FAINT, "%sstopped by\n", pictured ? "  " : "");
        }
        print_attempt(slide, start);
    }
    if (folded)
        printf("  At %d%s offset%s it fails at once.\n", folded, shown ? " more" : "",
               plural((unsigned)folded));
}

enum outcome print_steps(struct pattern *pattern, const struct subject *subject,
                         bool are_directions)
{
    int extent[2];
    const enum outcome outcome = pattern_match(pattern, subject, extent);
    struct span body = pattern_body(pattern);
    struct places places = {0, 0};
    for (int index = 0; outcome <= MATCH && body.length && index < MOST_ALTERNATIVES; index++) {
        static struct slide slide;
        slide = (struct slide){.subject = subject, .alternative = take_alternative(&body)};
        slide.has_groups = span_has(slide.alternative, '(');
        slide.stencil_length = make_stencil(slide.alternative, slide.stencil);
        const enum outcome traced = pattern_trace(pattern, subject, note_step, &slide);
        if (traced > MATCH)
            return traced;
        for (struct attempt *a = slide.attempts; a <= slide.attempts + subject->length; a++)
            a->stop =
                a->tried && !a->matched ? pattern_reach(pattern, subject, &a->furthest) : a->stop;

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
