#include "tool/base/terminal.h"

#include "tool/base/clock.h"

#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

static bool in_colour;

static struct {
    bool is_on, is_shown;
    double due; /* when to rewrite it, or 0 before the work has begun */
    struct phrase stage;
} progress;

static bool takes_escape_codes(int file)
{
    const char *terminal = getenv("TERM");
    return isatty(file) && !(terminal && strcmp(terminal, "dumb") == 0);
}

void set_up_terminal(void)
{
    const char *no_colour = getenv("NO_COLOR");
    in_colour = takes_escape_codes(STDOUT_FILENO) && !(no_colour && *no_colour);
    progress.is_on = takes_escape_codes(STDERR_FILENO);
}

void paint(enum ink ink, const char *format, ...)
{
    static const char *const codes[] = {
        [YELLOW] = "1;33", [CYAN] = "1;36", [BOLD] = "1", [FAINT] = "2", [ALARM] = "1;31"};
    if (in_colour && ink != PLAIN)
        printf("\033[%sm", codes[ink]);
    va_list arguments;
    va_start(arguments, format);
    vprintf(format, arguments);
    va_end(arguments);
    if (in_colour && ink != PLAIN)
        fputs("\033[0m", stdout);
}

void write_paragraph(enum ink ink, int indent, const char *text)
{
    while (*text) {
        /* Take as many words as fit, and at least one. */
        size_t length = strcspn(text, " ");
        while (text[length]) {
            const size_t longer = length + 1 + strcspn(text + length + 1, " ");
            if ((size_t)indent + longer >= SCREEN_WIDTH)
                break;
            length = longer;
        }
        paint(ink, "%*s%.*s", indent, "", (int)length, text);
        putchar('\n');
        text += length + strspn(text + length, " ");
    }
}

void say(const char *format, ...)
{
    char text[1024];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    write_paragraph(PLAIN, 0, text);
}

static bool is_progress_due(void)
{
    if (!progress.is_on)
        return false;
    const double now = seconds_now();
    if (progress.due == 0)
        progress.due = now + 1; /* short work shows none */
    if (now < progress.due)
        return false;
    progress.due = now + 0.1;
    return true;
}

static void write_progress(struct phrase line)
{
    fprintf(stderr, "\r%s%s\033[K", progress.stage.text, line.text);
    fflush(stderr);
    progress.is_shown = true;
}

void show_progress(unsigned long long done, unsigned long long total)
{
    if (is_progress_due())
        write_progress(phrase("%.0f%% done", 100.0 * (double)done / (double)total));
}

void show_progress_count(unsigned long long done, const char *things)
{
    if (is_progress_due())
        write_progress(phrase("%s %s so far", number(done).text, things));
}

void set_progress_stage(int stage, int stages)
{
    progress.stage = phrase("%d of %d: ", stage, stages);
}

void hide_progress(void)
{
    if (progress.is_shown) {
        fputs("\r\033[K", stderr);
        fflush(stderr);
    }
    progress.is_shown = false;
}

void turn_off_progress(void)
{
    progress.is_on = progress.is_shown = false;
}
