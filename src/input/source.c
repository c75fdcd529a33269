#include "input/source.h"

#include "input/reading.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

static void fail(const struct sink *sink, const char *source, int error)
{
    char cause[MESSAGE_SIZE];
    snprintf(cause, sizeof cause, "cannot read it: %s", strerror(error));
    sink->record(sink->context, &(struct record){.error = cause, .at = {source, 0, 0}});
}

static bool may_wait(const struct sink *sink)
{
    return !sink->before_wait || sink->before_wait(sink->context);
}

/* Returns 0 or an errno. A line that a failure cuts short is not judged. */
static int feed(struct reader *reader, const struct sink *sink, int file)
{
    char bytes[1 << 16];
    while (may_wait(sink)) {
        ssize_t length = read(file, bytes, sizeof bytes);
        if (length < 0 && errno != EINTR)
            return errno;
        if (length == 0)
            reader_finish(reader);
        if (length == 0 ||
            (length > 0 && !reader_feed(reader, (struct span){bytes, (size_t)length})))
            break;
    }
    return 0;
}

void read_file(const struct dialect *dialect, const struct sink *sink, const char *name)
{
    if (!may_wait(sink)) /* opening a named pipe waits too */
        return;
    const bool is_stdin = strcmp(name, "-") == 0;
    const char *source = is_stdin ? "stdin" : name;
    int file = is_stdin ? STDIN_FILENO : open(name, O_RDONLY);
    if (file < 0) {
        fail(sink, source, errno);
        return;
    }
    struct reader *reader = reader_new(dialect, sink, source, false);
    int error = reader ? feed(reader, sink, file) : ENOMEM;
    if (error)
        fail(sink, source, error);
    reader_free(reader);
    if (!is_stdin)
        close(file);
}

struct argument {
    const struct sink *sink;
    const char *text;
};

/* An argument that is not a board may be a file's name misspelled, so its error says both. */
static void forward(void *context, const struct record *record)
{
    const struct argument *argument = context;
    struct record copy = *record;
    char cause[2 * MESSAGE_SIZE];
    if (record->error) {
        const struct quoted quoted = quote(trim(span_of(argument->text)));
        const bool says_more = strncmp(record->error, quoted.text, strlen(quoted.text)) != 0 ||
                               !strstr(record->error, "is not a board");
        snprintf(cause, sizeof cause, "%s is not a file, and not a board%s%s", quoted.text,
                 says_more ? ": " : "", says_more ? record->error : "");
        copy.error = cause;
    }
    argument->sink->record(argument->sink->context, &copy);
}

static void read_board(const struct dialect *dialect, const struct sink *sink, const char *text,
                       int number)
{
    char source[32];
    snprintf(source, sizeof source, "argument %d", number);
    struct argument argument = {sink, text};
    const struct sink forwarding = {.context = &argument, .record = forward};
    struct reader *reader = reader_new(dialect, &forwarding, source, true);
    if (!reader) {
        fail(sink, source, ENOMEM);
        return;
    }
    reader_feed(reader, span_of(text));
    reader_finish(reader);
    reader_free(reader);
}

void read_arguments(const struct dialect *dialect, const struct sink *sink, char *const *arguments,
                    int count)
{
    if (!count)
        read_file(dialect, sink, "-");
    for (int i = 0; i < count; i++) {
        struct stat status;
        if (strcmp(arguments[i], "-") == 0 || lstat(arguments[i], &status) == 0 || errno == EACCES)
            read_file(dialect, sink, arguments[i]);
        else
            read_board(dialect, sink, arguments[i], i + 1);
    }
}
