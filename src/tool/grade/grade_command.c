/* `ttt grade`: finds the boards that someone's own pattern or program gets wrong. */
#include "tool/base/json.h"
#include "tool/base/numbers.h"
#include "tool/grade/checker_report.h"
#include "tool/grade/feedback.h"
#include "tool/grade/work.h"
#include "tool/options/compile_pattern.h"

#include <ctype.h>
#include <limits.h>

/* ---- The flags ---- */

/* How many --codes have a checker after them, before any other --codes. */
static int count_followed_codes(const struct options *options)
{
    int followed = 0;
    int before_last_entry = 0;
    for (int i = 0; i < options->entry_count; i++) {
        if (kind_of(&options->entries[i]) == PATTERN)
            continue;
        if (options->entries[i].codes_count > before_last_entry)
            followed++;
        before_last_entry = options->entries[i].codes_count;
    }
    return followed;
}

/*
 * The flags that only some kinds of work use. One glob may give programs and files of patterns,
 * so any file allows the flags of both.
 */
enum {
    PATTERN_FLAGS = FLAG_PLAYER | FLAG_SEPARATOR | FLAG_MARKS | FLAG_SEED,
    COMMAND_FLAGS = FLAG_CODES | FLAG_TIMEOUT | FLAG_SEED,
    FILE_FLAGS = PATTERN_FLAGS | COMMAND_FLAGS | FLAG_FUNCTION | FLAG_FORM,
    ANSWER_FLAGS = FLAG_CODES | FLAG_MARKS | FLAG_COLUMNS | FLAG_INPUT
};

static enum status check_flags(const struct options *options, struct call *call)
{
    static const unsigned used_by[] = {[PATTERN] = PATTERN_FLAGS,
                                       [PATTERN_FILE] = FILE_FLAGS,
                                       [PROGRAM] = FILE_FLAGS,
                                       [COMMAND] = COMMAND_FLAGS,
                                       [ANSWER_FILE] = ANSWER_FLAGS};
    unsigned unused = FILE_FLAGS | ANSWER_FLAGS;
    bool has_program = false;
    for (int i = 0; i < options->entry_count; i++) {
        unused &= ~used_by[kind_of(&options->entries[i])];
        has_program = has_program || kind_of(&options->entries[i]) == PROGRAM;
    }
    if (options->entry_count == 0)
        return bad_usage(options, "grade takes files, patterns, --run CMD or --answers FILE");
    if (refuse_flags(options, unused, "with this kind of work"))
        return TROUBLE;
    if (has_program && !choose_call(options, call))
        return TROUBLE;
    if (options->codes_count > 1 && count_followed_codes(options) < options->codes_count)
        return bad_usage(options, "a repeated --codes applies to the checkers that follow it, and "
                                  "one has no checker after it");
    return ALL_WELL;
}

/* ---- What is printed ---- */

/* An error is worded to follow "ttt: ". This makes a sentence of it. */
static void report_error(struct report *report, const struct work *work)
{
    const char *message = work->error.message;
    give_finding(report, "%c%s.", toupper((unsigned char)*message), message + 1);
}

static void print_json(const struct work *work)
{
    json_object(NULL);
    json_string("name", work->name);
    if (!has_grade(work))
        json_string("error", work->error.message);
    if (!has_grade(work) && work->kind != ANSWER_FILE) { /* which still has counts to give */
        struct report report = begin_json_reasons(false);
        report_error(&report, work);
        json_end();
    } else if (is_pattern(work->kind)) {
        print_pattern_json(&work->pattern);
    } else {
        print_checker_json(&work->checker);
    }
    json_end();
}

static void print_csv(const struct work *work)
{
    if (!has_grade(work)) {
        struct report report = begin_csv_row(
            work->name, (struct grades){false, NO_COUNT, NO_COUNT, NO_COUNT, NO_COUNT});
        give_reason(&report, "It was not graded: %s.", work->error.message);
        end_csv_row();
    } else if (is_pattern(work->kind)) {
        print_pattern_csv(work->name, &work->pattern);
    } else {
        print_checker_csv(work->name, &work->checker);
    }
}

static void print_report(struct report *report, const struct work *work)
{
    if (is_pattern(work->kind))
        print_pattern_report(report, &work->pattern);
    else
        print_checker_report(report, &work->checker);
}

/* For a file in the folder of -o. */
static void print_for_learner(const void *context)
{
    const struct work *work = context;
    struct report report = {.is_for_learner = true};
    if (has_grade(work)) {
        print_report(&report, work);
        return;
    }
    puts("It was not graded.");
    if (work->may_show_error)
        report_error(&report, work);
}

static struct table table_for(const struct options *options)
{
    enum { WIDEST = 60 }; /* one very long name does not widen the column */
    struct table table = {.width = (int)strlen("checker")};
    for (int i = 0; i < options->entry_count; i++) {
        const struct entry *entry = &options->entries[i];
        const int width = width_of(span_of(entry->text));
        table.width = width > WIDEST ? table.width : larger(table.width, width);
        table.has_patterns = table.has_patterns || is_pattern(kind_of(entry));
        table.has_checkers = table.has_checkers || !is_pattern(kind_of(entry));
    }
    return table;
}

