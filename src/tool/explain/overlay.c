#include "tool/explain/overlay.h"

struct follower {
    const struct subject *subject;
    char *text;
    struct match_step last;
};

/* Writes what the last step matched. The path that succeeds overwrites the paths that failed. */
static bool follow_step(void *context, const struct match_step *step)
{
    struct follower *f = context;
    if (!step->backtracked && step->start == f->last.start) {
        for (int i = f->last.position; i < step->position; i++) {
            if (span_starts(f->last.item, "."))
                f->text[i] = '.';
            else
                f->text[i] = f->subject->text[i];
        }
    }
    f->last = *step;
    return true;
}

enum outcome match_overlay(struct pattern *pattern, const struct subject *subject,
                           struct overlay *overlay)
{
    const enum outcome outcome = pattern_match(pattern, subject);
    const struct extent match = outcome == MATCH ? pattern_extent(pattern) : (struct extent){0, 0};

    memcpy(overlay->text, subject->text, (size_t)subject->length + 1);
    overlay->alternative_end = NULL;
    struct follower follower = {subject, overlay->text, {.start = -1}};
    if (outcome == MATCH && pattern_trace(pattern, subject, follow_step, &follower) == MATCH)
        overlay->alternative_end = follower.last.item.text;
    else /* a pattern may be too large to trace, and its match is then shown without dots */
        memcpy(overlay->text, subject->text, (size_t)subject->length);

    memset(overlay->text, ' ', (size_t)match.start);
    memset(overlay->text + match.end, ' ', (size_t)(subject->length - match.end));
    return outcome;
}
