/* `ttt pattern`: the patterns for a shape. */
#include "tool/options/options.h"

static enum status run(const struct options *options)
{
    for (int player = TTT_O; player >= TTT_X; player--) {
        char pattern[TTT_PATTERN_SIZE];
        ttt_pattern(options->dialect.shape, player, pattern, sizeof pattern);
        if (options->player == NOBODY || options->player == player)
            puts(pattern);
    }
    return ALL_WELL;
}

const struct command pattern_command = {
    .name = "pattern",
    .arguments = "",
    .summary = "print the patterns for a size of board",
    .details = "Prints O's pattern and then X's. Each has four alternatives: row, column,\n"
               "diagonal and anti-diagonal.\n\n"
               "Example, for Connect Four:\n"
               "  ttt pattern --size 6x7 -k 4\n",
    .flags = FLAG_SIZE | FLAG_LINE_LENGTH | FLAG_PLAYER,
    .most_arguments = 0,
    .run = run,
    .players = "x|o",
};
