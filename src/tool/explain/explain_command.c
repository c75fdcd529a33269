/* `ttt explain`: why the pattern matches a board, or fails to. */
#include "tool/explain/coverage.h"
#include "tool/explain/reference.h"
#include "tool/options/compile_pattern.h"
#include "tool/pattern/score.h"

#include <math.h>
#include <unistd.h>

static bool is_flattened(struct span text, ttt_shape shape)
{
    return span_is_all(text, "012-") && text.length == (size_t)(cell_count(shape) + shape.rows - 1);
}

struct found {
    ttt_shape shape;
    int *cells; /* of the last board */
    unsigned long long boards;
};

static void keep_board(void *context, const struct record *record)
{
    struct found *found = context;
    if (record->fault) {
        report_unreadable(record);
    } else {
        memcpy(found->cells, record->cells, board_bytes(found->shape));
        found->boards++;
    }
}

/* For an argument that is no board: whether it has a pattern's signs, or only one mark and dots. */
static bool may_be_pattern(const char *argument)
{
    const struct span text = span_of(argument);
    const char mark_and_dot[] = {*argument, '.', '\0'};
    const bool has_signs = span_has_any(text, "|\\*+?^$") || span_contains(text, ".{") ||
                           (span_starts(text, "/") && count_different_letters(text) <= 2);
    return access(argument, F_OK) != 0 &&
           (has_signs || (is_one_of(*argument, "12XOxo") && span_is_all(text, mark_and_dot)));
}

static void suggest_pattern_flag(const char *argument)
{
    fputs("If that is a pattern, this shows the cells that it covers:\nttt explain --pattern ",
          stderr);
    write_shell_word(stderr, argument);
    fputc('\n', stderr);
}

/* False after reporting that the argument is not exactly one board. */
static bool read_one_board(const struct options *options, int *cells)
{
    /* `grade` gives its example in digits and dashes, whatever marks the pattern uses. */
    struct dialect dialect = options->dialect;
    const struct span argument = span_of(options->arguments[0]);
    if (has_flag(options, FLAG_PATTERN) && is_flattened(argument, dialect.shape))
        memset(dialect.marks, 0, sizeof dialect.marks); /* as if --marks had not been given */

    struct found found = {.shape = dialect.shape};
    found.cells = cells;
    const struct input input = input_from(&dialect, options->arguments, 1);
    read_input(&input, keep_board, &found);
    if (found.boards != 1 && !unreadable_records())
        trouble("explain takes one board, and %s holds %llu", quote(argument).text, found.boards);
    const bool is_one_board = found.boards == 1 && !unreadable_records();
    if (!is_one_board && !has_flag(options, FLAG_PATTERN) && may_be_pattern(options->arguments[0]))
        suggest_pattern_flag(options->arguments[0]);
    return is_one_board;
}

/* If the pattern is stopped on some other board, it can still be explained on this one. */
static int player_for(struct pattern *pattern, const struct task *task)
{
    int player = task->player;
    if (player == NOBODY)
        choose_player(pattern, task, INFINITY, &player);
    pattern_renew_budget(pattern);
    return player;
}

/* `pattern` is a learner's, or NULL for the solution's own two. */
static enum status explain(const struct options *options, struct pattern *pattern)
{
    int cells[MAX_CELLS];
    if (!read_one_board(options, cells))
        return TROUBLE;
    ttt_checker *checker = make_checker(options, "bitmask");
    if (!checker)
        return TROUBLE;

    const struct task task = task_from(options, checker);
    struct explanation explanation = {.checker = checker,
                                      .cells = cells,
                                      .steps = has_flag(options, FLAG_STEPS),
                                      .trace = has_flag(options, FLAG_TRACE)};
    struct flattening flattening = pattern ? pattern_flattening(pattern) : REFERENCE_FLATTENING;
    flattening.separator = options->separator;
    make_subject(&explanation.subject, task.shape, flattening, cells);
    struct complaint complaint;
    const bool done =
        pattern ? explain_pattern(&explanation, pattern, player_for(pattern, &task), &complaint)
                : explain_reference(&explanation, &complaint);
    ttt_checker_free(checker);
    return done ? ALL_WELL : trouble("the pattern gave no answer: %s", complaint.message);
}

static enum status explain_without_board(const struct options *options,
                                         const struct pattern *pattern)
{
    if (refuse_flags(options, FLAG_STEPS | FLAG_TRACE | FLAG_COLUMNS | FLAG_INPUT,
                     "without a board"))
        return TROUBLE;
    const int players = options->player == NOBODY ? TTT_ANY : options->player;
    struct complaint complaint;
    if (!explain_coverage(pattern, options->dialect.shape, players, &complaint))
        return trouble("the pattern gave no answer: %s", complaint.message);
    return ALL_WELL;
}

static enum status run(const struct options *options)
{
    static struct literal literal;
    if (!has_flag(options, FLAG_PATTERN)) {
        if (!options->argument_count)
            return bad_usage(options, "explain needs a board, such as 001-012-102, or --pattern");
        if (options->separator != '-' && options->separator != '\0')
            return bad_usage(options, "without --pattern, --separator takes only - or none");
        if (refuse_flags(options, FLAG_PLAYER, "without --pattern"))
            return TROUBLE;
        return explain(options, NULL);
    }

    const char *last_given = options->entries[options->entry_count - 1].text;
    struct pattern *pattern = compile_or_report(options, last_given, &literal);
    if (!pattern)
        return TROUBLE;
    const enum status status = options->argument_count ? explain(options, pattern)
                                                       : explain_without_board(options, pattern);
    pattern_free(pattern);
    return status;
}

const struct command explain_command = {
    .name = "explain",
    .arguments = "[BOARD]",
    .summary = "show why the pattern matches a board, or fails to",
    .details = "Shows a board, its string, and each test in turn. BOARD may also be a file that\n"
               "holds one, or - for standard input. --pattern explains your own pattern, and\n"
               "then --marks and --separator say how your code writes a board as a string.\n"
               "With no board, it shows the cells that each of your alternatives covers.\n\n"
               "Examples:\n"
               "  ttt explain 001-012-102\n"
               "  ttt explain --steps 001-110-220\n"
               "  ttt explain --separator none 001-110-220\n"
               "  ttt explain --pattern '111|1...1...1'\n"
               "  ttt explain --pattern '111|1...1...1' 001-012-102\n",
    .flags = FLAG_SIZE | FLAG_LINE_LENGTH | FLAG_MARKS | FLAG_COLUMNS | FLAG_INPUT | FLAG_STEPS |
             FLAG_TRACE | FLAG_PATTERN | FLAG_PLAYER | FLAG_SEPARATOR,
    .most_arguments = 1,
    .run = run,
    .players = "x|o|any",
};
