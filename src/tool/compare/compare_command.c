/*
 * `ttt compare`: do the engines agree, and how fast is each? A rival is the user's own pattern or
 * function. Each race goes in this order:
 *
 *     1. Boards are offered to the race, which sees whether the engines agree on them (race.h).
 *     2. Each rival's answers are checked (rival.h).
 *     3. The engines and the rivals are timed, in turns (race.h).
 *
 * Steps 2 and 3 run in child processes, so that a rival's crash does not end ttt (guard.h).
 */
#include "tool/base/terminal.h"
#include "tool/compare/chart.h"
#include "tool/compare/costs.h"
#include "tool/compare/race_report.h"
#include "tool/options/compile_pattern.h"

#include <limits.h>

enum { SWEEP_SIZES = 7 };
static const ttt_shape SWEEP_SHAPES[SWEEP_SIZES] = {
    {3, 3, 3}, {4, 4, 4}, {6, 7, 4}, {10, 10, 5}, {15, 15, 5}, {32, 32, 5}, {64, 64, 5}};

/* It lies in shared memory, so that child processes can leave results in it. */
struct compare {
    const struct options *options;
    double timeout; /* for one call to a function */

    int rival_count;
    struct rival rivals[MOST_RIVALS]; /* as they were given; each race has its own copy */
    struct literal literals[MOST_RIVALS];

    int race_count;
    struct race races[SWEEP_SIZES];
    struct race *race; /* the one that is going on */
    int rival_index;   /* of the rival that is being checked */
};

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

/* In a sweep, an engine just sits out the sizes that it cannot judge. */
static enum status check_engines(const struct options *options)
{
    for (int i = 0; ttt_engine_name(i) && !has_flag(options, FLAG_SWEEP); i++) {
        if (!(options->engines & 1U << i))
            continue;
        ttt_checker *checker = make_checker(options, ttt_engine_name(i));
        if (!checker)
            return TROUBLE;
        ttt_checker_free(checker);
    }
    return ALL_WELL;
}

/* ---- The rivals, as the flags give them ---- */

static const char *file_name(const char *path)
{
    return strrchr(path, '/') ? strrchr(path, '/') + 1 : path;
}

/* With no --name, a library goes by its file's name, or by its path if another has that name. */
static const char *name_rival(const struct options *options, const struct entry *entry)
{
    if (entry->name)
        return entry->name;
    if (entry->flag == FLAG_PATTERN)
        return entry->text;
    for (int i = 0; i < options->entry_count; i++) {
        const struct entry *other = &options->entries[i];
        if (other != entry && strcmp(file_name(other->text), file_name(entry->text)) == 0)
            return entry->text;
    }
    return file_name(entry->text);
}

/* A sweep finds a rival by its name, so two different ones may not share a name. */
static enum status check_names(const struct options *options)
{
    const struct entry *end = options->entries + options->entry_count;
    for (const struct entry *a = options->entries; a < end; a++) {
        const char *name = name_rival(options, a);
        for (const struct entry *b = a + 1; b < end; b++) {
            if (strcmp(name, name_rival(options, b)) == 0 && strcmp(a->text, b->text) != 0)
                return bad_usage(options, "two rivals are called %s", quote(span_of(name)).text);
        }
    }
    return ALL_WELL;
}

/* A rival that had to be stopped, or a library with no function to race, ends the whole command. */
static enum status report_if_refused(const struct rival *rival)
{
    if (was_stopped(rival))
        return trouble("%s: %s", quote(span_of(rival->name)).text, rival->complaint.message);
    if (*rival->function.refusal)
        return trouble("%s: %s", quote(span_of(rival->function.path)).text,
                       rival->function.refusal);
    return ALL_WELL;
}

static void load_job(void *function)
{
    function_load(function);
}

static enum status load_rival(struct compare *c, int index)
{
    const struct entry *entry = &c->options->entries[index];
    struct rival *rival = &c->rivals[index];
    rival->name = name_rival(c->options, entry);
    if (entry->flag == FLAG_PATTERN) {
        rival->pattern = compile_or_report(c->options, entry->text, &c->literals[index]);
        return rival->pattern ? ALL_WELL : TROUBLE;
    }

