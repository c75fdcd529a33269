/* `ttt grade`: finds the boards that someone's own pattern or checker gets wrong. */
#include "tool/base/numbers.h"
#include "tool/grade/checker_answers.h"
#include "tool/grade/checker_report.h"
#include "tool/grade/pattern_report.h"
#include "tool/options/compile_pattern.h"

#include <errno.h>
#include <limits.h>
#include <math.h>
#include <sys/stat.h>

/* The width of the first column of a class's table. One very long name does not widen it. */
static int widen_for(int width, const char *name)
{
    enum { WIDEST = 60 };
    const int needed = width_of(span_of(name));
    return needed > WIDEST ? width : larger(width, needed);
}

/* ---- Patterns ---- */

static bool names_file(const char *text)
{
    struct stat file;
    return strcmp(text, "-") == 0 || lstat(text, &file) == 0;
}

/* Fills in its grade, or else its error. */
static void grade_pattern(struct graded_pattern *graded, struct flattening flattening)
{
    struct scorecard *card = &graded->card;
    if (names_file(graded->name)) {
        complain(&graded->error,
                 "%s names a file or folder, and is no pattern; to grade a program, give the "
                 "command that runs it with --run; for a file of answers, use --answers; if you "
                 "mean a pattern, write %s",
                 quote(span_of(graded->name)).text,
                 quote(span_of(phrase("(?:%s)", graded->name).text)).text);
        return;
    }
    card->pattern = compile_pattern(graded->name, flattening, &graded->literal, &graded->error);
    if (!card->pattern)
        return;
    if (!score_boards(card, supply_for(&card->game), INFINITY)) {
        complain(&graded->error, "the pattern gave no answer: %s",
                 pattern_complaint(card->pattern)->message);
        return;
    }
    graded->player = best_player(card);
    pattern_renew_budget(card->pattern);
    shrink_wrong_board(card, graded->player);
}

static void print_graded(const struct options *options, const struct graded_pattern *graded,
                         int width)
{
    const bool is_class = options->argument_count > 1;
    if (options->format == AS_JSON)
        print_pattern_json(graded);
    else if (is_class)
        print_pattern_row(graded, width);
    else if (has_grade(graded))
        print_pattern_report(graded);
    if (!has_grade(graded) && !is_class)
        report_bad_pattern(&graded->literal, &graded->error);
}

static enum status grade_patterns(const struct options *options, const struct game *game)
{
    static struct graded_pattern graded;
    struct flattening flattening;
    const unsigned checker_flags = FLAG_COLUMNS | FLAG_INPUT | FLAG_CODES | FLAG_TIMEOUT;
    if (refuse_flags(options, checker_flags, "with a pattern") ||
        !choose_flattening(options, &flattening))
        return TROUBLE;
    const bool is_class = options->argument_count > 1;
    int width = (int)strlen("pattern");
    for (int i = 0; i < options->argument_count; i++)
        width = widen_for(width, options->arguments[i]);
    if (is_class && options->format == AS_TEXT)
        print_patterns_heading(game, width);

    int ungraded = 0;
    int failed = 0;
    for (int i = 0; i < options->argument_count && flush_output(); i++) {
        graded = (struct graded_pattern){.name = options->arguments[i],
                                         .card = {.game = *game, .given_player = options->player}};
        grade_pattern(&graded, flattening);
        print_graded(options, &graded, width);
        pattern_free(graded.card.pattern);
        if (!has_grade(&graded))
            ungraded++;
        else if (!pattern_has_passed(&graded))
            failed++;
    }
    if (is_class && ungraded > 0)
        trouble("%d of the %d patterns could not be graded", ungraded, options->argument_count);
    return ungraded > 0 ? TROUBLE : failed > 0 ? FINDING : ALL_WELL;
}

/* ---- Checkers ---- */

/* How many --codes have a checker after them, before any other --codes. */
static int count_followed_codes(const struct options *options)
{
    int followed = 0;
    int before_last_entry = 0;
    for (int i = 0; i < options->entry_count; i++) {
        if (options->entries[i].codes_count > before_last_entry)
            followed++;
        before_last_entry = options->entries[i].codes_count;
    }
    return followed;
}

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
    if (options->codes_count > 1 && count_followed_codes(options) < options->codes_count)
        return bad_usage(options, "a repeated --codes applies to the checkers that follow it, and "
                                  "one has no checker after it");
    return ALL_WELL;
}

