/* Rule 4: what the names in a table's header say about where its cells are. */
#ifndef HEADER_H
#define HEADER_H

#include "tool/input/fields.h"

/* A board is looked for among this many fields more than it needs. Past that, give --columns. */
enum { SPARE_FIELDS = 1000 };

struct header {
    char separator;
    int fields;    /* 0 if the line has fewer names than a board has cells */
    int places;    /* how many runs of like names, such as c1 to c9, go row by row */
    int start;     /* the field at which the last of them starts, from 0 */
    bool is_mixed; /* there is no such run, but there are like names in another order */
};

struct header read_header(struct span tokens, ttt_shape shape);

#endif
