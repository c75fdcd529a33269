/*
 * Reads boards as people write them, in constant memory. The caller pulls each record.
 *
 *                                         array.c
 *     lines.c -> tokens.c -> classify.c   table_row.c -> cut.c -> draft.c -> a record
 *                                         grid.c
 *
 * Take the row "7,x,x,o,o,x,o,b,o,x,true". lines.c finds its end, and tokens.c gives a token for
 * each character. classify.c first asks table_row.c whether it is laid out like the row before. It
 * is, so table_row.c walks its fields once and gives nine of them to a draft. The draft checks that
 * they are all digits or all letters, and reader.c turns them into cells.
 */
#ifndef READER_H
#define READER_H

#include "input/lines.h"

struct reader;

/* NULL without memory. */
struct reader *reader_new(void);
void reader_free(struct reader *reader);

/* Starts afresh on a source. With `in_batches`, a record may hold several boards. */
void reader_open(struct reader *reader, const struct dialect *dialect, struct source source,
                 bool in_batches);

/* False at the end of the source. It reads no further than it must to be sure of the record. */
bool reader_next(struct reader *reader, struct record *record);

#endif
