/*
 * Small pictures of boards, side by side. Under each are a caption and the offsets of its marks:
 *
 *     X X X      . . .
 *     . . .      X X X
 *     . . .      . . .
 *     row 1      row 2
 *     at 0 1 2   at 4 5 6
 */
#ifndef GALLERY_H
#define GALLERY_H

#include "tool/pattern/subject.h"

enum { MOST_PICTURES = 12 };

/* Starts as all zeros. */
struct gallery {
    int count; /* of all that were added; only the first few are kept */
    struct picture {
        int cells[MAX_CELLS];
        char caption[64], offsets[40];
    } pictures[MOST_PICTURES];
};

/* `subject` is the board's string. */
void add_picture(struct gallery *gallery, const struct subject *subject, const int *cells,
                 const char *caption);

/* Those that it leaves out are counted, as in "and 20 more lines" for the noun "line". */
void show_gallery(const struct gallery *gallery, ttt_shape shape, const char *noun);

#endif
