/* Cuts fields into cells. Damaged text is cut too, so that its fault has a column. */
#ifndef CUT_H
#define CUT_H

#include "tool/input/draft.h"
#include "tool/input/fields.h"

/* Whether the tokens are all marks, and none is a space. */
bool are_visible_marks(const struct lexer *in, struct span tokens);

/* Whether they are like " X   O ": a space before every cell, and one after the last. */
bool is_in_slots(struct span tokens, size_t cells);

/* Adds the cells of one row, however many, and ends the row: "X.O", "X . O" or "| X |   | O |". */
void cut_row(const struct lexer *in, struct span tokens, struct draft *draft);

/* Takes `count` fields, each a cell if a board has so many cells, and otherwise each a row. */
void cut_fields(const struct lexer *in, struct fields *fields, int count, struct draft *draft);

/* Adds a board that is all in one field: "XXOOXO.OX", "XXO/OXO/.OX" or "1,1,2,2,1,2,0,2,1". */
void cut_board(const struct lexer *in, const struct field *field, struct draft *draft);

#endif
