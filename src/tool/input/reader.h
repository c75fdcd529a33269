/*
 * Reads boards as people write them, in constant memory. Text goes one way through these stages.
 * Each has state of its own, which only its own functions change. reader.c calls them in turn.
 *
 *                                        +-> a board on one line -+
 *     lines.c -> tokens.c -> classify.c -+-> grid.c --------------+-> dispatch.c -> outlet.c
 *                                        +-> array.c -------------+
 *
 * classify.c goes by what earlier lines have left in table_row.c, titles.c and history.c. When a
 * quote or a bracket is left open, unclosed.c has lines.c look ahead. After a flattened board,
 * fast_path.c takes more of the same straight from lines.c to the sink.
 *
 * Take the row "7,x,x,o,o,x,o,b,o,x,true". lines.c finds its end, and tokens.c gives a token for
 * each character. classify.c asks table_row.c whether it is laid out like the row before. It is,
 * so nine of its fields go into a draft, which checks that they are all digits or all letters.
 * dispatch.c has no earlier line to settle first, and outlet.c turns the draft into cells.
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