    struct function *function = &rival->function;
    *function = (struct function){.path = entry->text, .shape = c->options->dialect.shape};
    if (run_guarded((struct job){load_job, function}, c->timeout, NULL) == PROCESS_FAILED)
        return TROUBLE;
    function->failure = (struct failure){0}; /* it will fail again when checked, and be reported */
    if (!function_fits(function))
        return trouble("%s: is_solved is for 3x3 alone; other sizes need check(cells, rows, "
                       "columns, k)",
                       quote(span_of(entry->text)).text);
    return report_if_refused(rival);
}

/* ---- 1. The boards ---- */

static void offer_record(void *context, const struct record *record)
{
    struct race *race = context;
    if (record->fault)
        report_unreadable(record);
    else if (counts_in_game(&race->game, record->cells))
        race_offer(race, record->cells);
    show_progress_count(race->offered, "boards");
}

static void offer_boards(const struct options *options, struct race *race)
{
    const bool sweeps = has_flag(options, FLAG_SWEEP);
    if (options->argument_count) {
        const struct input input = input_from(options);
        race->description = race->game.legal ? "the legal ones of those read" : "as read";
        read_input(&input, offer_record, race);
    } else if (has_flag(options, FLAG_RANDOM)) {
        offer_positions(race, options->random, !sweeps);
    } else if (sweeps || is_sampled(&race->game)) {
        offer_positions(race, race->room, !sweeps);
    } else {
        offer_every_board(race);
    }
}

/* ---- 2. Checking a rival ---- */

static void check_job(void *context)
{
    const struct compare *c = context;
    struct race *race = c->race;
    struct rival *rival = &race->rivals[c->rival_index];
    const size_t count = race->offered < race->room ? (size_t)race->offered : race->room;
    if (rival->pattern || function_load(&rival->function))
        check_rival(rival, race->cells, count);
}

static enum status enter_rival(struct compare *c, int index)
{
    struct race *race = c->race;
    struct rival *rival = &race->rivals[index];
    *rival = c->rivals[index];
    rival->function.shape = race->game.shape;
    rival->answers = (struct answers){.game = race->game, .codes = USUAL_CODES};
    rival->sits_out = rival->sits_out || !function_fits(&rival->function);
    race->runners[race->runner_count++] = (struct runner){.name = rival->name,
                                                          .role = RIVAL_ROLE,
                                                          .judge = rival_judge,
                                                          .state = rival,
                                                          .rival = rival};
    if (rival->sits_out)
        return ALL_WELL;

    c->rival_index = index;
    if (run_guarded((struct job){check_job, c}, c->timeout, &rival->has_printed) == PROCESS_FAILED)
        return TROUBLE;
    return report_if_refused(rival);
}

/* ---- 3. Timing ---- */

static void time_job(void *context)
{
    const struct compare *c = context;
    struct race *race = c->race;
    for (const struct runner *r = race->runners; r < race->runners + race->runner_count; r++) {
        if (r->rival && !r->rival->pattern && can_run(r) && !function_load(&r->rival->function))
            return;
    }
    race_run(race, (int)(race - c->races), c->race_count);
}

/* All are timed in one process. If a rival ends it, the others start again without that rival. */
static enum status time_race(struct compare *c)
{
    struct race *race = c->race;
    enum job_result result = FUNCTION_FAILED;
    race_shuffle(race);
    while (result == FUNCTION_FAILED)
        result = run_guarded((struct job){time_job, c}, c->timeout, NULL);
    if (result == PROCESS_FAILED)
        return TROUBLE;

    for (int i = 0; i < c->rival_count; i++) {
        if (report_if_refused(&race->rivals[i]) == TROUBLE)
            return TROUBLE;
    }
    return ALL_WELL;
}

/* ---- The whole command ---- */

/* Two things that a race has shown of a function count at the larger sizes too. */
static void keep_for_larger_sizes(struct compare *c)
{
    for (int i = 0; i < c->rival_count; i++) {
        const struct function *function = &c->race->rivals[i].function;
        c->rivals[i].function.writes = function->writes;
        if (function->failure.has_hung)
            c->rivals[i].sits_out = true;
    }
}

static enum status hold_race(struct compare *c, int index)
{
    struct race *race = c->race = &c->races[index];
    struct game game = game_from(c->options, NULL);
    if (c->race_count > 1)
        game.shape = SWEEP_SHAPES[index];
    const unsigned timed = has_flag(c->options, FLAG_ENGINE) ? c->options->engines : UINT_MAX;
    race_begin(race, game, timed, c->rival_count ? SINGLE_CALLS : BATCH_CALLS);
    if (!race->error)
        offer_boards(c->options, race);
    if (race->error)
        return trouble("%s", ttt_message(race->error));

