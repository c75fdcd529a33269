/* `ttt compare`: do the engines agree, and how fast is each? */
#include "cli/options.h"
#include "compare/race.h"
#include "input/source.h"
#include "sample/supply.h"

#include <limits.h>

struct comparison {
    const struct options *options;
    struct race race;
    unsigned long long disagreements;
    int example[MAX_CELLS]; /* the first board on which they disagree */
    int error;
};

static void add_board(struct comparison *c, const int *cells)
{
    int results[MOST_RUNNERS];
    bool agree = true;
    for (int i = 0; i < c->race.runner_count; i++) {
        results[i] = result_of(&c->race.runners[i], cells);
        agree = agree && results[i] == results[0];
        c->error = is_verdict(results[i]) ? c->error : results[i];
    }
    if (!agree && !c->disagreements++)
        memcpy(c->example, cells, board_bytes(c->race.shape));
    race_offer(&c->race, cells);
    show_progress(c->race.offered, 0);
}

/* Returns what kind of boards they were. */
static const char *gather(struct comparison *c)
{
    const struct options *options = c->options;
    const ttt_shape shape = c->race.shape;
    if (options->argument_count) {
        struct input input =
            input_from(&options->dialect, options->arguments, options->argument_count);
        for (struct record record; input_next(&input, &record);) {
            if (record.fault)
                report_unreadable(&record);
            else if (is_kept(options, record.cells))
                add_board(c, record.cells);
        }
        return legal_first(options) ? "the legal ones of those read" : "as read";
    }

    const bool samples = options->given & RANDOM || cell_count(shape) > EVERY_BOARD_LIMIT;
    struct supply supply = {.kind = samples ? POSITIONS : EVERY_BOARD,
                            .shape = shape,
                            .checker = any_checker(&c->race),
                            .first = legal_first(options),
                            .seed = options->seed,
                            .total = options->given & RANDOM ? options->random : c->race.room};
    if (!samples)
        supply.total = count_boards(shape);
    while (supply_next(&supply))
        add_board(c, supply.cells);
    if (samples)
        return "a sample of positions of random games";
    return supply.first ? "every legal one" : "every filling";
}

static void print_text(const struct comparison *c, const char *kind)
{
    const struct race *race = &c->race;
    say("%s board%s of %dx%d with k = %d: %s.", number(race->offered).text, plural(race->offered),
        race->shape.rows, race->shape.columns, race->shape.k, kind);
    if (!race->offered)
        return;
    if (c->disagreements) {
        paint(ALARM, "The engines disagree on %s of them", number(c->disagreements).text);
        printf(", such as ");
        print_flat(race->shape, c->example);
        puts(":");
        for (const struct runner *r = race->runners; r < race->runners + race->runner_count; r++)
            printf("  %-9s%s\n", r->name, ttt_message(result_of(r, c->example)));
    } else {
        printf("All %d engines agree.\n", race->runner_count);
    }
    putchar('\n');
    race_print(race);
    putchar('\n');
    if (race->offered > race->room)
        say("The times are for %s of the boards, chosen at random.", number(race->room).text);
    say("A time runs from cells to verdict, flattening included, on shuffled boards. It is the "
        "median of many rounds, half of which lie within the spread. Speed is relative to regex.");
}

static void print_json(const struct comparison *c)
{
    const struct race *race = &c->race;
    printf("{\"boards\":%llu,\"disagreements\":%llu,\"engines\":[", race->offered,
           c->disagreements);
    for (int i = 0; i < race->runner_count && race->offered; i++) {
        printf("%s{\"name\":\"%s\",\"ns_per_board\":%.2f}", i ? "," : "", race->runners[i].name,
               race->runners[i].ns_per_board);
    }
    puts("]}");
}

static enum status run(const struct options *options)
{
    if (options->argument_count ? refuse_flags(options, RANDOM, " with a file")
                                : refuse_flags(options, MARKS | COLUMNS | INPUT, " without a file"))
        return TROUBLE;

    struct comparison c = {.options = options};
    c.error = race_begin(&c.race, options->dialect.shape, options->seed);
    const char *kind = c.error ? "" : gather(&c);
    hide_progress();
    if (!c.error)
        c.error = race_run(&c.race);
    if (c.error)
        trouble("%s", ttt_message(c.error));
    else if (options->format == JSON)
        print_json(&c);
    else
        print_text(&c, kind);
    race_free(&c.race);
    if (c.error)
        return TROUBLE;
    return c.disagreements ? FINDING : ALL_WELL;
}

const struct command compare_command = {
    "compare",
    "[FILE]...",
    "run every engine on the same boards, and time them",
    "Says whether the engines agree, and how fast each is. With no file it takes\n"
    "every board of up to 12 cells; past that, or with --random, it takes positions\n"
    "of random games.\n\n"
    "Examples:\n"
    "  ttt compare --legal\n"
    "  ttt compare --size 15x15 -k 5\n",
    SIZE | K | MARKS | COLUMNS | INPUT | LEGAL | FIRST | RANDOM | SEED | FORMAT,
    INT_MAX,
    run};
