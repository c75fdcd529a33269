/*
 * The `table` engine is for 3x3 only, and looks up what the regex said. Each player's marks are
 * nine bits, and a table of 512 entries gives their tally: TTT_HAS_LINE if they hold a line, and
 * otherwise how many they are. A second table gives the verdict for two tallies, with no branch for
 * the processor to guess wrong. The tallies of a draw add up to nine.
 *
 *     cells    001 012 102    tally
 *     X's      001 010 100    TTT_HAS_LINE
 *     O's      000 001 001    2               verdicts[TTT_HAS_LINE][2] says that X has won
 */
#ifndef TTT_TABLE_H
#define TTT_TABLE_H

#include "engines/gather.h"

enum { TTT_HAS_LINE = 10 }; /* more than any count of marks */

struct ttt_table {
    uint8_t tallies[512];
    int8_t verdicts[16][16]; /* by X's tally and O's; multiplying by 16 is quicker than by 11 */
};

/* Judges the board that starts at cell `first`. A coding of NULL means the ints 0, 1 and 2. */
TTT_INLINE int ttt_look_up(const struct ttt_table *table, const ttt_coding *coding,
                           const void *cells, size_t first)
{
    const struct ttt_gathered bits = ttt_gather(coding, cells, first, 9);
    if (bits.has_bad_cell)
        return TTT_ERROR_CELL;
    return table->verdicts[table->tallies[bits.x]][table->tallies[bits.o]];
}

#endif
