#include "tool/options/command_line.h"

#include "tool/base/numbers.h"
#include "tool/game/random.h"
#include "tool/options/stray_dash.h"
#include "tool/options/values.h"

#include <getopt.h>
#include <stdarg.h>
#include <strings.h>

static const struct flag_row {
    enum flag flag;
    const char *name, *value, *help;
} FLAGS[] = {
    {FLAG_SIZE, "--size", "RxC", "rows and columns, up to 64x64 (3x3)"},
    {FLAG_LINE_LENGTH, "-k", "N", "marks in a line (3; other sizes need this flag)"},
    {FLAG_MARKS, "--marks", "X,O,EMPTY", "how cells are spelled, such as R,Y,. or 1,-1,0"},
    {FLAG_COLUMNS, "--columns", "FROM-TO", "the fields that hold the board, counted from 1"},
    {FLAG_INPUT, "--input", "auto|line|grid", "line: one board a line; grid: only grids (auto)"},
    {FLAG_ENGINE, "--engine", "NAME", "how to judge; all give the same results (regex)"},
    {FLAG_LEGAL, "--legal", NULL, "accept only the boards that a game can reach"},
    {FLAG_GRAVITY, "--gravity", NULL, "like --legal, for a game in which discs fall"},
    {FLAG_FIRST, "--first", "x|o|any", "with --legal: who starts (x)"},
    {FLAG_FORMAT, "--format", "F", "what to print (text)"},
    {FLAG_SUMMARY, "--summary", NULL, "count the verdicts, by label where there are labels"},
    {FLAG_PLAYER, "--player", "P", "whose lines the pattern is for"},
    {FLAG_RANDOM, "--random", "N", "make up N boards at random"},
    {FLAG_SEED, "--seed", "S", "another number gives other random boards (1)"},
    {FLAG_STEPS, "--steps", NULL, "slide each alternative along the string"},
    {FLAG_TRACE, "--trace", NULL, "list PCRE2's own steps"},
    {FLAG_PATTERN, "--pattern", "P", "a pattern of your own"},
    {FLAG_WITH, "--with", "LIB.so", "race this library's check() or is_solved()"},
    {FLAG_COSTS, "--costs", NULL, "show where the regex's time goes"},
    {FLAG_SWEEP, "--sweep", NULL, "race at sizes from 3x3 to 64x64"},
    {FLAG_SEPARATOR, "--separator", "C|none", "what your pattern expects between rows (-)"},
    {FLAG_RUN, "--run", "CMD", "grade the checker that this shell command runs"},
    {FLAG_TIMEOUT, "--timeout", "SECONDS", "time allowed for one answer (grade 10, compare 5)"},
    {FLAG_CODES, "--codes", "LIST", "a checker's codes, X,O,DRAW,UNFINISHED (1,2,0,-1)"},
    {FLAG_ANSWERS, "--answers", "FILE", "grade a file of boards, each with a checker's code"},
    {FLAG_OUTPUT, "-o", "FILE", "where to write (standard output)"},
    {FLAG_HELP, "--help", NULL, "show this"},
};

enum { ROW_COUNT = sizeof FLAGS / sizeof FLAGS[0] };

/* getopt_long answers with a short flag's letter, or for a long flag with this plus its row. */
enum { FIRST_LONG = 256 };

static bool is_long(const struct flag_row *row)
{
    return row->name[1] == '-';
}

static bool takes_flag(const struct command *command, enum flag flag)
{
    return flag == FLAG_HELP || (command->flags & flag) != 0;
}

/* The values of two flags depend on the command. */
static const char *value_for(const struct command *command, const struct flag_row *row)
{
    if (row->flag == FLAG_FORMAT)
        return command->formats;
    if (row->flag == FLAG_PLAYER)
        return command->players;
    return row->value;
}

/* Whether a list like "text|json" has the word, in either case. */
static bool is_listed(const char *list, const char *word)
{
    while (*list) {
        const size_t length = strcspn(list, "|");
        if (length == strlen(word) && strncasecmp(list, word, length) == 0)
            return true;
        list += list[length] ? length + 1 : length;
    }
    return false;
}

void print_command_help(const struct command *command)
{
    printf("Usage: ttt %s [OPTION]...%s%s\n\n%s\nOptions:\n", command->name,
           *command->arguments ? " " : "", command->arguments, command->details);
    for (const struct flag_row *row = FLAGS; row < FLAGS + ROW_COUNT; row++) {
        if (takes_flag(command, row->flag)) {
            int width = printf("  %s %s", row->name, row->value ? value_for(command, row) : "");
            printf("%*s%s\n", 27 - width, "", row->help);
        }
    }
    if (takes_flag(command, FLAG_ENGINE))
        printf("\nEngines: %s\n", engine_names());
}

enum status bad_usage(const struct options *options, const char *format, ...)
{
    char message[512];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    return trouble("%s\nTry 'ttt %s --help'.", message, options->command->name);
}

bool refuse_flags(const struct options *options, unsigned flags, const char *when)
{
    for (const struct flag_row *row = FLAGS; row < FLAGS + ROW_COUNT; row++) {
        if (has_flag(options, flags & row->flag)) {
            bad_usage(options, "%s does not use %s %s", options->command->name, row->name, when);
            return true;
        }
    }
    return false;
}

/* getopt_long's answer, as a row of FLAGS or NULL. */
static const struct flag_row *row_for(int answer)
{
    for (const struct flag_row *row = FLAGS; row < FLAGS + ROW_COUNT; row++) {
        const int own = is_long(row) ? FIRST_LONG + (int)(row - FLAGS) : row->name[1];
        if (answer == own || (answer == 'h' && row->flag == FLAG_HELP))
            return row;
    }
    return NULL;
}

