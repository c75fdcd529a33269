/* A board on one line, alone or among other fields such as an index and a label. */
#ifndef TABLE_ROW_H
#define TABLE_ROW_H

#include "tool/input/header.h"

/* Where a board lies in its line. */
struct layout {
    char separator; /* 0 if the board is the whole line */
    bool framed;
    int fields;       /* 0 until there has been such a line */
    int start, width; /* in fields; the start is -1 if it could have been in several places */
};

/* What earlier lines have shown. Starts as all zeros. */
struct table {
    struct layout last;

    /*
     * The layout with a field for each cell, once there has been one. Later rows must use these
     * columns, or a lost field could turn the label into a cell.
     */
    struct layout run;

    struct header header;
};

struct finding {
    enum {
        MISSED,
        REFUSED, /* it has a board's marks, but in several places, say, or in the wrong columns */
        FOUND
    } outcome;
    struct layout layout;
    struct field label;
};

/* Tries the last line's layout alone. False if that gives neither a board nor a damaged one. */
bool table_repeats(const struct table *table, const struct lexer *in, struct span tokens,
                   struct draft *draft, struct finding *finding);

/* Leaves the line's board in `draft`, or else whatever comes nearest to one, with its fault. */
struct finding table_find(const struct table *table, const struct lexer *in, struct span tokens,
                          struct draft *draft);

/* Whether that found a board, in one place or in several, with more in it than blank cells. */
static inline bool holds_board(const struct finding *finding, const struct draft *draft)
{
    return finding->outcome != MISSED && !is_blank(draft);
}

/* Whether the layout has several fields, and the tokens have as many. */
bool has_fields_of(const struct layout *layout, struct span tokens);

/* Whether the line has a board, and as many fields as a header that names every cell. */
bool fits_header(const struct table *table, const struct finding *finding);

/* Whether a board was found just after a first field like "7" or "#7". */
bool follows_id(struct span tokens, const struct finding *finding);

/* Whether the lexer's line has a board. It overwrites `scratch`. */
bool is_board_line(const struct table *table, const struct lexer *in, struct draft *scratch);

void table_take_header(struct table *table, struct span tokens, ttt_shape shape);
void table_remember(struct table *table, const struct finding *finding, ttt_shape shape);

#endif
