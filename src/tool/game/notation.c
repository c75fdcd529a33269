#include "tool/game/notation.h"

#include <string.h>

struct flat flat_of(ttt_shape shape, const int *cells)
{
    struct flat flat;
    if (ttt_flatten(shape, cells, flat.text, sizeof flat.text) < 0)
        *flat.text = '\0';
    return flat;
}

char *write_array(ttt_shape shape, const int *cells, char *end)
{
    end = stpcpy(end, "[[");
    for (int i = 0; i < cell_count(shape); i++) {
        if (i > 0)
            end = stpcpy(end, i % shape.columns == 0 ? "],[" : ",");
        *end++ = (char)('0' + cells[i]);
    }
    return stpcpy(end, "]]\n");
}
