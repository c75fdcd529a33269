/* The second half of the trick, for any shape: the pattern that finds a player's line. */
#include "board/board.h"

#include <stdio.h>
#include <string.h>

/* Writes "1...1...1|", or with gaps of more than 4 "1.{7}1.{7}1|". Returns the place after it. */
static char *write_alternative(char *end, int player, int k, int gap)
{
    for (int i = 1; i < k; i++) {
        end += gap > 4 ? sprintf(end, "%d.{%d}", player, gap)
                       : sprintf(end, "%d%.*s", player, gap, "....");
    }
    return end + sprintf(end, "%d|", player);
}

int ttt_pattern(ttt_shape shape, int player, char *text, size_t size)
{
    if (!text)
        return TTT_ERROR_NULL;
    if (!ttt_shape_is_valid(shape))
        return TTT_ERROR_SHAPE;
    if (player != TTT_X && player != TTT_O)
        return TTT_ERROR_PLAYER;

    char pattern[TTT_PATTERN_SIZE];
    char *end = pattern;
    for (int direction = 0; direction < TTT_DIRECTIONS; direction++)
        end = write_alternative(end, player, shape.k, ttt_gap(shape, direction));
    *--end = '\0'; /* the last alternative needs no bar */

    size_t length = (size_t)(end - pattern);
    if (size <= length)
        return TTT_ERROR_BUFFER;
    memcpy(text, pattern, length + 1);
    return (int)length;
}