static void print_heading(const struct table *table, const struct game *game)
{
    if (is_sampled(game))
        say("At this size, patterns and programs are tried on a sample of the boards.");
    print_name_column(table, !table->has_checkers  ? "pattern"
                             : table->has_patterns ? "name"
                                                   : "checker");
    print_cells(table, "player", "boards", "wrong", "missing");
    puts("result");
}

static void print_row(const struct work *work, const struct table *table)
{
    print_name_column(table, work->name);
    if (!has_grade(work)) {
        print_cells(table, "-", "-", "-", "-");
        puts("not graded");
        report_error(&(struct report){.indent = 2}, work);
    } else if (is_pattern(work->kind)) {
        print_pattern_row(&work->pattern, table);
    } else {
        print_checker_row(&work->checker, table);
    }
}

static void print_work(const struct options *options, const struct work *work,
                       const struct table *table)
{
    const bool is_class = options->entry_count > 1;
    hide_progress();
    if (options->format == AS_JSON)
        print_json(work);
    else if (options->format == AS_CSV)
        print_csv(work);
    else if (is_class)
        print_row(work, table);
    else if (has_grade(work))
        print_report(&(struct report){.format = AS_TEXT}, work);
    if (!has_grade(work) && !is_class)
        report_bad_pattern(&work->pattern.literal, &work->error);
}

/* ---- The command ---- */

static enum status grade_all(const struct task *task, const struct table *table)
{
    static struct work work;
    const struct options *options = task->options;
    const int count = options->entry_count;
    const bool is_table = count > 1 && options->format == AS_TEXT;
    if (is_table)
        print_heading(table, &task->game);
    if (options->format == AS_CSV)
        puts("name,passed,boards,right,wrong,missing,reason");

    enum status worst = ALL_WELL;
    int ungraded = 0;
    bool has_missing = false;
    for (int i = 0; i < count && flush_output(); i++) {
        if (count > 1)
            set_progress_stage(i + 1, count);
        worst = worse(worst, grade_work(&work, task, &options->entries[i]));
        ungraded += !has_grade(&work);
        has_missing |= has_grade(&work) && !is_pattern(work.kind) && work.checker.missing;
        print_work(options, &work, table);
        const struct feedback feedback = {work.name, print_for_learner, &work};
        if (options->output)
            worst = worse(worst, feedback_write(options->output, &feedback));
        work_end(&work);
    }
    if (is_table && has_missing)
        say("A board is missing if it got no answer.");
    if (count > 1 && ungraded > 0)
        trouble("%d of the %d could not be graded", ungraded, count);
    return worst;
}

static enum status run(const struct options *options)
{
    struct task task = {.options = options, .flattening = REFERENCE_FLATTENING};
    const struct table table = table_for(options);
    if (check_flags(options, &task.call) == TROUBLE ||
        (table.has_patterns && !choose_flattening(options, &task.flattening)) ||
        (options->output && !feedback_begin(options->output)))
        return TROUBLE;
    ttt_checker *oracle = make_checker(options, "bitmask");
    if (!oracle)
        return TROUBLE;
    task.game = game_from(options, oracle);
    const enum status status = grade_all(&task, &table);
    ttt_checker_free(oracle);
    return status;
}

const struct command grade_command = {
    .name = "grade",
    .arguments = "FILE|PATTERN...",
    .summary = "find the boards that a learner's program or pattern gets wrong",
    .details = "A FILE that ends in .js, .mjs, .cjs, .py or .c is run, with no sandbox: it can\n"
               "do whatever you can. Its function gets a board as rows of 0, 1 and 2, unless\n"
               "--marks, --form or --separator (for one string) says otherwise. It returns\n"
               "1 or 2 for a win, 0 for a draw, else -1, unless --codes names other answers.\n\n"
               "A PATTERN, or a FILE that ends in .txt and holds one, should match just the\n"
               "boards on which a player has a line.\n\n"
               "For other languages, --run CMD reads one board a line, as JSON, and prints a\n"
               "code for each. With --answers, each line is a board and then its code.\n\n"
               "Several of these get a table, or with --format csv a gradebook, and -o writes\n"
               "a report for each learner.\n\n"
               "Examples:\n"
               "  ttt grade --legal -o feedback class/*/solution.*\n"
               "  ttt grade --marks X,O,None --codes X,O,None,None --function winner *.py\n"
               "  ttt grade '111|1...1...1|1....1....1'\n"
               "  ttt grade --separator none --marks X,O,_ '/XXX|X..X..X/g' ann.py\n"
               "  ttt grade --run 'ruby bo.rb'\n",
    .flags = FLAG_SIZE | FLAG_LINE_LENGTH | FLAG_LEGAL | FLAG_GRAVITY | FLAG_FIRST | FLAG_FORMAT |
             FLAG_ANSWERS | FLAG_RUN | FLAG_OUTPUT | FILE_FLAGS | ANSWER_FLAGS,
    .most_arguments = INT_MAX,
    .run = run,
    .formats = "text|json|csv",
    .players = "x|o|any",
    .output = "FOLDER",
};
