#include "tool/options/options.h"

#include "tool/base/numbers.h"
#include "tool/input/tokens.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <stdarg.h>
#include <stdlib.h>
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
    {FLAG_ENGINE, "--engine", "NAME", "how to judge (check: regex; compare: all of them)"},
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
    {FLAG_NAME, "--name", "TEXT", "what to call the rival before it"},
    {FLAG_COSTS, "--costs", NULL, "show where the regex's time goes"},
    {FLAG_SWEEP, "--sweep", NULL, "race at sizes from 3x3 to 64x64"},
    {FLAG_SEPARATOR, "--separator", "C|none", "what a board's string has between its rows"},
    {FLAG_FORM, "--form", "rows|flat|strings", "how a function gets the board (rows)"},
    {FLAG_FUNCTION, "--function", "NAME", "the function in each file (isSolved or is_solved)"},
    {FLAG_RUN, "--run", "CMD", "grade the checker that this shell command runs"},
    {FLAG_TIMEOUT, "--timeout", "SECONDS", "time allowed for one answer (grade 10, compare 5)"},
    {FLAG_CODES, "--codes", "LIST", "a checker's codes, X,O,DRAW,UNFINISHED (1,2,0,-1)"},
    {FLAG_ANSWERS, "--answers", "FILE", "grade a file of boards, each with a checker's code"},
    {FLAG_OUTPUT, "-o", "PATH", "where to write the page, or the reports"},
    {FLAG_HELP, "--help", NULL, "show this"},
};

enum { ROW_COUNT = sizeof FLAGS / sizeof FLAGS[0] };

/* ---- The values that flags take ---- */

/* "regex, tuned, ..." */
static const char *engine_names(void)
{
    static char names[128];
    for (int i = 0, length = 0; ttt_engine_name(i); i++) {
        length += snprintf(names + length, sizeof names - (size_t)length, "%s%s", i ? ", " : "",
                           ttt_engine_name(i));
    }
    return names;
}

/* Where a word stands in a list like "text|json", in either case. -1 if it is not there. */
static int place_in(const char *list, const char *word)
{
    for (int place = 0; *list; place++) {
        const size_t length = strcspn(list, "|");
        if (length == strlen(word) && strncasecmp(list, word, length) == 0)
            return place;
        list += list[length] ? length + 1 : length;
    }
    return -1;
}

static bool add_engine(struct options *o, const char *text)
{
    for (int i = 0; ttt_engine_name(i); i++) {
        if (strcmp(text, ttt_engine_name(i)) == 0) {
            o->engine = ttt_engine_name(i);
            o->engines |= 1U << i;
            return true;
        }
    }
    return false;
}

static bool take_number(const char **text, uint64_t *number)
{
    if (!is_one_of(**text, "0123456789"))
        return false;
    char *end = NULL;
    errno = 0;
    *number = strtoull(*text, &end, 10);
    *text = end;
    return errno == 0;
}

static bool take_count(const char **text, int most, int *count)
{
    uint64_t number = 0;
    if (!take_number(text, &number) || number < 1 || number > (uint64_t)most)
        return false;
    *count = (int)number;
    return true;
}

static bool parse_size(const char *text, ttt_shape *shape)
{
    return take_count(&text, TTT_MAX_SIDE, &shape->rows) && is_one_of(*text++, "xX") &&
           take_count(&text, TTT_MAX_SIDE, &shape->columns) && !*text;
}

static bool parse_columns(const char *text, struct dialect *dialect)
{
    if (!take_count(&text, INT32_MAX, &dialect->from))
        return false;
    dialect->to = dialect->from;
    return !*text || (*text++ == '-' && take_count(&text, INT32_MAX, &dialect->to) && !*text &&
                      dialect->to >= dialect->from);
}

static bool parse_separator(const char *text, char *separator)
{
    *separator = *text;
    if (strcmp(text, "none") == 0)
        *separator = '\0';
    else if (strcmp(text, "\\n") == 0)
        *separator = '\n';
    else
        return strlen(text) <= 1;
    return true;
}

