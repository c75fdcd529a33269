/* Rule 3: what other lines have shown about a source. Only reader.c changes it. */
#ifndef CONTEXT_H
#define CONTEXT_H

#include "tool/input/one_line.h"

struct context {
    const struct lexer *in; /* which has the line that is being read */
    bool is_first_pass;
    bool is_alone; /* rule 9: each line is read as if there were no other */

    /* The first pass finds these, so they are known even above the first board. */
    struct layout layout;
    struct header header;
    bool has_grid_rows; /* even if they make no board; but not rows that are like the header */

    /* These are about the lines above. */
    bool has_board, has_count, is_under_title;
    struct excerpt title;          /* the last one */
    const struct draft *row_above; /* the run's last row that is not strokes, or NULL */
};

/* Whether the line is under a table's header. The first pass is sure of that only after a board. */
static inline bool is_in_table(const struct context *c)
{
    return c->header.line && c->in->line.number > c->header.line &&
           (c->has_board || !c->is_first_pass);
}

static inline bool is_inside_grid(const struct context *c)
{
    return c->row_above && c->row_above->is_good_row;
}

#endif
