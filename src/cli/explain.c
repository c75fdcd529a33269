/* `ttt explain`: why the pattern matches a board, or fails to. */
#include "cli/learner.h"
#include "cli/options.h"
#include "explain/explanation.h"
#include "pattern/score.h"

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
    if (options->entry_count && span_is_all(argument, "012-") &&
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

/* As `grade` chooses. The trial has a pattern of its own, so as not to spend this one's budget. */
static int choose_player(const struct pattern *pattern, struct task task)
{
    static struct grade grade;
    struct complaint complaint;
    struct supply supply = supply_for(&task);
    grade.task = task;
    grade.pattern = task.player ? NULL
                                : pattern_new(pattern_literal(pattern), pattern_flattening(pattern),
                                              &complaint);
    if (grade.pattern)
        grade_boards(&grade, &supply);
    pattern_free(grade.pattern);
    return best_player(&grade);
}

static enum status explain(const struct options *options, struct pattern *pattern)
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
    make_subject(&explanation.subject, board.shape,
                 pattern ? pattern_flattening(pattern) : REFERENCE_FLATTENING, board.cells);
    struct complaint complaint;
    const bool done =
        pattern ? explain_pattern(&explanation, pattern,
                                  choose_player(pattern, task_from(options, checker)), &complaint)
                : explain_reference(&explanation, &complaint);
    ttt_checker_free(checker);
    return done ? ALL_WELL : trouble("the pattern gave no answer: %s", complaint.message);
}

static enum status run(const struct options *options)
{
    static struct literal literal;
    if (!options->argument_count)
        return bad_usage(options, "explain needs a board, such as 001-012-102");
    if (!options->entry_count)
        return refuse_flags(options, SEPARATOR | PLAYER, " without --pattern")
                   ? TROUBLE
                   : explain(options, NULL);
    struct pattern *pattern =
        compile_or_report(options, options->entries[options->entry_count - 1].text, &literal);
    const enum status status = pattern ? explain(options, pattern) : TROUBLE;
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
    SIZE | K | MARKS | COLUMNS | INPUT | STEPS | TRACE | PATTERN | PLAYER | SEPARATOR,
    1,
    run,
    NULL,
    "x|o|any"};
