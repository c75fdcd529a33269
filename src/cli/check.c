/* `ttt check`: the verdict of each board. */
#include "check/summary.h"
#include "cli/options.h"
#include "cli/values.h"
#include "game/line.h"

#include <limits.h>
#include <unistd.h>

struct check {
    const struct options *options;
    ttt_shape shape;
    ttt_checker *checker;
    struct summary *summary; /* or NULL */
    bool found_illegal;
};

/* What is said about one board. */
struct judgement {
    int result;
    int turn; /* from ttt_turn, or 0 without --legal */
    int line[TTT_MAX_SIDE];
};

static void print_text(const struct check *check, const struct record *record,
                       const struct judgement *j)
{
    fputs(flat_of(check->shape, record->cells).text, stdout);
    fputs("  ", stdout);
    if (j->turn < 0) {
        paint(ALARM, "illegal");
        printf(": %s", ttt_message(j->turn));
    } else {
        paint(ink_of(j->result), "%s", ttt_message(j->result));
    }
    if (j->turn >= 0 && j->result > 0)
        printf(" on %s", name_line(check->shape, j->line).text);
    if (j->turn >= 0 && j->result == TTT_O_WINS &&
        players_with_lines(check->checker, check->shape, record->cells) == TTT_ANY)
        printf("; X has a line too");
    if (j->turn == TTT_ANY)
        printf(", either to move");
    else if (j->turn > 0)
        printf(", %c to move", letter(j->turn));
    if (record->label.length) {
        fputs("  [", stdout);
        write_escaped(stdout, record->label);
        putchar(']');
    }
    putchar('\n');
}

static void print_json(const struct check *check, const struct record *record,
                       const struct judgement *j)
{
    fputs("{\"board\":\"", stdout);
    fputs(flat_of(check->shape, record->cells).text, stdout);
    if (j->turn < 0)
        printf("\",\"illegal\":\"%s\"", ttt_message(j->turn));
    else
        printf("\",\"result\":%d", j->result);
    if (j->turn >= 0 && j->result > 0) {
        for (int i = 0; i < check->shape.k; i++) {
            printf("%s[%d,%d]", i ? "," : ",\"cells\":[", j->line[i] / check->shape.columns,
                   j->line[i] % check->shape.columns);
        }
        putchar(']');
    }
    if (j->turn > 0)
        printf(",\"next\":\"%s\"", player_name(j->turn));
    if (record->label.length) {
        fputs(",\"label\":\"", stdout);
        print_json_text(record->label);
        putchar('"');
    }
    puts("}");
}

static void print_code(const char *code)
{
    while (*code)
        putchar_unlocked(*code++);
}

/* The same as printf("%d\n") for each, without a branch that depends on the verdict. */
static void print_codes(const int *results, size_t count)
{
    static const char codes[][4] = {"-1\n", "0\n", "1\n", "2\n"};
    char text[3 * MAX_CELLS + 1];
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        memcpy(text + length, codes[results[i] + 1], sizeof codes[0]);
        length += 2 + (size_t)(results[i] < 0);
    }
    text[length] = '\0';
    if (count == 1)
        print_code(text);
    else
        fwrite(text, 1, length, stdout);
}

static void answer_error(struct check *check, const struct record *record)
{
    if (check->summary) {
        add_to_summary(check->summary, ERRORS, record->label);
    } else if (check->options->format == JSON) {
        fputs("{\"error\":\"", stdout);
        print_json_text(span_of(describe(record).text));
        fputs("\",\"at\":\"", stdout);
        print_json_text(span_of(record->source));
        print_line_and_column(stdout, record->at);
        puts("\"}");
    } else if (check->options->format == CODE) {
        print_code("error\n");
    } else {
        paint(ALARM, "error");
        fputs(" at ", stdout);
        print_place(stdout, record);
        putchar('\n');
    }
    report_unreadable(record);
}

