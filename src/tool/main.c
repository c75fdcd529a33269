/* Picks the command and runs it. */
#include "tool/base/terminal.h"
#include "tool/options/options.h"

#include <signal.h>
#include <unistd.h>

/* Each is at the end of the file of its name, such as check/check_command.c. */
extern const struct command check_command, pattern_command, boards_command, compare_command,
    explain_command, grade_command, lesson_command;

static const struct command *const COMMANDS[] = {
    &check_command,   &pattern_command, &boards_command, &compare_command,
    &explain_command, &grade_command,   &lesson_command, NULL};

static void print_help(FILE *stream)
{
    fputs("Usage: ttt COMMAND [OPTION]... [ARGUMENT]...\n\n"
          "Says who has won at noughts and crosses, by matching a regular expression\n"
          "against the board written as 001-012-210 (0 is empty, 1 is X, 2 is O).\n\n"
          "Commands:\n",
          stream);
    for (const struct command *const *command = COMMANDS; *command; command++)
        fprintf(stream, "  %-9s %s\n", (*command)->name, (*command)->summary);
    fputs("\nExamples:\n"
          "  ttt check XXO/OXO/.OX\n"
          "  ttt explain 001-012-102\n\n"
          "'ttt help COMMAND' says more, and 'ttt --version' prints the version.\n"
          "Exit status: 0, all is well; 1, something that was checked is wrong or illegal;\n"
          "2, bad usage or bad input.\n",
          stream);
}

/* NULL after reporting that there is none. */
static const struct command *find_command(const char *name)
{
    for (const struct command *const *command = COMMANDS; *command; command++) {
        if (strcmp((*command)->name, name) == 0)
            return *command;
    }
    trouble("%s is not a command\nTry 'ttt --help'.", quote(span_of(name)).text);
    return NULL;
}

static bool asks_for_help(const char *word)
{
    return span_is_listed(span_of(word), "help --help -h");
}

/* `topic` is the word after "help", or NULL. */
static enum status help(const char *topic)
{
    if (!topic || asks_for_help(topic)) {
        print_help(stdout);
        return ALL_WELL;
    }
    const struct command *command = find_command(topic);
    if (!command)
        return TROUBLE;
    print_command_help(command);
    return ALL_WELL;
}

static enum status run(int argc, char **argv)
{
    if (argc < 2) {
        print_help(stderr);
        return TROUBLE;
    }
    if (asks_for_help(argv[1]))
        return help(strcmp(argv[1], "help") == 0 ? argv[2] : NULL);
    if (strcmp(argv[1], "--version") == 0) {
        printf("ttt %s\n", ttt_version());
        return ALL_WELL;
    }

    const struct command *command = find_command(argv[1]);
    struct options options;
    if (!command || !parse_options(command, argc - 1, argv + 1, &options))
        return TROUBLE;
    if (!has_flag(&options, FLAG_HELP))
        return command->run(&options);
    print_command_help(command);
    return ALL_WELL;
}

int main(int argc, char **argv)
{
    /* A closed pipe and a file that may grow no more are failed writes, like a full disk. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);

    static char buffer[1 << 16];
    setvbuf(stdout, buffer, isatty(STDOUT_FILENO) ? _IOLBF : _IOFBF, sizeof buffer);
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);

    set_up_terminal();
    const enum status status = run(argc, argv);
    return (int)finish_output(worse(status, sum_up_unreadable()));
}
