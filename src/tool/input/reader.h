/*
 * Reads boards as people write them, in constant memory, by the nine rules of docs/input.md.
 *
 *     bytes       lines        tokens          +-> one_line.c -+  drafts            records
 *     ---> lines.c --> tokens.c --> classify.c +-> array.c ----+--------> output.c -------->
 *                                              +-> grid.c -----+
 *
 * reader.c drives those stages, and fast_path.c skips them for lines like 001-012-210. source.c
 * opens the files. The reader's words are:
 *
 *     token     One character, or anything longer that stands for one, such as "1.0" (tokens.h)
 *     field     What lies between two separators, such as commas (fields.h)
 *     draft     A board, or one row of it, as its cells are read. It may have a fault (draft.h)
 *     record    What goes to the caller's sink: a board with its label, or a fault (record.h)
 *     dialect   What the flags say about the input, such as --size and --marks
 *     alphabet  A way to spell a board: in digits, or in X and O with one sort of empty cell
 *     layout    How a board is written: as a line, array or grid; where; in which alphabet
 *     plain     A board is plain if it can be read in only one way. Otherwise there is a doubt
 *     context   What other lines have shown, such as the header and the layout (context.h)
 *     strokes   Dashes, underscores, blanks and the like, which may or may not be empty cells
 *     divider   Strokes that are a drawn line, such as ---+---+---
 *     run       Rows and dividers that follow each other, and so may make grids (grid.h)
 *
 * Unless each line is read alone, there are two passes. The first gives no records, and stops when
 * it knows the layout and the header, usually at the first plain board. The second starts again.
 *
 * Take the row of CSV "7,x,x,o,o,x,o,b,o,x,true". The layout says that the board is in fields
 * 2 to 10. classify.c has one_line.c cut them into a draft, which checks that they share an
 * alphabet. The record comes out at once, with the label "true". If the board is not there,
 * the other fields are searched. A line with no board is then an error, unless it may be a title.
 *
 * Take a grid, with "X | O | X" as its first row. classify.c finds that each line is a row or a
 * divider, and reader.c adds it to the run. Any other line but a comment ends the run. Then
 * grid.c sorts the rows from the dividers, and gives a draft for each grid, or one fault.
 */
#ifndef READER_H
#define READER_H

#include "tool/input/lines.h"

/*
 * Reads a source to its end. The sink gets each record as soon as that record is certain.
 * Only one source can be read at a time, since the stages' large buffers are static. Each is an
 * array of its own, and no part of a struct, so that a sanitizer sees any write past its end.
 */
void read_source(const struct dialect *dialect, struct source source, const struct sink *sink);

#endif
