/* `ttt compare`: do the engines and any rivals agree, and how fast is each? */
#include "cli/learner.h"
#include "compare/chart.h"
#include "compare/costs.h"
#include "compare/results.h"
#include "compare/rival.h"

#include <limits.h>

static const ttt_shape SIZES[] = {{3, 3, 3},   {4, 4, 4},   {6, 7, 4},  {10, 10, 5},
                                  {15, 15, 5}, {32, 32, 5}, {64, 64, 5}};
enum { SIZE_COUNT = sizeof SIZES / sizeof *SIZES };

static struct rival rivals[MOST_RIVALS];
static struct race races[SIZE_COUNT];

static const char *file_name(const char *path)
{
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

/* A library goes by its file's name, or by its path if another has that name too. */
static bool load_rival(const struct options *options, const struct entry *entry,
                       struct rival *rival)
{
    rival->name = entry->text;
    if (entry->flag == PATTERN)
        return (rival->pattern = compile_or_report(options, entry->text, &rival->literal));
    int namesakes = 0;
    for (int i = 0; i < options->entry_count; i++)
        namesakes += strcmp(file_name(options->entries[i].text), file_name(entry->text)) == 0;
    rival->name = namesakes > 1 ? entry->text : file_name(entry->text);

    const char *refusal = rival_load(rival, entry->text);
    if (!refusal && !rival_fits(rival, options->dialect.shape))
        refusal = "is_solved is for 3x3 alone; other sizes need check(cells, rows, columns, k)";
    if (refusal)
        trouble_with(entry->text, refusal);
    return !refusal;
}

static void offer_files(const struct options *options, struct race *race)
{
    struct input input = input_from(&options->dialect, options->arguments, options->argument_count);
    race->kind = legal_first(options) ? "the legal ones of those read" : "as read";
    for (struct record record; input_next(&input, &record); show_progress(race->offered, 0)) {
        if (record.fault)
            report_unreadable(&record);
        else if (is_kept(options, record.cells))
            race_offer(race, record.cells);
    }
}

static void offer_own(const struct options *options, struct race *race)
{
    const bool samples =
        options->given & (RANDOM | SWEEP) || cell_count(race->shape) > EVERY_BOARD_LIMIT;
    struct supply supply = {.kind = samples ? POSITIONS : EVERY_BOARD,
                            .shape = race->shape,
                            .checker = race_oracle(race),
                            .first = legal_first(options),
                            .seed = options->seed,
                            .total = options->given & RANDOM ? options->random : race->room};
    supply.total = samples ? supply.total : count_boards(race->shape);
    race->kind = samples        ? "a sample of positions of random games"
                 : supply.first ? "every legal one"
                                : "every filling";
    while (supply_next(&supply)) {
        race_offer(race, supply.cells);
        if (!(options->given & SWEEP))
            show_progress(supply.drawn, supply.total);
    }
}

static const struct rival *stopped_rival(void)
{
    for (const struct rival *rival = rivals; rival < rivals + MOST_RIVALS; rival++) {
        if (rival->was_stopped)
            return rival;
    }
    return NULL;
}

/* False after reporting trouble. */
static bool hold_race(const struct options *options, ttt_shape shape, struct race *race)
{
    race_begin(race, shape, options->seed);
    if (!race->error)
        (options->argument_count ? offer_files : offer_own)(options, race);
    for (struct rival *rival = rivals;
         rival < rivals + options->entry_count && !race->error && !stopped_rival(); rival++) {
        struct task task = task_from(options, race_oracle(race));
        task.shape = shape;
        if (rival_fits(rival, shape))
            rival_enter(rival, race, task);
    }
    if (options->given & COSTS && !race->error)
        costs_enter(race);
    if (!stopped_rival())
        race_run(race, (int)(race - races), options->given & SWEEP ? SIZE_COUNT : 1);
    if (options->given & COSTS)
        costs_end();
    race_end(race);

    const struct rival *stopped = stopped_rival();
    if (stopped)
        trouble_with(stopped->name, pattern_complaint(stopped->pattern)->message);
    else if (race->error)
        trouble("%s", ttt_message(race->error));
    return !stopped && !race->error;
}

static enum status report(const struct options *options, int count)
{
    hide_progress();
    for (int i = 0; i < options->entry_count; i++) {
        if (rivals[i].pattern)
            keep_to_its_size(races, count, &rivals[i]);
    }
    enum status status = ALL_WELL;
    for (int i = 0; i < count; i++) {
        status = has_finding(&races[i]) ? FINDING : status;
        if (options->format == JSON)
            print_race_json(&races[i]);
    }
    if (options->format != JSON && count > 1)
        (options->format == SVG ? draw_sweep : print_sweep)(races, count);
    else if (options->format != JSON)
        (options->format == SVG ? draw_race : print_race)(races);
    return status;
}

static bool flags_fit(const struct options *options)
{
    const unsigned given = options->given;
    if (options->entry_count > MOST_RIVALS)
        return !bad_usage(options, "%d rivals are past the limit of %d", options->entry_count,
                          MOST_RIVALS);
    if (given & SWEEP && options->argument_count)
        return !bad_usage(options, "--sweep makes its own boards, and takes no file");
    return !(given & SWEEP && refuse_flags(options, SIZE | K | COSTS, " with --sweep")) &&
           !(!(given & PATTERN) && refuse_flags(options, SEPARATOR, " without --pattern")) &&
           !(options->argument_count
                 ? refuse_flags(options, RANDOM, " with a file")
                 : refuse_flags(options, COLUMNS | INPUT | (given & PATTERN ? 0 : MARKS),
                                " without a file"));
}

static enum status run(const struct options *options)
{
    const int count = options->given & SWEEP ? SIZE_COUNT : 1;
    bool is_well = flags_fit(options);
    for (int i = 0; is_well && i < options->entry_count; i++)
        is_well = load_rival(options, &options->entries[i], &rivals[i]);
    for (int i = 0; is_well && i < count; i++)
        is_well = hold_race(options, count > 1 ? SIZES[i] : options->dialect.shape, &races[i]);
    const enum status status = is_well ? report(options, count) : TROUBLE;
    for (int i = 0; i < count; i++)
        race_free(&races[i]);
    for (int i = 0; i < MOST_RIVALS; i++)
        pattern_free(rivals[i].pattern);
    return status;
}

const struct command compare_command = {
    "compare",
    "[FILE]...",
    "race the engines, and your own pattern or function",
    "Says whether the engines agree, and how fast each is. With no file it takes\n"
    "every board of up to 12 cells; past that, or with --random, it takes positions\n"
    "of random games. --pattern and --with may be repeated; each rival is checked\n"
    "before it is timed. A library runs inside ttt, with your rights.\n\n"
    "Examples:\n"
    "  ttt compare --legal --costs\n"
    "  ttt compare --size 15x15 -k 5 --with mine.so\n"
    "  ttt compare --sweep --format svg > sweep.svg\n",
    SIZE | K | MARKS | COLUMNS | INPUT | LEGAL | FIRST | RANDOM | SEED | FORMAT | PATTERN |
        SEPARATOR | WITH | COSTS | SWEEP,
    INT_MAX,
    run,
    "text|json|svg",
    NULL};
