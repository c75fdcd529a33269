/* `ttt compare`: do the engines and any rivals agree, and how fast is each? */
#include "tool/compare/bar_chart.h"
#include "tool/compare/comparison.h"
#include "tool/compare/race_json.h"
#include "tool/compare/race_text.h"
#include "tool/compare/sweep_chart.h"
#include "tool/options/compile_pattern.h"

#include <limits.h>

static enum status check_flags(const struct options *options)
{
    const bool sweeps = has_flag(options, FLAG_SWEEP);
    const bool has_file = options->argument_count > 0;
    const bool has_pattern = has_flag(options, FLAG_PATTERN);
    const unsigned file_flags = FLAG_COLUMNS | FLAG_INPUT | (has_pattern ? 0 : FLAG_MARKS);
    if (options->entry_count > MOST_RIVALS)
        return bad_usage(options, "%d rivals are past the limit of %d", options->entry_count,
                         MOST_RIVALS);
    if (sweeps && has_file)
        return bad_usage(options, "--sweep makes its own boards, and takes no file");
    if (sweeps && refuse_flags(options, FLAG_SIZE | FLAG_LINE_LENGTH | FLAG_COSTS, "with --sweep"))
        return TROUBLE;
    if (!has_pattern && refuse_flags(options, FLAG_SEPARATOR, "without --pattern"))
        return TROUBLE;
    if (!has_flag(options, FLAG_WITH) && refuse_flags(options, FLAG_TIMEOUT, "without --with"))
        return TROUBLE;
    if (has_file && refuse_flags(options, FLAG_RANDOM, "with a file"))
        return TROUBLE;
    if (!has_file && refuse_flags(options, file_flags, "without a file"))
        return TROUBLE;
    return ALL_WELL;
}

