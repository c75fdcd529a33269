#include "cli/options.h"

#include "game/made_up.h"

#include <getopt.h>
#include <stdarg.h>
#include <strings.h>

static const struct flag_row {
    enum flag flag;
    const char *name, *value, *help;
} FLAGS[] = {
    {SIZE, "--size", "RxC", "rows and columns, up to 64x64 (3x3)"},
    {K, "-k", "N", "the length of a line (3; another size needs it)"},
    {MARKS, "--marks", "X,O,EMPTY", "how cells are spelled, such as R,Y,. or 1,-1,0"},
    {COLUMNS, "--columns", "FROM-TO", "which fields of a table hold the board, from 1"},
    {INPUT, "--input", "auto|line|grid", "line: a record a line; grid: drawings only (auto)"},
    {ENGINE, "--engine", "NAME", "how to decide; results never depend on it (regex)"},
    {LEGAL, "--legal", NULL, "go by whether a game could reach each board"},
    {FIRST, "--first", "x|o|any", "with --legal: who starts (x)"},
    {FORMAT, "--format", "F", "what to print (text)"},
    {SUMMARY, "--summary", NULL, "count the verdicts, by label where there are labels"},
    {PLAYER, "--player", "P", "whose lines the pattern is for"},
    {RANDOM, "--random", "N", "draw N boards at random"},
    {SEED, "--seed", "S", "which boards are drawn (1)"},
    {STEPS, "--steps", NULL, "slide each alternative along the string"},
    {TRACE, "--trace", NULL, "list PCRE2's own steps"},
    {PATTERN, "--pattern", "P", "a pattern of your own"},
    {WITH, "--with", "LIB.so", "race the function check or is_solved in this library"},
    {COSTS, "--costs", NULL, "show where the regex's time goes"},
    {SWEEP, "--sweep", NULL, "race at sizes from 3x3 to 64x64"},
    {SEPARATOR, "--separator", "C|none", "what your pattern expects between rows (-)"},
    {RUN, "--run", "CMD", "grade the checker that this shell command runs"},
    {TIMEOUT, "--timeout", "SECONDS", "how long it may take over one answer (10)"},
    {CODES, "--codes", "LIST", "how it spells X,O,DRAW,UNFINISHED (1,2,0,-1)"},
    {ANSWERS, "--answers", "FILE", "grade a file of boards, each with a checker's code"},
    {OUTPUT, "-o", "FILE", "where to write (standard output)"},
    {HELP, "--help", NULL, "show this"},
};

enum { FLAG_COUNT = sizeof FLAGS / sizeof FLAGS[0], FIRST_LONG = 256 };

/* The values of two flags depend on the command. */
static const char *value_for(const struct command *command, const struct flag_row *row)
{
    return row->flag == FORMAT   ? command->formats
           : row->flag == PLAYER ? command->players
                                 : row->value;
}

static bool is_listed(const char *list, const char *word)
{
    for (size_t length = 0; *list; list += length + (list[length] == '|')) {
        length = strcspn(list, "|");
        if (length == strlen(word) && strncasecmp(list, word, length) == 0)
            return true;
    }
    return false;
}

void print_command_help(const struct command *command)
{
    printf("Usage: ttt %s [OPTION]...%s%s\n\n%s\nOptions:\n", command->name,
           *command->arguments ? " " : "", command->arguments, command->details);
    for (const struct flag_row *row = FLAGS; row < FLAGS + FLAG_COUNT; row++) {
        if ((command->flags | HELP) & row->flag) {
            int width = printf("  %s %s", row->name, row->value ? value_for(command, row) : "");
            printf("%*s%s\n", 27 - width, "", row->help);
        }
    }
    if (command->flags & ENGINE)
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
    for (const struct flag_row *row = FLAGS; row < FLAGS + FLAG_COUNT; row++) {
        if (options->given & flags & row->flag) {
            bad_usage(options, "%s does not use %s%s", options->command->name, row->name, when);
            return true;
        }
    }
    return false;
}

/* getopt_long's answer, as a row of FLAGS or NULL. */
static const struct flag_row *row_for(int answer)
{
    for (const struct flag_row *row = FLAGS; row < FLAGS + FLAG_COUNT; row++) {
        if (answer == FIRST_LONG + (row - FLAGS) || (answer == row->name[1] && answer != '-') ||
            (answer == 'h' && row->flag == HELP))
            return row;
    }
    return NULL;
}

static bool take_flag(struct options *options, int answer, const char *word)
{
    const struct flag_row *row = row_for(answer == ':' || answer == '?' ? optopt : answer);
    if (!row || !((options->command->flags | HELP) & row->flag)) {
        bad_usage(options, "%s has no option %s%s", options->command->name,
                  quote(span_of(word)).text,
                  options->command->most_arguments
                      ? "; a board or pattern that starts with a dash goes after --"
                      : "");
        return false;
    }
    if (answer == ':' || answer == '?') {
        bad_usage(options, "%s %s%s", row->name, row->value ? "needs a value: " : "takes no value",
                  row->value ? value_for(options->command, row) : "");
        return false;
    }
    options->given |= row->flag;
    const char *wanted = row->value ? set_value(options, row->flag, optarg) : NULL;
    if (row->flag & (FORMAT | PLAYER) && !is_listed(value_for(options->command, row), optarg))
        wanted = value_for(options->command, row);
    if (wanted)
        bad_usage(options, "%s takes %s, not %s", row->name, wanted, quote(span_of(optarg)).text);
    return !wanted;
}

static bool fit_together(const struct options *options)
{
    const struct dialect *dialect = &options->dialect;
    const ttt_shape shape = dialect->shape;
    const int longer = shape.rows > shape.columns ? shape.rows : shape.columns;
    const int fields = dialect->to - dialect->from + 1;
    const int most = options->command->most_arguments;

    if (options->argument_count > most)
        bad_usage(options, "%s is one argument too many",
                  quote(span_of(options->arguments[most])).text);
    else if (!(options->given & K) && (shape.rows != 3 || shape.columns != 3))
        bad_usage(options, "--size %dx%d needs -k, the length of a line", shape.rows,
                  shape.columns);
    else if (shape.k > longer)
        bad_usage(options, "-k %d is past the limit of %d, the board's longer side", shape.k,
                  longer);
    else if (fields != 1 && fields != shape.rows && fields != shape.columns &&
             fields != cell_count(shape))
        bad_usage(options, "--columns names %d fields, but a %dx%d board has %d cells", fields,
                  shape.rows, shape.columns, cell_count(shape));
    else
        return options->given & LEGAL || !refuse_flags(options, FIRST, " without --legal");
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
    struct option longs[FLAG_COUNT + 1] = {{0}};
    for (int i = 0, count = 0; i < FLAG_COUNT; i++) {
        if (FLAGS[i].name[1] == '-')
            longs[count++] =
                (struct option){FLAGS[i].name + 2, FLAGS[i].value != NULL, NULL, FIRST_LONG + i};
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
    return options->given & HELP || fit_together(options);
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
