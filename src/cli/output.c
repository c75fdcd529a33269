#include "cli/output.h"

#include <errno.h>
#include <stdarg.h>

enum { MOST_REPORTS = 20 };

static unsigned long long unreadable;
static int write_error;

static bool flush_answers(void *unused)
{
    (void)unused;
    if ((fflush(stdout) != 0 || ferror(stdout)) && !write_error)
        write_error = errno ? errno : EIO;
    return !write_error;
}

/* Keeps a message in its place among the answers when both go to one terminal or file. */
static void begin_message(void)
{
    hide_progress();
    flush_answers(NULL);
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

static void print_line_and_column(FILE *stream, struct place place)
{
    if (place.line)
        fprintf(stream, ":%llu:%llu", place.line, place.column);
}

void print_place(FILE *stream, struct place place)
{
    write_escaped(stream, span_of(place.source));
    print_line_and_column(stream, place);
}

void print_json_place(struct place place)
{
    print_json_text(span_of(place.source));
    print_line_and_column(stdout, place);
}

static void report(struct place place, const char *kind, const char *message)
{
    begin_message();
    print_place(stderr, place);
    fprintf(stderr, ": %s%s\n", kind, message);
}

void report_unreadable(const struct record *record)
{
    if (++unreadable <= MOST_REPORTS)
        report(record->at, "", record->error);
}

unsigned long long unreadable_records(void)
{
    return unreadable;
}

static void report_note(void *unused, const char *source, const char *note)
{
    (void)unused;
    report((struct place){source, 0, 0}, "note: ", note);
}

struct sink make_sink(void *context, void (*record)(void *context, const struct record *record))
{
    return (struct sink){context, record, report_note, NULL, flush_answers};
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

void print_flat(ttt_shape shape, const int *cells)
{
    char flat[TTT_FLAT_SIZE];
    if (ttt_flatten(shape, cells, flat, sizeof flat) > 0)
        fputs(flat, stdout);
}
