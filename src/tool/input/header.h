/* What the last title says of the table below it, if that title is a header. */
#ifndef HEADER_H
#define HEADER_H

#include "tool/input/cut.h"

/* All zeros if there is no title. */
struct header {
    int fields;
    int named;        /* fields, up to the last one that has a name */
    bool is_full;     /* it has a name for each cell, at least */
    bool names_cells; /* just one run of names is alike, with one for each cell, such as c1 to c9 */
    int first_cell;   /* the field at which those start */
    bool has_notes; /* its last column is called "note" or the like, so a row may leave it empty */
};

struct header read_header(struct span tokens, ttt_shape shape);

/* Whether it has a name for this field or a later one, other than that of its notes. */
static inline bool may_name_cell(const struct header *header, int field)
{
    return field < (header->has_notes ? header->named - 1 : header->named);
}

#endif
