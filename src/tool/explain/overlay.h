/*
 * An overlay shows a match under the string, and is as long as the string:
 *
 *     string     001-012-102
 *     overlay      1..1..1
 *
 * It has a dot where a dot matched, the string's own character where anything else matched, and
 * spaces outside the match.
 */
#ifndef OVERLAY_H
#define OVERLAY_H

#include "tool/pattern/matching.h"

struct overlay {
    char text[TTT_FLAT_SIZE];
    const char *alternative_end; /* in the pattern's body, for the one that matched; or NULL */
};

/* Matches, and fills in the overlay. Without a match it is all spaces. */
enum outcome match_overlay(struct pattern *pattern, const struct subject *subject,
                           struct overlay *overlay);

/* Whether the pattern asked for the mark at this offset, and did not just step over it. */
static inline bool is_asked_for(const struct overlay *overlay, int offset)
{
    return overlay->text[offset] != ' ' && overlay->text[offset] != '.';
}

#endif
