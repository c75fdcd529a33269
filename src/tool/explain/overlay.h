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

/* ---- In the functions below, an overlay or a remark may be NULL ---- */

/* Makes a board with an X in each cell that the pattern asked for, and did not just step over. */
void find_matched_cells(const struct subject *subject, const struct overlay *overlay, int *matched);

/*
 * The board, and its offsets if they fit. Marks that were matched are drawn as [X], and those of a
 * line that was missed as (X). `missed` is a board with only that line, or NULL.
 */
void draw_board_and_offsets(const struct subject *subject, const int *cells,
                            const struct overlay *overlay, const int *missed);

/* The string, with a ruler above it and the overlay below. */
void draw_string(const struct subject *subject, const struct overlay *overlay, const char *remark);

/* Writes part of a string or an overlay, a column for each character. */
void write_columns(const char *text, int length);

#endif
