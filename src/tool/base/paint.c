#include "tool/base/paint.h"

#include <stdarg.h>
#include <stdlib.h>
#include <unistd.h>

static bool in_colour;

bool takes_escape_codes(int file)
{
    const char *terminal = getenv("TERM");
    return isatty(file) && !(terminal && strcmp(terminal, "dumb") == 0);
}

void choose_colour(void)
{
    const char *no_colour = getenv("NO_COLOR");
    in_colour = takes_escape_codes(STDOUT_FILENO) && !(no_colour && *no_colour);
}

void paint(enum ink ink, const char *format, ...)
{
    static const char *const codes[] = {
        [X_INK] = "1;33", [O_INK] = "1;36", [BOLD] = "1", [FAINT] = "2", [ALARM] = "1;31"};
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

struct number number(unsigned long long value)
{
    char digits[24];
    int count = snprintf(digits, sizeof digits, "%llu", value);
    struct number grouped = {""};
    for (int i = 0, length = 0; i < count; i++) {
        if (i && (count - i) % 3 == 0)
            grouped.text[length++] = ',';
        grouped.text[length++] = digits[i];
    }
    return grouped;
}
