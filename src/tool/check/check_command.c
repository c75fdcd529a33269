/* `ttt check`: the verdict of each board. */
#include "tool/base/json.h"
#include "tool/check/summary.h"
#include "tool/game/draw.h"
#include "tool/game/line.h"
#include "tool/options/options.h"

#include <limits.h>
#include <unistd.h>

/* ---- What is said about one board: in words, as JSON, or as a code ---- */

struct judgement {
    ttt_shape shape;
    const int *cells;
    struct span label;
    int verdict;            /* or an error from the library, in which case it must not be printed */
    int line[TTT_MAX_SIDE]; /* after a win, the winning cells */
    const char *illegal;    /* why no game reaches the board, or NULL */
    int next_player;        /* NOBODY if the game is over, or if --legal was not given */
};

/* Member by member, since clearing `line` for each board would take time. */
static void begin_judgement(struct judgement *j, ttt_shape shape, const int *cells,
                            struct span label, int verdict)
{
    j->shape = shape;
    j->cells = cells;
    j->label = label;
    j->verdict = verdict;
    j->illegal = NULL;
    j->next_player = NOBODY;
}

/* Fills in `illegal` and `next_player`, for a game that `first` started. */
static void judge_legality(struct judgement *j, int first)
{
    const int turn = ttt_turn(j->shape, j->cells, first);
    if (turn < 0)
        j->illegal = ttt_message(turn);
    else
        j->next_player = turn;
}

/* The line is always the one that the regex finds, but the verdict stays the engine's. */
static void find_winning_line(struct judgement *j, const ttt_checker *checker)
{
    if (!is_win(j->verdict))
        return;
    memset(j->line, 0, (size_t)j->shape.k * sizeof *j->line);
    const int by_regex = ttt_winning_line(checker, j->cells, j->line);
    if (!is_verdict(by_regex))
        j->verdict = by_regex;
}

static void print_verdict(const struct judgement *j, const ttt_checker *checker)
{
    paint(ink_of(j->verdict), "%s", ttt_message(j->verdict));
    if (is_win(j->verdict))
        printf(" on %s", name_line(j->shape, j->line).text);
    if (j->verdict == TTT_O_WINS && players_with_lines(checker, j->shape, j->cells) == TTT_ANY)
        printf("; X has a line too");
    if (j->next_player == TTT_ANY)
        printf(", either to move");
    else if (j->next_player != NOBODY)
        printf(", %c to move", letter(j->next_player));
}

static void print_judgement(const struct judgement *j, const ttt_checker *checker)
{
    fputs(flat_of(j->shape, j->cells).text, stdout);
    fputs("  ", stdout);
    if (j->illegal) {
        paint(ALARM, "illegal");
        printf(": %s", j->illegal);
    } else {
        print_verdict(j, checker);
    }
    if (j->label.length) {
        fputs("  [", stdout);
        write_escaped(stdout, j->label);
        putchar(']');
    }
    putchar('\n');
}

static void print_line_json(ttt_shape shape, const int *line)
{
    json_list("cells");
    for (int i = 0; i < shape.k; i++) {
        json_list(NULL);
        json_integer(NULL, line[i] / shape.columns);
        json_integer(NULL, line[i] % shape.columns);
        json_end();
    }
    json_end();
}

static void print_judgement_json(const struct judgement *j)
{
    json_object(NULL);
    json_string("board", flat_of(j->shape, j->cells).text);
    if (j->illegal)
        json_string("illegal", j->illegal);
    else
        json_integer("result", j->verdict);
    if (!j->illegal && is_win(j->verdict))
        print_line_json(j->shape, j->line);
    if (j->next_player != NOBODY)
        json_string("next", player_name(j->next_player));
    if (j->label.length)
        json_span("label", j->label);
    json_end();
}

static void print_unreadable(const struct record *record)
{
    paint(ALARM, "error");
    fputs(" at ", stdout);
    print_place(stdout, record);
    putchar('\n');
}

static void print_unreadable_json(const struct record *record)
{
    char place[PATH_MAX + sizeof(struct phrase)];
    snprintf(place, sizeof place, "%s%s", record->source, line_and_column(record->at).text);
    json_object(NULL);
    json_string("error", describe_fault(record->fault, record->argument).text);
    json_string("at", place);
    json_end();
}

/* For so few characters, this is faster than puts. */
static void print_code_word(const char *word)
{
    while (*word)
        putchar_unlocked(*word++);
    putchar_unlocked('\n');
}

/* The same as printf("%d\n") for each, without a branch that depends on the verdict. */
static void print_codes(const int *verdicts, size_t count)
{
    static const char words[VERDICTS][3] = {"-1", "0", "1", "2"};
    static const size_t lengths[VERDICTS] = {2, 1, 1, 1};
    if (count == 1) {
        print_code_word(words[*verdicts - TTT_UNFINISHED]);
        return;
    }
    char text[3 * MAX_CELLS];
    size_t length = 0;
    for (size_t i = 0; i < count; i++) {
        const int index = verdicts[i] - TTT_UNFINISHED;
        memcpy(text + length, words[index], 2);
        length += lengths[index];
        text[length++] = '\n';
    }
    fwrite(text, 1, length, stdout);
}

/* ---- The command ---- */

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
        add_to_summary(check->summary, ERRORS, record->label.text);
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
    begin_judgement(&j, options->dialect.shape, record->cells, record->label.text, result);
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
        show_progress_count(check->count, "boards");
}

static enum status run(const struct options *options)
{
    static struct summary summary;
    const bool summarises = has_flag(options, FLAG_SUMMARY);
    if (options->format == AS_CODE && refuse_flags(options, FLAG_SUMMARY, "with --format code"))
        return TROUBLE;
    struct input input = input_from(options);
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