/* Says what there is to say about a board whose result is known. */
static void answer(struct check *check, const struct record *record, int result)
{
    static const enum tally tallies[] = {UNFINISHED, DRAWS, X_WINS, O_WINS};
    const struct options *options = check->options;
    struct judgement j;
    j.result = result;
    j.turn = legal_first(options) ? ttt_turn(check->shape, record->cells, options->first) : 0;
    check->found_illegal = check->found_illegal || j.turn < 0;
    if (result > 0 && !check->summary && options->format != CODE) {
        /* The line is always the regex's, but the verdict stays the engine's. */
        memset(j.line, 0, (size_t)check->shape.k * sizeof *j.line);
        const int by_regex = ttt_winning_line(check->checker, record->cells, j.line);
        j.result = is_verdict(by_regex) ? result : by_regex;
    }

    if (!is_verdict(j.result)) {
        struct record failed = *record;
        refuse_record(&failed, &(struct fault){0}, ttt_message(j.result));
        answer_error(check, &failed);
    } else if (check->summary)
        add_to_summary(check->summary, j.turn < 0 ? ILLEGAL : tallies[j.result + 1], record->label);
    else if (options->format == CODE && j.turn < 0)
        print_code("illegal\n");
    else if (options->format == CODE)
        print_codes(&j.result, 1);
    else
        (options->format == JSON ? print_json : print_text)(check, record, &j);
}

static void answer_boards(struct check *check, struct record record)
{
    int results[MAX_CELLS];
    const int error = ttt_check_many(check->checker, record.cells, record.count, results);
    if (!error && check->options->format == CODE && !legal_first(check->options)) {
        print_codes(results, record.count);
        return;
    }
    for (size_t i = 0; i < record.count; i++, record.cells += cell_count(check->shape))
        answer(check, &record, results[i]);
}

static enum status run(const struct options *options)
{
    static struct summary summary;
    if (options->format == CODE && refuse_flags(options, SUMMARY, " with --format code"))
        return TROUBLE;
    struct input input = input_from(&options->dialect, options->arguments, options->argument_count);
    input.in_batches = true;
    const char *own_output = options->given & SUMMARY ? NULL : find_own_output(&input);
    if (own_output)
        return trouble("%s is also the output, so reading it would never end",
                       quote(span_of(own_output)).text);

    struct check check = {.options = options,
                          .shape = options->dialect.shape,
                          .checker = make_checker(options, options->engine),
                          .summary = options->given & SUMMARY ? &summary : NULL};
    if (!check.checker)
        return TROUBLE;

    const bool shows_progress = isatty(STDERR_FILENO) && (check.summary || !isatty(STDOUT_FILENO));
    unsigned long long count = 0;
    for (struct record record; input_next(&input, &record);) {
        if (record.fault)
            answer_error(&check, &record);
        else
            answer_boards(&check, record);
        count += record.count;
        if (shows_progress && count > 100) /* more than anyone types */
            show_progress(count, 0);
    }
    hide_progress();
    if (check.summary && options->format == JSON)
        print_summary_json(&summary);
    else if (check.summary)
        print_summary(&summary, legal_first(options));
    ttt_checker_free(check.checker);
    return check.found_illegal ? FINDING : ALL_WELL;
}

const struct command check_command = {
    "check",
    "[BOARD|FILE]...",
    "say who has won each board",
    "Prints the verdict of each board. An argument is a file if one has that name,\n"
    "and otherwise a board; with none, or -, it reads standard input. Boards may be\n"
    "flattened, arrays, grids or rows of a table. The codes are -1 for unfinished,\n"
    "0 for a draw, 1 for X and 2 for O.\n\n"
    "Examples:\n"
    "  ttt check 001-012-210 XXO/OXO/.OX '[[0,0,1],[0,1,2],[2,1,0]]'\n"
    "  ttt check --legal --summary games.csv\n"
    "  ttt check --size 6x7 -k 4 --marks R,Y,. connect-four.txt\n",
    SIZE | K | MARKS | COLUMNS | INPUT | ENGINE | LEGAL | FIRST | FORMAT | SUMMARY,
    INT_MAX,
    run,
    "text|code|json",
    NULL};