    for (int i = 0; i < c->rival_count; i++) {
        if (enter_rival(c, i) == TROUBLE)
            return TROUBLE;
    }

    if (has_flag(c->options, FLAG_COSTS))
        costs_enter(race);
    const enum status status = race->offered ? time_race(c) : ALL_WELL;
    if (has_flag(c->options, FLAG_COSTS))
        costs_end();
    race_drop_boards(race);
    keep_for_larger_sizes(c);
    if (status == TROUBLE)
        return TROUBLE;
    return race->error ? trouble("%s", ttt_message(race->error)) : ALL_WELL;
}

/* A pattern is written for one size. If it is right at some size, it sits the others out. */
static void keep_pattern_to_its_size(struct compare *c, int index)
{
    bool is_right_somewhere = false;
    for (int i = 0; i < c->race_count; i++) {
        if (c->races[i].rivals[index].answers.wrong == 0)
            is_right_somewhere = true;
    }
    for (int i = 0; i < c->race_count && is_right_somewhere; i++) {
        struct rival *rival = &c->races[i].rivals[index];
        rival->sits_out = rival->answers.wrong > 0;
    }
}

static enum status report(struct compare *c, enum format format)
{
    hide_progress();
    for (int i = 0; i < c->rival_count; i++) {
        if (c->rivals[i].pattern)
            keep_pattern_to_its_size(c, i);
    }

    if (format == AS_JSON) {
        for (int i = 0; i < c->race_count; i++)
            print_race_json(&c->races[i]);
    } else if (format == AS_SVG && c->race_count > 1) {
        draw_sweep(c->races, c->race_count);
    } else if (format == AS_SVG) {
        draw_race(&c->races[0]);
    } else if (c->race_count > 1) {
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
    if (check_flags(options) == TROUBLE || check_engines(options) == TROUBLE ||
        check_names(options) == TROUBLE)
        return TROUBLE;
    struct compare *c = shared_new(sizeof *c);
    if (!c)
        return trouble("%s", ttt_message(TTT_ERROR_MEMORY));
    c->options = options;
    c->timeout = has_flag(options, FLAG_TIMEOUT) ? options->timeout : 5;
    c->rival_count = options->entry_count;
    c->race_count = has_flag(options, FLAG_SWEEP) ? SWEEP_SIZES : 1;

    enum status status = ALL_WELL;
    for (int i = 0; i < c->rival_count && status == ALL_WELL; i++)
        status = load_rival(c, i);
    for (int i = 0; i < c->race_count && status == ALL_WELL; i++)
        status = hold_race(c, i);
    if (status == ALL_WELL)
        status = report(c, options->format);

    for (int i = 0; i < c->race_count; i++)
        race_free(&c->races[i]);
    for (int i = 0; i < c->rival_count; i++)
        pattern_free(c->rivals[i].pattern);
    shared_free(c, sizeof *c);
    return status;
}

const struct command compare_command = {
    .name = "compare",
    .arguments = "[FILE]...",
    .summary = "race the engines, and your own pattern or function",
    .details = "Says whether the engines agree, and how fast each is. With no file it takes\n"
               "every board of up to 12 cells; past that, or with --random, it takes positions\n"
               "of random games. --pattern and --with each add a rival, which is checked and\n"
               "then timed. Beside a rival, the engines too are called once a board. A library\n"
               "has no sandbox, and can do whatever you can. --engine may be repeated.\n\n"
               "Examples:\n"
               "  ttt compare --legal --costs\n"
               "  ttt compare --size 15x15 -k 5 --engine shift --with mine.so --name mine\n"
               "  ttt compare --sweep --format svg > sweep.svg\n",
    .flags = FLAG_SIZE | FLAG_LINE_LENGTH | FLAG_MARKS | FLAG_COLUMNS | FLAG_INPUT | FLAG_LEGAL |
             FLAG_GRAVITY | FLAG_FIRST | FLAG_RANDOM | FLAG_SEED | FLAG_FORMAT | FLAG_PATTERN |
             FLAG_SEPARATOR | FLAG_WITH | FLAG_TIMEOUT | FLAG_COSTS | FLAG_SWEEP | FLAG_ENGINE |
             FLAG_NAME,
    .most_arguments = INT_MAX,
    .run = run,
    .formats = "text|json|svg",
};
