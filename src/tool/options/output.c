#include "tool/options/output.h"

#include <errno.h>
#include <stdarg.h>

enum { MOST_REPORTS = 20 };

static unsigned long long unreadable;
static int write_error;

bool flush_answers(void)
{
    if ((fflush(stdout) != 0 || ferror(stdout)) && !write_error)
        write_error = errno ? errno : EIO;
    return !write_error;
}

/* Keeps a message in its place among the answers when both go to one terminal or file. */
static void begin_message(void)
{
    hide_progress();
    flush_answers();
}

enum status trouble(const char *format, ...)
{
    begin_message();
    fputs("ttt: ", stderr);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    return TROUBLE;
}

enum status trouble_with(const char *name, const char *cause)
{
    begin_message();
    fprintf(stderr, "ttt: %s: ", quote(span_of(name)).text);
    write_escaped(stderr, span_of(cause));
    fputc('\n', stderr);
    return TROUBLE;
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
        report(record, "", describe(record).text);
}

unsigned long long unreadable_records(void)
{
    return unreadable;
}

static void report_note(const char *source, const char *note)
{
    report(&(struct record){.source = source}, "note: ", note);
}

struct input input_from(const struct dialect *dialect, const char *const *names, int count)
{
    return (struct input){.dialect = dialect,
                          .names = names,
                          .count = count,
                          .before_wait = flush_answers,
                          .note = report_note};
}

enum status finish_output(enum status status)
{
    begin_message();
    if (unreadable > MOST_REPORTS) {
        trouble("%llu more unreadable record%s, %llu in all; only the first %d are reported",
                unreadable - MOST_REPORTS, plural(unreadable - MOST_REPORTS), unreadable,
                MOST_REPORTS);
    }
    if (write_error && write_error != EPIPE) /* `head` closes its pipe, and wants no complaint */
        trouble("cannot write the output: %s", strerror(write_error));
    return unreadable || write_error ? TROUBLE : status;
}
