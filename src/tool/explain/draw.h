/* Pictures of a board and of its string. An overlay or a remark may always be NULL. */
#ifndef DRAW_H
#define DRAW_H

#include "tool/explain/overlay.h"

void draw_board(ttt_shape shape, const int *cells);

/*
 * The board, and its offsets if they fit. Marks that were matched are drawn as [X], and those of a
 * line that was missed as (X). `missed` has that line's cells, or is NULL.
 */
void draw_board_and_offsets(const struct subject *subject, const int *cells,
                            const struct overlay *overlay, const int *missed);

/* The string, with a ruler above it and the overlay below. */
void draw_string(const struct subject *subject, const struct overlay *overlay, const char *remark);

/* Writes part of a string or an overlay, a column for each character. */
void write_columns(const char *text, int length);

#endif