static void report_unknown_flag(const struct options *options, const char *word)
{
    const struct command *command = options->command;
    const char *argument = NULL;
    if (command->takes_pattern)
        argument = could_be_pattern(word) ? "a pattern" : NULL;
    else if (command->most_arguments > 0)
        argument = could_be_input(word, options->dialect.shape);

    if (argument)
        bad_usage(options, "%s has no option %s; %s that starts with a dash goes after --",
                  command->name, quote(span_of(word)).text, argument);
    else
        bad_usage(options, "%s has no option %s", command->name, quote(span_of(word)).text);
}

static bool take_value(struct options *options, const struct flag_row *row, const char *text)
{
    const char *wanted = set_value(options, row->flag, text);
    const char *choices = value_for(options->command, row);
    if ((row->flag == FLAG_FORMAT || row->flag == FLAG_PLAYER) && !is_listed(choices, text))
        wanted = choices;
    if (wanted)
        bad_usage(options, "%s takes %s, not %s", row->name, wanted, quote(span_of(text)).text);
    return wanted == NULL;
}

/* `word` is the flag as it was typed. False after reporting bad usage. */
static bool take_flag(struct options *options, int answer, const char *word)
{
    const bool is_misused = answer == ':' || answer == '?'; /* and then optopt has the flag */
    const struct flag_row *row = row_for(is_misused ? optopt : answer);
    if (!row || !takes_flag(options->command, row->flag)) {
        report_unknown_flag(options, word);
        return false;
    }
    if (is_misused && row->value) {
        bad_usage(options, "%s needs a value: %s", row->name, value_for(options->command, row));
        return false;
    }
    if (is_misused) {
        bad_usage(options, "%s takes no value", row->name);
        return false;
    }
    options->given |= row->flag;
    if (row->flag == FLAG_GRAVITY)
        options->given |= FLAG_LEGAL;
    return !row->value || take_value(options, row, optarg);
}

/* Whether the flags and arguments make sense together. False after reporting bad usage. */
static bool fit_together(const struct options *options)
{
    const struct dialect *dialect = &options->dialect;
    const ttt_shape shape = dialect->shape;
    const int longer = larger(shape.rows, shape.columns);
    const int fields = dialect->to - dialect->from + 1;
    const int most = options->command->most_arguments;

    if (options->argument_count > most)
        bad_usage(options, "%s is one argument too many",
                  quote(span_of(options->arguments[most])).text);
    else if (!has_flag(options, FLAG_LINE_LENGTH) && (shape.rows != 3 || shape.columns != 3))
        bad_usage(options, "--size %dx%d needs -k, the length of a line", shape.rows,
                  shape.columns);
    else if (shape.k > longer)
        bad_usage(options, "-k %d is past the limit of %d, the board's longer side", shape.k,
                  longer);
    else if (has_flag(options, FLAG_COLUMNS) && fields != 1 && fields != shape.rows &&
             fields != shape.columns && fields != cell_count(shape))
        bad_usage(options, "--columns names %d fields, but a %dx%d board has %d cells", fields,
                  shape.rows, shape.columns, cell_count(shape));
    else if (has_flag(options, FLAG_FIRST) && !has_flag(options, FLAG_LEGAL))
        refuse_flags(options, FLAG_FIRST, "without --legal");
    else
        return true;
    return false;
}

/* The word that getopt_long will look at next. It passes over arguments to find it. */
static const char *next_flag_word(int argc, char **argv)
{
    for (int i = optind; i < argc; i++) {
        if (argv[i][0] == '-' && argv[i][1])
            return argv[i];
    }
    return "";
}

bool parse_options(const struct command *command, int argc, char **argv, struct options *options)
{
    *options = (struct options){.command = command,
                                .dialect = {.shape = {3, 3, 3}},
                                .first = TTT_X,
                                .seed = DEFAULT_SEED,
                                .codes = USUAL_CODES,
                                .timeout = 10,
                                .separator = '-'};
    struct option longs[ROW_COUNT + 1] = {{0}};
    for (int i = 0, count = 0; i < ROW_COUNT; i++) {
        if (is_long(&FLAGS[i]))
            longs[count++] =
                (struct option){.name = FLAGS[i].name + strlen("--"),
                                .has_arg = FLAGS[i].value ? required_argument : no_argument,
                                .val = FIRST_LONG + i};
    }

    for (;;) {
        const char *word = next_flag_word(argc, argv);
        const int answer = getopt_long(argc, argv, ":hk:o:", longs, NULL);
        if (answer == -1)
            break;
        if (!take_flag(options, answer, word))
            return false;
    }
    options->arguments = (const char *const *)argv + optind;
    options->argument_count = argc - optind;
    return has_flag(options, FLAG_HELP) || fit_together(options);
}

ttt_checker *make_checker(const struct options *options, const char *engine)
{
    const ttt_shape shape = options->dialect.shape;
    ttt_checker *checker = NULL;
    const int error = ttt_checker_new(&checker, shape, engine);
    if (error == TTT_ERROR_ENGINE)
        bad_usage(options, "%s is not an engine; they are %s", quote(span_of(engine)).text,
                  engine_names());
    else if (error == TTT_ERROR_UNSUPPORTED)
        bad_usage(options, "the engine %s cannot judge %dx%d with k = %d", engine, shape.rows,
                  shape.columns, shape.k);
    else if (error)
        trouble("%s", ttt_message(error));
    return checker;
}

struct task task_from(const struct options *options, const ttt_checker *oracle)
{
    return (struct task){.shape = options->dialect.shape,
                         .oracle = oracle,
                         .first = options->first,
                         .legal = has_flag(options, FLAG_LEGAL),
                         .gravity = has_flag(options, FLAG_GRAVITY),
                         .seed = options->seed,
                         .player = options->player};
}
