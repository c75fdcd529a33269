#include "tool/input/source.h"

#include "tool/input/reader.h"

#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

enum { MOST_REPORTS = 20 };

static unsigned long long unreadable;

struct phrase line_and_column(struct place place)
{
    return place.line ? phrase(":%llu:%llu", place.line, place.column) : (struct phrase){""};
}

void print_place(FILE *stream, const struct record *record)
{
    write_escaped(stream, span_of(record->source));
    fputs(line_and_column(record->at).text, stream);
}

static void report(const struct record *record, const char *kind, const char *message)
{
    begin_message();
    print_place(stderr, record);
    fprintf(stderr, ": %s%s\n", kind, message);
}

void report_unreadable(const struct record *record)
{
    if (++unreadable <= MOST_REPORTS)
        report(record, "", describe_fault(record->fault, record->argument).text);
}

enum status sum_up_unreadable(void)
{
    if (unreadable > MOST_REPORTS) {
        trouble("%llu more unreadable record%s, %llu in all; only the first %d are reported",
                unreadable - MOST_REPORTS, plural(unreadable - MOST_REPORTS), unreadable,
                MOST_REPORTS);
    }
    return unreadable ? TROUBLE : ALL_WELL;
}

static const char *name_at(const struct input *input, int index)
{
    if (input->count)
        return index < input->count ? input->names[index] : NULL;
    return index ? NULL : "-";
}

/* One argument, while it is being read. */
struct visit {
    const struct input *input;
    void (*take)(void *context, const struct record *record);
    void *context;
    const char *name;     /* for messages */
    const char *argument; /* its text, if it is no file */
    struct span unread;   /* of that text */
    int file, error;
    bool has_record;
};

static ssize_t read_file(void *context, char *bytes, size_t size)
{
    struct visit *visit = context;
    ssize_t length = -1;
    while (!visit->error && length < 0 && flush_output()) {
        length = read(visit->file, bytes, size);
        visit->error = length < 0 && errno != EINTR ? errno : 0;
    }
    return length;
}

static ssize_t read_argument(void *context, char *bytes, size_t size)
{
    struct span *unread = &((struct visit *)context)->unread;
    size = size < unread->length ? size : unread->length;
    memcpy(bytes, unread->text, size);
    *unread = span_after(*unread, size);
    return (ssize_t)size;
}

static void pass_record(void *context, const struct record *record)
{
    struct visit *visit = context;
    struct record named = *record;
    visit->has_record = true;
    named.source = visit->name;
    named.argument = visit->argument;
    visit->take(visit->context, &named);
}

static void pass_note(void *context, const char *note)
{
    const struct visit *visit = context;
    report(&(struct record){.source = visit->name}, "note: ", note);
}

static void pass_fault(struct visit *visit, struct fault fault)
{
    pass_record(visit,
                &(struct record){.count = 1, .label = UNLABELLED, .fault = &fault, .at = fault.at});
}

static void read_visit(struct visit *visit)
{
    const struct source source = {visit->argument ? read_argument : read_file, visit};
    const struct sink sink = {pass_record, pass_note, visit, visit->input->uses_fast_path};
    read_source(visit->input->dialect, source, &sink);
    if (visit->error)
        pass_fault(visit, (struct fault){.kind = CANNOT_READ, .numbers = {visit->error}});
    else if (visit->argument && !visit->has_record) /* only a file may be blank */
        pass_fault(visit, (struct fault){.kind = NO_BOARD, .at = {1, 1}});
}

static bool is_file(const char *name)
{
    struct stat status;
    return lstat(name, &status) == 0 || errno == EACCES;
}

void read_input(const struct input *input, void (*take)(void *context, const struct record *record),
                void *context)
{
    for (int i = 0; name_at(input, i); i++) {
        const char *name = name_at(input, i);
        struct visit visit = {.input = input, .take = take, .context = context, .name = name};
        char numbered[32];
        if (strcmp(name, "-") == 0) {
            visit.name = "stdin";
            visit.file = STDIN_FILENO;
        } else if (!input->files_only && !is_file(name)) {
            snprintf(numbered, sizeof numbered, "argument %d", i + 1);
            visit.name = numbered;
            visit.argument = name;
            visit.unread = span_of(name);
        } else if (flush_output()) { /* opening a named pipe waits too */
            visit.file = open(name, O_RDONLY | O_CLOEXEC);
            visit.error = visit.file < 0 ? errno : 0;
        }
        read_visit(&visit);
        if (visit.file > STDIN_FILENO)
            close(visit.file);
    }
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
