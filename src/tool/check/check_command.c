/* `ttt check`: the verdict of each board. */
#include "tool/check/summary.h"
#include "tool/check/verdict.h"
#include "tool/options/command_line.h"

#include <limits.h>
#include <unistd.h>

struct check {
    const struct options *options;
    ttt_checker *checker;
    struct summary *summary; /* or NULL */
    bool shows_progress;
    unsigned long long count;
    bool found_illegal;
};

static void answer_error(struct check *check, const struct record *record)
{
    if (check->summary)
        add_to_summary(check->summary, ERRORS, record->label);
    else if (check->options->format == AS_JSON)
        print_unreadable_json(record);
    else if (check->options->format == AS_CODE)
        print_code_word("error");
    else
        print_unreadable(record);
    report_unreadable(record);
}

static void answer_judgement(struct check *check, const struct judgement *j)
{
    if (check->summary)
        add_to_summary(check->summary, j->illegal ? ILLEGAL : tally_of(j->verdict), j->label);
    else if (check->options->format == AS_JSON)
        print_judgement_json(j);
    else if (check->options->format == AS_TEXT)
        print_judgement(j, check->checker);
    else if (j->illegal)
        print_code_word("illegal");
    else
        print_codes(&j->verdict, 1);
}

/* Once the engine has given its result, finds out the rest of what there is to say. */
static void answer_board(struct check *check, const struct record *record, int result)
{
    const struct options *options = check->options;
    struct judgement j;
    begin_judgement(&j, options->dialect.shape, record->cells, record->label, result);
    if (has_flag(options, FLAG_LEGAL))
        judge_legality(&j, options->first);
    if (j.illegal)
        check->found_illegal = true;
    if (!check->summary && options->format != AS_CODE)
        find_winning_line(&j, check->checker);

    if (is_verdict(j.verdict)) {
        answer_judgement(check, &j);
    } else {
        struct record failed = *record;
        failed.fault = &(struct fault){.kind = ENGINE_FAILED, .numbers = {j.verdict}};
        answer_error(check, &failed);
    }
}

/* A record holds several boards where the reader has taken its fast path. */
static void answer_boards(struct check *check, struct record record)
{
    const struct options *options = check->options;
    int results[MAX_CELLS];
    const int error = ttt_check_many(check->checker, record.cells, record.count, results);
    if (!error && options->format == AS_CODE && !has_flag(options, FLAG_LEGAL)) {
        print_codes(results, record.count);
        return;
    }
    for (size_t i = 0; i < record.count; i++, record.cells += cell_count(options->dialect.shape))
        answer_board(check, &record, results[i]);
}

static void answer_record(void *context, const struct record *record)
{
    struct check *check = context;
    if (record->fault)
        answer_error(check, record);
    else
        answer_boards(check, *record);
    check->count += record->count;
    if (check->shows_progress && check->count > 100) /* more than anyone types */
        show_progress(check->count, 0);
}

static enum status run(const struct options *options)
{
    static struct summary summary;
    const bool summarises = has_flag(options, FLAG_SUMMARY);
    if (options->format == AS_CODE && refuse_flags(options, FLAG_SUMMARY, "with --format code"))
        return TROUBLE;
    struct input input = input_from(&options->dialect, options->arguments, options->argument_count);
    input.uses_fast_path = true;
    const char *own_output = summarises ? NULL : find_own_output(&input);
    if (own_output)
        return trouble("%s is also the output, so reading it would never end",
                       quote(span_of(own_output)).text);

    struct check check = {.options = options,
                          .checker = make_checker(options, options->engine),
                          .summary = summarises ? &summary : NULL,
                          .shows_progress =
                              isatty(STDERR_FILENO) && (summarises || !isatty(STDOUT_FILENO))};
    if (!check.checker)
        return TROUBLE;
    read_input(&input, answer_record, &check);
    hide_progress();
    if (summarises && options->format == AS_JSON)
        print_summary_json(&summary);
    else if (summarises)
        print_summary(&summary, has_flag(options, FLAG_LEGAL));
    ttt_checker_free(check.checker);
    return check.found_illegal ? FINDING : ALL_WELL;
}

const struct command check_command = {
    .name = "check",
    .arguments = "[BOARD|FILE]...",
    .summary = "say who has won each board",
    .details = "Prints the verdict of each board. An argument is a file if one has that name,\n"
               "and otherwise a board; with none, or -, it reads standard input. Boards may be\n"
               "flattened, arrays, grids or rows of a table. The codes are -1 for unfinished,\n"
               "0 for a draw, 1 for X and 2 for O.\n\n"
               "Examples:\n"
               "  ttt check 001-012-210 XXO/OXO/.OX '[[0,0,1],[0,1,2],[2,1,0]]'\n"
               "  ttt check --legal --summary games.csv\n"
               "  ttt check --size 6x7 -k 4 --marks R,Y,. connect-four.txt\n",
    .flags = FLAG_SIZE | FLAG_LINE_LENGTH | FLAG_MARKS | FLAG_COLUMNS | FLAG_INPUT | FLAG_ENGINE |
             FLAG_LEGAL | FLAG_FIRST | FLAG_FORMAT | FLAG_SUMMARY,
    .most_arguments = INT_MAX,
    .run = run,
    .formats = "text|code|json",
};
