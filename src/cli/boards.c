/* `ttt boards`: every board, or a sample. */
#include "cli/options.h"
#include "game/supply.h"

#include <unistd.h>

enum { LISTING_LIMIT = 16 };

static enum status run(const struct options *options)
{
    const ttt_shape shape = options->dialect.shape;
    const bool random = options->given & RANDOM;
    if (!random && refuse_flags(options, SEED, " without --random"))
        return TROUBLE;
    if (!random && cell_count(shape) > LISTING_LIMIT) {
        return bad_usage(
            options,
            "%d cells are past the limit of %d for listing every board; draw some with --random N",
            cell_count(shape), LISTING_LIMIT);
    }
    ttt_checker *checker = make_checker(options, "bitmask");
    if (!checker)
        return TROUBLE;

    struct supply supply = {.kind = EVERY_BOARD,
                            .shape = shape,
                            .checker = checker,
                            .first = legal_first(options),
                            .seed = options->seed,
                            .total = random ? options->random : count_boards(shape)};
    if (random)
        supply.kind = supply.first ? POSITIONS : FILLINGS;
    const bool shows_progress = !isatty(STDOUT_FILENO);
    while (!ferror(stdout) && supply_next(&supply)) {
        char array[ARRAY_SIZE];
        if (options->format == JSON)
            fwrite(array, 1, (size_t)(write_array(shape, supply.cells, array) - array), stdout);
        else
            puts(flat_of(shape, supply.cells).text);
        if (shows_progress)
            show_progress(supply.drawn, supply.total);
    }
    ttt_checker_free(checker);
    return ALL_WELL;
}

const struct command boards_command = {
    "boards",
    "",
    "list every board, or draw some at random",
    "Lists every board of up to 16 cells, in counting order, or with --legal those\n"
    "that a game can reach. --random draws fillings, or with --legal positions of\n"
    "random games. --format json prints nested arrays.\n\n"
    "Examples:\n"
    "  ttt boards --legal | ttt check --summary\n"
    "  ttt boards --size 15x15 -k 5 --legal --random 100\n",
    SIZE | K | LEGAL | FIRST | RANDOM | SEED | FORMAT,
    0,
    run,
    "text|json",
    NULL};