static bool parse_seconds(const char *text, double *seconds)
{
    char *end = NULL;
    *seconds = strtod(text, &end);
    return !*end && *seconds > 0 && *seconds < 1e9;
}

static bool is_identifier(const char *text)
{
    bool is = *text && !isdigit((unsigned char)*text) && strlen(text) <= 100;
    for (; is && *text; text++)
        is = isalnum((unsigned char)*text) || *text == '_' || (unsigned char)*text >= 0x80;
    return is;
}

static bool add_entry(struct options *o, enum flag flag, const char *text)
{
    if (o->entry_count == MOST_ENTRIES)
        return false;
    o->entries[o->entry_count++] = (struct entry){flag, text, o->codes, o->codes_count, NULL};
    return true;
}

static bool name_last_entry(struct options *o, const char *text)
{
    if (!*text || o->entry_count == 0 || o->entries[o->entry_count - 1].name)
        return false;
    o->entries[o->entry_count - 1].name = text;
    return true;
}

/* What set_value returns: the words for a good value, unless this one is valid. */
static const char *unless(bool valid, const char *wanted)
{
    return valid ? NULL : wanted;
}

/* Stores a flag's value and returns NULL, or returns words for what it should have been. */
static const char *set_value(struct options *o, enum flag flag, const char *text)
{
    switch (flag) {
    case FLAG_SIZE:
        return unless(parse_size(text, &o->dialect.shape), "RxC, each from 1 to the limit of 64");
    case FLAG_LINE_LENGTH:
        return unless(take_count(&text, TTT_MAX_SIDE, &o->dialect.shape.k) && !*text,
                      "a number from 1 to the board's longer side, at most 64");
    case FLAG_MARKS:
        o->marks = text;
        return unless(parse_marks(text, o->dialect.marks), "three different marks, as X,O,EMPTY");
    case FLAG_COLUMNS: return unless(parse_columns(text, &o->dialect), "FROM-TO, counted from 1");
    case FLAG_SEPARATOR:
        return unless(parse_separator(text, &o->separator), "one character, or none");
    case FLAG_RANDOM: return unless(take_number(&text, &o->random) && !*text, "a whole number");
    case FLAG_SEED: return unless(take_number(&text, &o->seed) && !*text, "a whole number");
    /* take_value has checked these five words. Each list is in the order of its enum. */
    case FLAG_FIRST: o->first = TTT_X + place_in("x|o|any", text); return NULL;
    case FLAG_PLAYER: o->player = TTT_X + place_in("x|o|any", text); return NULL;
    case FLAG_FORMAT:
        o->format = (enum format)place_in("text|code|json|svg|csv", text);
        return NULL;
    case FLAG_FORM: o->form = (enum board_form)place_in("rows|flat|strings", text); return NULL;
    case FLAG_INPUT: o->dialect.input = (unsigned)place_in("auto|line|grid", text); return NULL;
    case FLAG_OUTPUT: o->output = text; return NULL;
    case FLAG_ENGINE: return unless(add_engine(o, text), engine_names());
    case FLAG_NAME:
        return unless(name_last_entry(o, text), "one name for the --with or --pattern before it");
    case FLAG_CODES:
        o->codes_count++;
        return unless(parse_codes(text, &o->codes), "four codes, as X,O,DRAW,UNFINISHED");
    case FLAG_TIMEOUT:
        return unless(parse_seconds(text, &o->timeout), "a number of seconds above 0");
    case FLAG_PATTERN:
    case FLAG_WITH:
    case FLAG_ANSWERS:
    case FLAG_RUN: return unless(add_entry(o, flag, text), "up to the limit of 1,000 values");
    case FLAG_FUNCTION: o->function = text; return unless(is_identifier(text), "a function's name");
    default: return NULL; /* the other flags take no value */
    }
}

