/*
 * Reads boards as people write them, in constant memory, by the nine rules of docs/input.md.
 * Text goes one way through these stages, and reader.c calls them in turn:
 *
 *     bytes        lines        fields       boards
 *                                        +-> one_line.c -+
 *     lines.c ---> tokens.c --> fields.c +-> array.c ----+--> output.c
 *                               cut.c    +-> grid.c -----+
 *                               draft.c
 *
 * classify.c says which of the three a line is for, or that it is skipped. It asks prose.c about
 * comments and titles, and header.c about the names over a table. fast_path.c is a short cut for
 * lines like 001-012-210.
 * The start of a source is read twice: first only to find the layout of its first plain board.
 * source.c opens the files, fault.c has the words for each error, and answer.c serves `grade`.
 *
 * Take the row "7,x,x,o,o,x,o,b,o,x,true". lines.c finds its end, and tokens.c gives a token for
 * each character. The layout says that fields 2 to 10 hold the board, so one_line.c has them cut
 * into a draft, which checks that they are all digits or all letters. output.c turns that into
 * cells.
 */
#ifndef READER_H
#define READER_H

#include "tool/input/lines.h"

struct reader;

/* NULL without memory. */
struct reader *reader_new(void);
void reader_free(struct reader *reader);

/* Reads a source to its end. The sink gets each record as soon as that record is certain. */
void reader_read(struct reader *reader, const struct dialect *dialect, struct source source,
                 const struct sink *sink);

#endif