static const char *file_name(const char *path)
{
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

/* A library goes by its file's name, or by its whole path if another has that name too. */
static const char *name_library(const struct options *options, const struct entry *entry)
{
    for (int i = 0; i < options->entry_count; i++) {
        const struct entry *other = &options->entries[i];
        if (other != entry && strcmp(file_name(other->text), file_name(entry->text)) == 0)
            return entry->text;
    }
    return file_name(entry->text);
}

static enum status report_stopped(const struct rival *rival)
{
    if (rival->pattern)
        return trouble_with(rival->name, rival->complaint.message);
    return trouble("%s: %s", quote(span_of(rival->library.path)).text, rival->library.refusal);
}

static enum status load_rival(const struct options *options, struct comparison *c, int index)
{
    const struct entry *entry = &options->entries[index];
    struct rival *rival = &c->rivals[index];
    if (entry->flag == FLAG_PATTERN) {
        rival->name = entry->text;
        rival->pattern = compile_or_report(options, entry->text, &rival->literal);
        return rival->pattern ? ALL_WELL : TROUBLE;
    }
    rival->name = name_library(options, entry);
    look_into_library(c, rival, entry->text);
    if (*rival->library.refusal)
        return report_stopped(rival);
    if (!library_fits(&rival->library, options->dialect.shape))
        return trouble_with(entry->text, "is_solved is for 3x3 alone; other sizes need "
                                         "check(cells, rows, columns, k)");
    return ALL_WELL;
}

struct offering {
    struct race *race;
    const struct task *task;
};

static void offer_record(void *context, const struct record *record)
{
    const struct offering *offering = context;
    if (record->fault)
        report_unreadable(record);
    else if (counts_in_task(offering->task, record->cells))
        race_offer(offering->race, record->cells);
    show_progress(offering->race->offered, 0);
}

static void offer_files(const struct options *options, struct race *race, const struct task *task)
{
    const struct input input =
        input_from(&options->dialect, options->arguments, options->argument_count);
    race->description = task->legal ? "the legal ones of those read" : "as read";
    read_input(&input, offer_record, &(struct offering){race, task});
}

static enum status race_at_size(const struct options *options, struct comparison *c, int index)
{
    struct race *race = &c->races[index];
    race_begin(race, is_sweep(c) ? SWEEP_SHAPES[index] : options->dialect.shape, options->seed);
    if (race->error)
        return trouble("%s", ttt_message(race->error));

    struct task task = task_from(options, race_oracle(race));
    task.shape = race->shape;
    if (options->argument_count)
        offer_files(options, race, &task);
    else if (has_flag(options, FLAG_RANDOM))
        offer_positions(race, &task, options->random, !is_sweep(c));
    else if (is_sweep(c) || is_sampled(&task))
        offer_positions(race, &task, race->room, !is_sweep(c));
    else
        offer_every_board(race, &task);

    hold_race(c, index, &task);
    if (stopped_rival(c))
        return report_stopped(stopped_rival(c));
    if (*c->trouble)
        return trouble("%s", c->trouble);
    return race->error ? trouble("%s", ttt_message(race->error)) : ALL_WELL;
}

static enum status report(struct comparison *c, enum format format)
{
    hide_progress();
    keep_patterns_to_their_sizes(c);
    if (format == AS_JSON) {
        for (int i = 0; i < c->race_count; i++)
            print_race_json(&c->races[i]);
    } else if (format == AS_SVG && is_sweep(c)) {
        draw_sweep(c->races, c->race_count);
    } else if (format == AS_SVG) {
        draw_race(&c->races[0]);
    } else if (is_sweep(c)) {
        print_sweep(c->races, c->race_count);
    } else {
        print_race(&c->races[0]);
    }

    for (int i = 0; i < c->race_count; i++) {
        if (has_finding(&c->races[i]))
            return FINDING;
    }
    return ALL_WELL;
}

static enum status run(const struct options *options)
{
    if (check_flags(options) == TROUBLE)
        return TROUBLE;
    struct comparison *c = comparison_new();
    if (!c)
        return trouble("%s", ttt_message(TTT_ERROR_MEMORY));
    c->race_count = has_flag(options, FLAG_SWEEP) ? SWEEP_SIZES : 1;
    c->with_costs = has_flag(options, FLAG_COSTS);
    c->timeout = has_flag(options, FLAG_TIMEOUT) ? options->timeout : 5;
    c->rival_count = options->entry_count;

    enum status status = ALL_WELL;
    for (int i = 0; i < c->rival_count && status == ALL_WELL; i++)
        status = load_rival(options, c, i);
    for (int i = 0; i < c->race_count && status == ALL_WELL; i++)
        status = race_at_size(options, c, i);
    if (status == ALL_WELL)
        status = report(c, options->format);
    comparison_free(c);
    return status;
}

const struct command compare_command = {
    .name = "compare",
    .arguments = "[FILE]...",
    .summary = "race the engines, and your own pattern or function",
    .details = "Says whether the engines agree, and how fast each is. With no file it takes\n"
               "every board of up to 12 cells; past that, or with --random, it takes positions\n"
               "of random games. --pattern and --with each add a rival, which is checked and\n"
               "then timed. A library has no sandbox, and can do whatever you can.\n\n"
               "Examples:\n"
               "  ttt compare --legal --costs\n"
               "  ttt compare --size 15x15 -k 5 --with mine.so\n"
               "  ttt compare --sweep --format svg > sweep.svg\n",
    .flags = FLAG_SIZE | FLAG_LINE_LENGTH | FLAG_MARKS | FLAG_COLUMNS | FLAG_INPUT | FLAG_LEGAL |
             FLAG_GRAVITY | FLAG_FIRST | FLAG_RANDOM | FLAG_SEED | FLAG_FORMAT | FLAG_PATTERN |
             FLAG_SEPARATOR | FLAG_WITH | FLAG_TIMEOUT | FLAG_COSTS | FLAG_SWEEP,
    .most_arguments = INT_MAX,
    .run = run,
    .formats = "text|json|svg",
};
