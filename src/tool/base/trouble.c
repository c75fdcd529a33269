#include "tool/base/trouble.h"

#include "tool/base/terminal.h"

#include <errno.h>
#include <stdarg.h>

static int write_error;

bool flush_output(void)
{
    if ((fflush(stdout) != 0 || ferror(stdout)) && !write_error)
        write_error = errno ? errno : EIO;
    return !write_error;
}

void begin_message(void)
{
    hide_progress();
    flush_output();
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

enum status finish_output(enum status status)
{
    begin_message();
    if (write_error && write_error != EPIPE) /* `head` closes its pipe, and wants no complaint */
        trouble("cannot write the output: %s", strerror(write_error));
    return write_error ? TROUBLE : status;
}
