#include "text/escape.h"

#include <wchar.h>

/* C1 controls, and characters that take no room or turn the text round. */
static bool is_hidden(uint32_t code)
{
    return (code >= 0x80 && code < 0xA0) || (code >= 0x200B && code <= 0x200F) ||
           (code >= 0x2028 && code <= 0x202E) || (code >= 0x2060 && code <= 0x2069) ||
           code == 0x061C || code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
}

void take_escaped(struct span *span, char escaped[ESCAPED_SIZE])
{
    const char *start = span->text;
    uint32_t code = take_character(span);
    if (code == '\t' || code == '\n')
        snprintf(escaped, ESCAPED_SIZE, "\\%c", code == '\t' ? 't' : 'n');
    else if (code < ' ' || code == 0x7F || code == NOT_UTF8)
        snprintf(escaped, ESCAPED_SIZE, "\\x%02X", (unsigned char)*start);
    else if (is_hidden(code))
        snprintf(escaped, ESCAPED_SIZE, "\\u%04X", (unsigned)code & 0xFFFF);
    else
        snprintf(escaped, ESCAPED_SIZE, "%.*s", (int)(span->text - start), start);
}

struct quoted quote(struct span span)
{
    struct quoted quoted = {"'"};
    size_t length = 1;
    for (int shown = 0; span.length && shown < 48 && length < sizeof quoted.text - 16; shown++) {
        take_escaped(&span, quoted.text + length);
        length += strlen(quoted.text + length);
    }
    snprintf(quoted.text + length, 5, "%s'", span.length ? "..." : "");
    return quoted;
}

/* main sets a UTF-8 locale, without which wcwidth knows nothing past ASCII. */
static int columns_of(struct span text)
{
    int columns = 0;
    while (text.length) {
        const int width = wcwidth((wchar_t)take_character(&text));
        columns += width < 0 ? 1 : width;
    }
    return columns;
}

/* Writes what fits in `limit` columns, or with no stream only measures it. */
static int write_up_to(FILE *stream, struct span text, int limit)
{
    int width = 0;
    while (text.length) {
        char escaped[ESCAPED_SIZE];
        take_escaped(&text, escaped);
        int more = columns_of(span_of(escaped));
        if (more > limit - width)
            break;
        width += more;
        if (stream)
            fputs(escaped, stream);
    }
    return width;
}

int write_escaped(FILE *stream, struct span text)
{
    return write_up_to(stream, text, INT32_MAX);
}

int write_clipped(FILE *stream, struct span text, int width)
{
    if (write_up_to(NULL, text, width + ESCAPED_SIZE) <= width)
        return write_escaped(stream, text);
    int written = write_up_to(stream, text, width - 1);
    if (stream)
        fputs("\u2026", stream); /* three dots would pass for part of a pattern */
    return written + 1;
}

void print_shell_flag(const char *flag, const char *value)
{
    const struct span text = span_of(value);
    bool is_printable = true;
    for (struct span rest = text; rest.length;) {
        const uint32_t code = take_character(&rest);
        is_printable =
            is_printable && code >= ' ' && code != 0x7F && code != NOT_UTF8 && !is_hidden(code);
    }
    const bool is_bare = text.length && span_is_all(text, "abcdefghijklmnopqrstuvwxyzXO012,._");
    printf(" %s %s", flag, is_bare ? "" : is_printable ? "'" : "$'");
    for (const unsigned char *c = (const unsigned char *)value; *c; c++) {
        if (!is_printable && (*c < ' ' || *c > '~' || *c == '\\' || *c == '\''))
            printf("\\%03o", *c);
        else
            printf(*c == '\'' ? "'\\''" : "%c", *c);
    }
    fputs(is_bare ? "" : "'", stdout);
}

void print_json_text(struct span text)
{
    while (text.length) {
        const char *start = text.text;
        uint32_t code = take_character(&text);
        const bool is_utf8 = code != NOT_UTF8;
        if (!is_utf8) /* most likely Latin-1 */
            code = (unsigned char)*start;
        if (code == '"' || code == '\\')
            printf("\\%c", *start);
        else if (!is_utf8 || code < ' ' || code == 0x7F || is_hidden(code))
            printf("\\u%04x", (unsigned)code);
        else
            fwrite(start, 1, (size_t)(text.text - start), stdout);
    }
}
