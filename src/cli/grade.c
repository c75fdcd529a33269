/* `ttt grade`: finds the boards that someone's own pattern or checker gets wrong. */
#include "cli/compile_pattern.h"
#include "grade/answer_file.h"
#include "grade/checker_report.h"
#include "grade/exam.h"
#include "grade/pattern_report.h"
#include "text/numbers.h"

#include <errno.h>

/* ---- A pattern ---- */

static enum status score_and_report(const struct options *options, struct scorecard *card)
{
    struct supply supply = supply_for(&card->task);
    if (!score_boards(card, &supply))
        return trouble("the pattern gave no answer: %s", pattern_complaint(card->pattern)->message);
    const int player = best_player(card);
    shrink_wrong_board(card, player);
    if (options->format == AS_JSON)
        print_pattern_json(card, player);
    else
        print_pattern_report(card, player, options->arguments[0]);
    return wrong_for(card, player) ? FINDING : ALL_WELL;
}

static enum status grade_pattern(const struct options *options, const struct task *task)
{
    static struct literal literal;
    static struct scorecard card;
    const unsigned checker_flags = FLAG_COLUMNS | FLAG_INPUT | FLAG_CODES | FLAG_TIMEOUT;
    if (refuse_flags(options, checker_flags, "with a pattern"))
        return TROUBLE;
    card.task = *task;
    card.pattern = compile_or_report(options, options->arguments[0], &literal);
    if (!card.pattern)
        return TROUBLE;
    const enum status status = score_and_report(options, &card);
    pattern_free(card.pattern);
    return status;
}

/* ---- Checkers ---- */

static enum status check_checker_flags(const struct options *options)
{
    if (refuse_flags(options, FLAG_PLAYER | FLAG_SEPARATOR, "without a pattern"))
        return TROUBLE;
    if (!has_flag(options, FLAG_RUN) &&
        refuse_flags(options, FLAG_SEED | FLAG_TIMEOUT, "without --run"))
        return TROUBLE;
    if (!has_flag(options, FLAG_ANSWERS) &&
        refuse_flags(options, FLAG_MARKS | FLAG_COLUMNS | FLAG_INPUT, "with --run"))
        return TROUBLE;
    return ALL_WELL;
}

/* TROUBLE means that there was nothing to grade. */
static enum status grade_work(const struct options *options, struct work *work)
{
    const struct quoted name = quote(span_of(work->name));
    fflush(stdout); /* so that the rows so far are seen while this one is graded */
    if (work->was_run) {
        if (!run_checker(work, options->timeout))
            return trouble("cannot run %s: %s", name.text, strerror(errno));
    } else {
        struct input input = input_from(&options->dialect, &work->name, 1);
        grade_answer_file(work, &input, report_unreadable);
        if (work->answers.boards == 0)
            return trouble("%s has no board with an answer to grade", name.text);
    }
    return has_failed(work) ? FINDING : ALL_WELL;
}

static int width_of_names(const struct options *options)
{
    int width = (int)strlen("checker");
    for (int i = 0; i < options->entry_count; i++)
        width = larger(width, width_of(span_of(options->entries[i].text)));
    return width;
}

static enum status grade_checkers(const struct options *options, const struct task *task)
{
    static struct work work;
    if (check_checker_flags(options) == TROUBLE)
        return TROUBLE;
    const bool is_class = options->entry_count > 1;
    const int width = width_of_names(options);
    if (is_class && options->format == AS_TEXT)
        print_class_heading(task, width);

    enum status worst = ALL_WELL;
    for (int i = 0; i < options->entry_count; i++) {
        work = (struct work){.name = options->entries[i].text,
                             .was_run = options->entries[i].flag == FLAG_RUN,
                             .answers = {.task = *task, .codes = options->codes}};
        const enum status status = grade_work(options, &work);
        if (status == TROUBLE && !is_class) /* in a class, it still gets its row */
            return TROUBLE;
        if (options->format == AS_JSON)
            print_work_json(&work);
        else if (is_class)
            print_class_row(&work, width);
        else
            print_work(&work);
        worst = worse(worst, status);
    }
    return worst;
}

static enum status run(const struct options *options)
{
    const bool has_pattern = options->argument_count > 0;
    const bool has_checkers = options->entry_count > 0;
    if (has_pattern == has_checkers)
        return bad_usage(options, "grade takes either a pattern, or --run CMD or --answers FILE");
    ttt_checker *oracle = make_checker(options, "bitmask");
    if (!oracle)
        return TROUBLE;
    const struct task task = task_from(options, oracle);
    const enum status status =
        has_pattern ? grade_pattern(options, &task) : grade_checkers(options, &task);
    ttt_checker_free(oracle);
    return status;
}

const struct command grade_command = {
    .name = "grade",
    .arguments = "PATTERN | --run CMD... | --answers FILE...",
    .summary = "find the boards that your own pattern or checker gets wrong",
    .details = "A pattern should match just the boards on which a player has a line. --marks\n"
               "and --separator say how your code writes a board as a string.\n\n"
               "A checker is a program. CMD reads one board a line, as JSON, and prints a code\n"
               "for each: -1, 0, 1 or 2. It has no sandbox, and can do whatever you can.\n"
               "In a FILE of answers, each line is a board and the checker's code for it.\n\n"
               "Examples:\n"
               "  ttt grade '111|1...1...1|1....1....1'\n"
               "  ttt grade --separator none --marks X,O,_ '/XXX|X..X..X/g'\n"
               "  ttt grade --run 'python3 ann.py' --run 'node bo.js'\n",
    .flags = FLAG_SIZE | FLAG_LINE_LENGTH | FLAG_MARKS | FLAG_COLUMNS | FLAG_INPUT | FLAG_LEGAL |
             FLAG_GRAVITY | FLAG_FIRST | FLAG_FORMAT | FLAG_PLAYER | FLAG_SEPARATOR | FLAG_SEED |
             FLAG_ANSWERS | FLAG_RUN | FLAG_CODES | FLAG_TIMEOUT,
    .most_arguments = 1,
    .takes_pattern = true,
    .run = run,
    .formats = "text|json",
    .players = "x|o|any",
};
