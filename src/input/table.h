/* A board on one line, alone or among other fields such as an index and a label. */
#ifndef TABLE_H
#define TABLE_H

#include "input/draft.h"

/* Where a file's first run lay. Later ones must match, or damage could shift a board. */
struct layout {
    int fields; /* 0 until there has been a run */
    int start;  /* from 0, or -1 if the first run could have lain in several places */
};

/* Starts as all zeros. */
struct table {
    struct layout of_cells, of_rows;
    bool spells_empty; /* empty cells have been written as something other than empty fields */
};

/* What a line holds. Later outcomes outrank earlier ones. */
struct finding {
    enum { NO_BOARD, DAMAGED, MISPLACED, AMBIGUOUS, FOUND } outcome;
    enum { WHOLE_LINE, ONE_FIELD, RUN_OF_CELLS, RUN_OF_ROWS } kind;
    struct fields fields;
    struct layout layout;
    bool blank; /* what fits is nothing but empty fields */
};

/* Looks for a line's board, and leaves it in `cut` if it is FOUND or DAMAGED. */
struct finding table_find(const struct table *table, const struct dialect *dialect,
                          struct span text, struct cut *cut);

/* Fills in the draft from a finding, remembers its layout, and returns its label. */
struct field table_read(struct table *table, struct reading *in, const struct finding *finding,
                        const struct cut *cut, struct draft *draft);

/* The part of a line that --columns selects, if that can be a grid's row. Otherwise all of it. */
struct span table_row_part(const struct dialect *dialect, struct span text);

#endif
