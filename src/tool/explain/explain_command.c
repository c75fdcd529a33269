/* `ttt explain`: why the pattern matches a board, or fails to. */
#include "tool/base/terminal.h"
#include "tool/explain/coverage.h"
#include "tool/explain/explanation.h"
#include "tool/options/compile_pattern.h"
#include "tool/pattern/score.h"

#include <math.h>

struct found {
    ttt_shape shape;
    int *cells; /* of the last board */
    unsigned long long boards;
    bool has_error;
    bool is_bad_argument; /* the error is in the argument itself, which names no file */
};

static void keep_board(void *context, const struct record *record)
{
    struct found *found = context;
    if (record->fault) {
        report_unreadable(record);
        found->has_error = true;
        found->is_bad_argument = record->argument != NULL;
    } else {
        memcpy(found->cells, record->cells, board_bytes(found->shape));
        found->boards++;
    }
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
    const char *argument = options->arguments[0];
    const struct input input = input_from(options);
    struct found found = {.shape = options->dialect.shape};
    found.cells = cells;
    read_input(&input, keep_board, &found);
    if (found.boards != 1 && !found.has_error)
        trouble("explain takes one board, and %s holds %llu", quote(span_of(argument)).text,
                found.boards);
    if (found.is_bad_argument && !has_flag(options, FLAG_PATTERN))
        suggest_pattern_flag(argument);
    return found.boards == 1 && !found.has_error;
}

/* If the pattern is stopped on some other board, it can still be explained on this one. */
static int player_for(const struct options *options, struct pattern *pattern,
                      const struct game *game)
{
    int player = options->player;
    if (player == NOBODY)
        choose_player(pattern, game, INFINITY, &player);
    pattern_renew_budget(pattern);
    return player;
}

/* `pattern` is a learner's, or NULL for the reference's two. */
static enum status explain(const struct options *options, struct pattern *pattern)
{
    int cells[MAX_CELLS];
    if (!read_one_board(options, cells))
        return TROUBLE;
    ttt_checker *oracle = make_checker(options, "bitmask");
    if (!oracle)
        return TROUBLE;

    const struct game game = game_from(options, oracle);
    struct explanation explanation = {.oracle = oracle,
                                      .cells = cells,
                                      .steps = has_flag(options, FLAG_STEPS),
                                      .trace = has_flag(options, FLAG_TRACE)};
    struct flattening flattening = pattern ? pattern_flattening(pattern) : REFERENCE_FLATTENING;
    flattening.separator = options->separator;
    make_subject(&explanation.subject, game.shape, flattening, cells);
    struct complaint complaint;
    const bool done = pattern ? explain_pattern(&explanation, pattern,
                                                player_for(options, pattern, &game), &complaint)
                              : explain_reference(&explanation, &complaint);
    ttt_checker_free(oracle);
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
               "holds one, or - for standard input. --pattern explains your own pattern; with\n"
               "no board, it shows the cells that each of your alternatives covers. --marks\n"
               "says how cells are spelled, both in BOARD and in your pattern.\n\n"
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
