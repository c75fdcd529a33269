/* `ttt boards`: every board, or a sample. */
#include "tool/game/draw.h"
#include "tool/game/gravity.h"
#include "tool/game/supply.h"
#include "tool/options/options.h"

#include <unistd.h>

enum { LISTING_LIMIT = 16 };
_Static_assert((int)LISTING_LIMIT <= MOST_CELLS_SEARCHED, "--gravity searches each listed board");

static struct supply choose_supply(const struct options *options, const ttt_checker *oracle)
{
    const struct game game = game_from(options, oracle);
    if (!has_flag(options, FLAG_RANDOM))
        return supply_of_all(&game);
    return (struct supply){.game = game,
                           .kind = game.legal ? RANDOM_POSITIONS : RANDOM_CELLS,
                           .total = options->random};
}

static void print_boards(struct supply supply, enum format format)
{
    const bool shows_progress = !isatty(STDOUT_FILENO);
    while (!ferror(stdout) && supply_next(&supply)) {
        if (format == AS_JSON) {
            char array[ARRAY_SIZE];
            const char *end = write_array(supply.game.shape, supply.cells, array);
            fwrite(array, 1, (size_t)(end - array), stdout);
        } else {
            puts(flat_of(supply.game.shape, supply.cells).text);
        }
        if (shows_progress)
            show_progress(supply.made, supply.total);
    }
}

static enum status run(const struct options *options)
{
    const int cells = cell_count(options->dialect.shape);
    const bool lists_all = !has_flag(options, FLAG_RANDOM);
    if (lists_all && refuse_flags(options, FLAG_SEED, "without --random"))
        return TROUBLE;
    if (lists_all && cells > LISTING_LIMIT)
        return bad_usage(options,
                         "%d cells are past the limit of %d for listing every board; make up some "
                         "with --random N",
                         cells, LISTING_LIMIT);

    ttt_checker *oracle = make_checker(options, "bitmask");
    if (!oracle)
        return TROUBLE;
    print_boards(choose_supply(options, oracle), options->format);
    ttt_checker_free(oracle);
    return ALL_WELL;
}

const struct command boards_command = {
    .name = "boards",
    .arguments = "",
    .summary = "list every board, or make up some at random",
    .details = "Lists every board of up to 16 cells, in counting order, or with --legal those\n"
               "that a game can reach. --random fills each cell at random; with --legal too, it\n"
               "takes positions from random games. --format json prints nested arrays.\n\n"
               "Examples:\n"
               "  ttt boards --legal | ttt check --summary\n"
               "  ttt boards --size 15x15 -k 5 --legal --random 100\n"
               "  ttt boards --size 6x7 -k 4 --gravity --random 100\n",
    .flags = FLAG_SIZE | FLAG_LINE_LENGTH | FLAG_LEGAL | FLAG_GRAVITY | FLAG_FIRST | FLAG_RANDOM |
             FLAG_SEED | FLAG_FORMAT,
    .most_arguments = 0,
    .run = run,
    .formats = "text|json",
};
