/* `ttt grade`: finds the boards that someone's own pattern or checker gets wrong. */
#include "cli/learner.h"
#include "grade/answer_file.h"
#include "grade/exam.h"
#include "grade/report.h"

#include <errno.h>

static enum status grade_pattern(const struct options *options, struct task task)
{
    static struct literal literal;
    static struct grade grade;
    if (refuse_flags(options, COLUMNS | INPUT | CODES | TIMEOUT, " with a pattern"))
        return TROUBLE;
    grade = (struct grade){.task = task,
                           .pattern = compile_or_report(options, options->arguments[0], &literal)};
    if (!grade.pattern)
        return TROUBLE;

    enum status status = TROUBLE;
    struct supply supply = supply_for(&task);
    if (grade_boards(&grade, &supply) > MATCH) {
        trouble("the pattern gave no answer: %s", pattern_complaint(grade.pattern)->message);
    } else {
        const int player = best_player(&grade);
        shrink_wrong_board(&grade, player);
        if (options->format == JSON)
            print_grade_json(&grade, player);
        else
            print_grade(&grade, player, options->arguments[0]);
        status = wrong_for(&grade, player) ? FINDING : ALL_WELL;
    }
    pattern_free(grade.pattern);
    return status;
}

/* False after reporting that there is nothing to grade. */
static bool do_work(const struct options *options, struct work *work)
{
    fflush(stdout);
    if (work->was_run) {
        const bool ran = run_checker(work->name, options->timeout, &work->answers);
        if (!ran)
            trouble("cannot run %s: %s", quote(span_of(work->name)).text, strerror(errno));
        return ran;
    }
    const unsigned long long before = unreadable_records();
    struct input input = input_from(&options->dialect, &work->name, 1);
    work->distinct = grade_sheet(&input, report_unreadable, &work->answers);
    work->unreadable = unreadable_records() - before;
    if (!work->answers.boards)
        trouble("%s has no board with an answer to grade", quote(span_of(work->name)).text);
    return work->answers.boards > 0;
}

static enum status grade_checkers(const struct options *options, struct task task)
{
    static struct work work;
    if (refuse_flags(options, PLAYER | SEPARATOR, " without a pattern") ||
        (!(options->given & RUN) && refuse_flags(options, SEED | TIMEOUT, " without --run")) ||
        (!(options->given & ANSWERS) &&
         refuse_flags(options, MARKS | COLUMNS | INPUT, " with --run")))
        return TROUBLE;
    const bool is_class = options->entry_count > 1;
    int width = 7;
    for (int i = 0; i < options->entry_count; i++) {
        const int own = write_escaped(NULL, span_of(options->entries[i].text));
        width = own > width ? own : width;
    }
    if (is_class && options->format == TEXT)
        print_class_heading(&task, width);

    enum status status = ALL_WELL;
    for (const struct entry *entry = options->entries;
         entry < options->entries + options->entry_count; entry++) {
        work = (struct work){.name = entry->text,
                             .was_run = entry->flag == RUN,
                             .answers = {.task = task, .codes = options->codes}};
        const bool done = do_work(options, &work);
        status = !done ? TROUBLE : status == ALL_WELL && is_faulty(&work) ? FINDING : status;
        if (options->format == JSON && (done || is_class))
            print_work_json(&work);
        else if (is_class)
            print_class_row(&work, width);
        else if (done)
            print_work(&work);
    }
    return status;
}

static enum status run(const struct options *options)
{
    if (!options->entry_count == !options->argument_count)
        return bad_usage(options, "grade takes either a pattern, or --run CMD or --answers FILE");
    ttt_checker *oracle = make_checker(options, "bitmask");
    const enum status status = oracle ? (options->entry_count ? grade_checkers : grade_pattern)(
                                            options, task_from(options, oracle))
                                      : TROUBLE;
    ttt_checker_free(oracle);
    return status;
}

const struct command grade_command = {
    "grade",
    "PATTERN | --run CMD... | --answers FILE...",
    "find the boards that your own pattern or checker gets wrong",
    "A pattern should match just the boards on which a player has a line; --marks\n"
    "and --separator say how you flatten. CMD gets a board a line, as JSON, and\n"
    "prints a code for each: -1, 0, 1 or 2. It runs with your rights, unconfined.\n"
    "Each line of a file of answers is a board and its code.\n\n"
    "Examples:\n"
    "  ttt grade '111|1...1...1|1....1....1'\n"
    "  ttt grade --separator none --marks X,O,_ '/XXX|X..X..X/g'\n"
    "  ttt grade --run 'python3 ann.py' --run 'node bo.js'\n",
    SIZE | K | MARKS | COLUMNS | INPUT | LEGAL | FIRST | FORMAT | PLAYER | SEPARATOR | SEED |
        ANSWERS | RUN | CODES | TIMEOUT,
    1,
    run,
    "text|json",
    "x|o|any"};
