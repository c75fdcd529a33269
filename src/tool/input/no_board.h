/* For classify.c: lines that are no board and no sound row. Each is a title, or an error. */
#ifndef NO_BOARD_H
#define NO_BOARD_H

#include "tool/input/reading.h"

/* Whether the board is only strokes or dots after some text, as in "Name: _________". */
bool is_strokes_after_text(const struct reading *l);

/*
 * Whether what was found is only a part of some text. That is so in "Put --------- under each
 * board", in "--------- Games ---------", and in the padded title "X vs O,,,,,,,,".
 */
bool is_part_of_text(const struct context *c, const struct reading *l);

/* Whether a spreadsheet may have dropped the zeros before a board in this line. */
bool is_number_under_header(const struct context *c, const struct reading *l);

enum line_kind classify_number(const struct context *c, struct reading *l);

/* What a line of text seems to have been meant for. */
enum likeness { LIKE_TEXT, LIKE_SOME_CELLS, LIKE_A_BOARD };

enum likeness find_likeness(const struct context *c, struct reading *l);

/* A code fence, or code round an array. */
bool is_fence_or_code(const struct context *c, struct span line, enum likeness likeness);

/* GRID_ROW or ONE_LINE. A damaged row keeps its place, so that its grid gives only one error. */
enum line_kind classify_damaged(const struct context *c, struct reading *l, enum likeness likeness);

#endif
