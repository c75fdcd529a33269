/* One pass over a line's fields, to find every place where a board fits. Fields count from 0. */
#ifndef SURVEY_H
#define SURVEY_H

#include "input/cut.h"

struct fits {
    int count, first;
};

struct survey {
    int fields;
    struct fits boards; /* one field that holds a whole board */
    struct fits rows;   /* a run of fields that are a row each */
    struct fits cells;  /* a run of fields that are a cell each, and spell them one way */
    struct fits blanks; /* the same, when all of them are empty fields */

    /* For when nothing fits. */
    int damaged_field; /* the first that has a board's shape, or -1 */
    int most_marks;    /* the start of the run that has most */
};

struct survey survey_fields(const struct dialect *dialect, struct fields fields,
                            struct cut *scratch);

#endif
