#include "input/source.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

static const char *name_at(const struct input *input, int index)
{
    if (input->count)
        return index < input->count ? input->names[index] : NULL;
    return index ? NULL : "-";
}

static ssize_t read_file(void *context, char *bytes, size_t size)
{
    struct input *input = context;
    ssize_t length = -1;
    while (!input->error && length < 0 && input->before_wait()) {
        length = read(input->file, bytes, size);
        input->error = length < 0 && errno != EINTR ? errno : 0;
    }
    return length;
}

static ssize_t read_argument(void *context, char *bytes, size_t size)
{
    struct span *unread = &((struct input *)context)->unread;
    size = size < unread->length ? size : unread->length;
    memcpy(bytes, unread->text, size);
    *unread = span_after(*unread, size);
    return (ssize_t)size;
}

static void pass_note(void *context, const char *note)
{
    const struct input *input = context;
    input->note(input->source, note);
}

static void open_source(struct input *input, const char *name)
{
    struct stat status;
    const bool is_stdin = strcmp(name, "-") == 0;
    input->source = is_stdin ? "stdin" : name;
    input->argument = NULL;
    input->file = STDIN_FILENO;
    input->is_open = true;
    if (!is_stdin && !input->files_only && lstat(name, &status) != 0 && errno != EACCES) {
        snprintf(input->argument_name, sizeof input->argument_name, "argument %d", input->opened);
        input->source = input->argument_name;
        input->argument = name;
        input->unread = span_of(name);
    } else if (!is_stdin && input->before_wait()) { /* opening a named pipe waits too */
        input->file = open(name, O_RDONLY | O_CLOEXEC);
        input->error = input->file < 0 ? errno : 0;
    }
    if (!input->reader)
        input->reader = reader_new();
    if (input->reader)
        reader_open(input->reader, input->dialect,
                    (struct source){input->argument ? read_argument : read_file, pass_note, input,
                                    input->argument != NULL},
                    input->in_batches);
    else
        input->error = ENOMEM;
}

/* Returns whether the source failed, and so has one more record. */
static bool close_source(struct input *input, struct record *record)
{
    const int error = input->error;
    if (input->file > STDIN_FILENO)
        close(input->file);
    input->is_open = false;
    input->error = 0;
    if (error) {
        input->fault = (struct fault){.kind = CANNOT_READ, .numbers = {error}};
        *record = (struct record){.count = 1, .label = {"", 0}, .fault = &input->fault};
    }
    return error != 0;
}

bool input_next(struct input *input, struct record *record)
{
    while (input->is_open || name_at(input, input->opened)) {
        if (!input->is_open)
            open_source(input, name_at(input, input->opened++));
        if ((input->reader && reader_next(input->reader, record)) || close_source(input, record)) {
            record->source = input->source;
            record->argument = input->argument;
            return true;
        }
    }
    reader_free(input->reader);
    input->reader = NULL;
    return false;
}

const char *find_own_output(const struct input *input)
{
    struct stat out;
    struct stat in;
    if (fstat(STDOUT_FILENO, &out) != 0 || !S_ISREG(out.st_mode))
        return NULL;
    for (int i = 0; name_at(input, i); i++) {
        const bool is_stdin = strcmp(name_at(input, i), "-") == 0;
        if ((is_stdin ? fstat(STDIN_FILENO, &in) : stat(name_at(input, i), &in)) == 0 &&
            in.st_dev == out.st_dev && in.st_ino == out.st_ino)
            return is_stdin ? "stdin" : name_at(input, i);
    }
    return NULL;
}
