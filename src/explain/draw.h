/* Pictures of a board and of its string. An overlay is as long as the string, and goes under it. */
#ifndef DRAW_H
#define DRAW_H

#include "pattern/subject.h"

/* Whether an overlay's character stands for a mark that the pattern asked for. */
static inline bool is_asked_for(char overlay)
{
    return overlay != ' ' && overlay != '.';
}

/* Draws the board, with brackets where `overlay`, which may be NULL, asks for a mark. */
void draw_board(const struct subject *subject, const int *cells, const char *overlay,
                bool with_offsets);

/* Draws the string with a ruler above and any overlay below, followed by a remark if it fits. */
void draw_string(const struct subject *subject, const char *overlay, const char *remark);

/* Writes part of a string or an overlay, a column for each character. */
void write_columns(const char *text, int length);

#endif