/* ---- The command line ---- */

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

/* The values of three flags depend on the command. */
static const char *value_for(const struct command *command, const struct flag_row *row)
{
    if (row->flag == FLAG_FORMAT)
        return command->formats;
    if (row->flag == FLAG_PLAYER)
        return command->players;
    return row->flag == FLAG_OUTPUT ? command->output : row->value;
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
    const char *advice =
        command->most_arguments > 0 ? "; an argument that starts with a dash goes after --" : "";
    bad_usage(options, "%s has no option %s%s", command->name, quote(span_of(word)).text, advice);
}

static bool take_value(struct options *options, const struct flag_row *row, const char *text)
{
    enum { WORD_FLAGS = FLAG_FIRST | FLAG_PLAYER | FLAG_FORMAT | FLAG_FORM | FLAG_INPUT };
    const char *choices = value_for(options->command, row);
    const bool is_unlisted = (row->flag & WORD_FLAGS) && place_in(choices, text) < 0;
    const char *wanted = is_unlisted ? choices : set_value(options, row->flag, text);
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

/* Gathers the arguments at the start of argv, in places that getopt_long has passed. */
static bool take_argument(struct options *options, char **argv, char *text)
{
    argv[1 + options->argument_count++] = text;
    if (!takes_flag(options->command, FLAG_RUN) || add_entry(options, NO_FLAG, text))
        return true;
    bad_usage(options, "%s takes up to the limit of 1,000 arguments", options->command->name);
    return false;
}

static void list_long_flags(struct option *longs)
{
    for (int i = 0; i < ROW_COUNT; i++) {
        if (is_long(&FLAGS[i]))
            *longs++ = (struct option){.name = FLAGS[i].name + strlen("--"),
                                       .has_arg = FLAGS[i].value ? required_argument : no_argument,
                                       .val = FIRST_LONG + i};
    }
}

/* Takes the flags and the arguments, in their order. False after reporting bad usage. */
static bool take_words(struct options *options, int argc, char **argv)
{
    struct option longs[ROW_COUNT + 1] = {{0}};
    list_long_flags(longs);

    bool is_good = true;
    while (is_good && optind < argc) {
        const char *word = argv[optind];
        if (word[0] != '-' || word[1] == '\0') { /* musl's getopt_long would stop at a lone dash */
            is_good = take_argument(options, argv, argv[optind++]);
            continue;
        }
        const int answer = getopt_long(argc, argv, "+:hk:o:", longs, NULL);
        if (answer == -1)
            break;
        is_good = take_flag(options, answer, word);
    }
    for (int i = optind; is_good && i < argc; i++) /* those after "--" */
        is_good = take_argument(options, argv, argv[i]);
    return is_good;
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
    options->arguments = (const char *const *)argv + 1;
    return take_words(options, argc, argv) &&
           (has_flag(options, FLAG_HELP) || fit_together(options));
}

/* ---- What the options ask for ---- */

ttt_checker *make_checker(const struct options *options, const char *engine)
{
    const ttt_shape shape = options->dialect.shape;
    ttt_checker *checker = NULL;
    const int error = ttt_checker_new(&checker, shape, engine);
    if (error == TTT_ERROR_UNSUPPORTED)
        bad_usage(options, "the engine %s cannot judge %dx%d with k = %d", engine, shape.rows,
                  shape.columns, shape.k);
    else if (error)
        trouble("%s", ttt_message(error));
    return checker;
}

struct game game_from(const struct options *options, const ttt_checker *oracle)
{
    return (struct game){.shape = options->dialect.shape,
                         .oracle = oracle,
                         .first = options->first,
                         .legal = has_flag(options, FLAG_LEGAL),
                         .gravity = has_flag(options, FLAG_GRAVITY),
                         .seed = options->seed};
}

struct input input_from(const struct options *options)
{
    return (struct input){.dialect = &options->dialect,
                          .names = options->arguments,
                          .count = options->argument_count};
}
