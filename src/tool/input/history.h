/* What the source's records have been like so far. It helps to settle lines that are in doubt. */
#ifndef HISTORY_H
#define HISTORY_H

#include "tool/input/draft.h"

enum form { NO_RECORD, LINE_RECORD, GRID_RECORD, ARRAY_RECORD };

/* The ways to write a board on one line. */
enum line_style {
    IN_DASHED_ROWS = 1, /* 001-012-210 */
    IN_OTHER_ROWS = 2,  /* ..X/.XO/OX. */
    IN_FIELDS = 4,      /* b,b,x,b,x,o,o,x,b */
    IN_ONE_WORD = 8     /* ..X.XOOX. */
};

enum line_style line_style_of(const struct draft *board);

/* Starts as all zeros. */
struct history {
    enum form last;
    bool has_boards;         /* and not only errors */
    bool after_number;       /* the last record was written as a number, whole or short of zeros */
    bool has_numbered_cells; /* as in 12X/4XO/OX9 */
    unsigned alphabets;      /* in which empty cells have been written */
    unsigned bare_styles;    /* of the boards on one line of text that had no label */
    unsigned labelled_styles;
};

void history_add(struct history *history, const struct draft *record, enum form form,
                 bool has_label);

/* True if a board has written its empty cells in one of these ways, or none has shown a way. */
static inline bool history_allows(const struct history *history, unsigned alphabets)
{
    return (!history->alphabets && !history->has_numbered_cells) || history->alphabets & alphabets;
}

#endif