/* One --codes applies to every checker. Of several, the last before this checker does. */
static struct codes codes_for(const struct options *options, const struct entry *entry)
{
    return options->codes_count > 1 ? entry->codes : options->codes;
}

/* TROUBLE means that there was nothing to grade. */
static enum status grade_checker(const struct options *options, struct graded_checker *graded)
{
    const struct quoted name = quote(span_of(graded->name));
    if (graded->was_run) {
        if (!run_checker(graded, options->timeout))
            return trouble("cannot run %s: %s", name.text, strerror(errno));
    } else {
        read_answer_file(graded, options->dialect);
        if (graded->answers.boards == 0)
            return trouble("%s has no board with an answer to grade", name.text);
    }
    return has_failed(graded) ? FINDING : ALL_WELL;
}

static enum status grade_checkers(const struct options *options, const struct game *game)
{
    static struct graded_checker graded;
    if (check_checker_flags(options) == TROUBLE)
        return TROUBLE;
    const bool is_class = options->entry_count > 1;
    int width = (int)strlen("checker");
    for (int i = 0; i < options->entry_count; i++)
        width = widen_for(width, options->entries[i].text);
    if (is_class && options->format == AS_TEXT)
        print_checkers_heading(game, width);

    enum status worst = ALL_WELL;
    for (int i = 0; i < options->entry_count && flush_output(); i++) {
        const struct entry *entry = &options->entries[i];
        graded =
            (struct graded_checker){.name = entry->text,
                                    .was_run = entry->flag == FLAG_RUN,
                                    .answers = {.game = *game, .codes = codes_for(options, entry)}};
        const enum status status = grade_checker(options, &graded);
        if (options->format == AS_JSON)
            print_checker_json(&graded);
        else if (is_class)
            print_checker_row(&graded, width);
        else if (status != TROUBLE)
            print_checker_report(&graded);
        worst = worse(worst, status);
    }
    return worst;
}

static enum status run(const struct options *options)
{
    const bool has_pattern = options->argument_count > 0;
    const bool has_checkers = options->entry_count > 0;
    if (has_pattern && has_checkers)
        return bad_usage(
            options,
            "%s has no --run or --answers before it; a command of several words needs quotes, and "
            "patterns cannot be graded beside checkers",
            quote(span_of(options->arguments[0])).text);
    if (!has_pattern && !has_checkers)
        return bad_usage(options, "grade takes either patterns, or --run CMD or --answers FILE");
    ttt_checker *oracle = make_checker(options, "bitmask");
    if (!oracle)
        return TROUBLE;
    const struct game game = game_from(options, oracle);
    const enum status status =
        has_pattern ? grade_patterns(options, &game) : grade_checkers(options, &game);
    ttt_checker_free(oracle);
    return status;
}

const struct command grade_command = {
    .name = "grade",
    .arguments = "PATTERN... | --run CMD... | --answers FILE...",
    .summary = "find the boards that your own pattern or checker gets wrong",
    .details = "A pattern should match just the boards on which a player has a line. --marks\n"
               "and --separator say how your code writes a board as a string.\n\n"
               "A checker is a program. CMD reads one board a line, as JSON, and prints a code\n"
               "for each: -1, 0, 1 or 2. It has no sandbox, and can do whatever you can.\n"
               "In a FILE of answers, each line is a board and the checker's code for it.\n\n"
               "Several patterns or checkers get a table. With --format json each gets a line,\n"
               "with its reasons. A repeated --codes applies to the checkers that follow it.\n\n"
               "Examples:\n"
               "  ttt grade '111|1...1...1|1....1....1'\n"
               "  ttt grade --separator none --marks X,O,_ '/XXX|X..X..X/g'\n"
               "  ttt grade --run 'python3 ann.py' --run 'node bo.js'\n",
    .flags = FLAG_SIZE | FLAG_LINE_LENGTH | FLAG_MARKS | FLAG_COLUMNS | FLAG_INPUT | FLAG_LEGAL |
             FLAG_GRAVITY | FLAG_FIRST | FLAG_FORMAT | FLAG_PLAYER | FLAG_SEPARATOR | FLAG_SEED |
             FLAG_ANSWERS | FLAG_RUN | FLAG_CODES | FLAG_TIMEOUT,
    .most_arguments = INT_MAX,
    .run = run,
    .formats = "text|json",
    .players = "x|o|any",
};
