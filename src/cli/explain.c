/* `ttt explain`: why the pattern matches a board, or fails to. */
#include "teach/explain.h"
#include "cli/learner.h"
#include "cli/options.h"
#include "input/source.h"

struct board {
    ttt_shape shape;
    unsigned long long count;
    int cells[MAX_CELLS];
};

static bool read_one_board(const struct options *options, struct board *board)
{
    /* `grade` gives its example in digits and dashes, whatever marks the pattern uses. */
    struct dialect dialect = options->dialect;
    const struct span argument = span_of(options->arguments[0]);
    if (options->pattern && span_is_all(argument, "012-") &&
        argument.length == (size_t)(cell_count(dialect.shape) + dialect.shape.rows - 1))
        memset(dialect.marks, 0, sizeof dialect.marks);

    struct input input = input_from(&dialect, options->arguments, 1);
    for (struct record record; input_next(&input, &record);) {
        if (record.fault)
            report_unreadable(&record);
        else if (!board->count++)
            memcpy(board->cells, record.cells, board_bytes(board->shape));
    }
    if (!unreadable_records() && board->count != 1)
        trouble("explain takes one board, and %s holds %llu", quote(argument).text, board->count);
    return !unreadable_records() && board->count == 1;
}

static enum status explain(const struct options *options, struct flattening flattening,
                           struct pattern *pattern)
{
    struct board board = {.shape = options->dialect.shape};
    ttt_checker *checker =
        read_one_board(options, &board) ? make_checker(options, "bitmask") : NULL;
    if (!checker)
        return TROUBLE;

    struct explanation explanation = {.checker = checker,
                                      .cells = board.cells,
                                      .steps = options->given & STEPS,
                                      .trace = options->given & TRACE};
    make_subject(&explanation.subject, board.shape, flattening, board.cells);
    struct complaint complaint;
    const bool done = pattern ? explain_pattern(&explanation, pattern, &complaint)
                              : explain_reference(&explanation, &complaint);
    ttt_checker_free(checker);
    return done ? ALL_WELL : trouble("the pattern gave no answer: %s", complaint.message);
}

static enum status run(const struct options *options)
{
    struct flattening flattening = REFERENCE_FLATTENING;
    if (!options->argument_count)
        return bad_usage(options, "explain needs a board, such as 001-012-102");
    if (!options->pattern) {
        return refuse_flags(options, SEPARATOR, " without --pattern")
                   ? TROUBLE
                   : explain(options, flattening, NULL);
    }
    struct pattern *pattern =
        choose_flattening(options, &flattening) ? compile_or_report(options->pattern) : NULL;
    const enum status status = pattern ? explain(options, flattening, pattern) : TROUBLE;
    pattern_free(pattern);
    return status;
}

const struct command explain_command = {
    "explain",
    "BOARD",
    "show why the pattern matches a board, or fails to",
    "Shows a board, its string, and each test in turn. BOARD may also be a file that\n"
    "holds one, or -. With --pattern, --marks and --separator say how you flatten.\n\n"
    "Examples:\n"
    "  ttt explain 001-012-102\n"
    "  ttt explain --steps 001-110-220\n"
    "  ttt explain --pattern 111 --separator none 001-110-220\n",
    SIZE | K | MARKS | COLUMNS | INPUT | STEPS | TRACE | PATTERN | SEPARATOR,
    1,
    run};
