#include "tool/base/escape.h"

#include <locale.h>
#include <wchar.h>

/* C1 controls, and characters that take no room or turn the text round. */
static bool is_hidden(uint32_t code)
{
    return (code >= 0x80 && code < 0xA0) || (code >= 0x200B && code <= 0x200F) ||
           (code >= 0x2028 && code <= 0x202E) || (code >= 0x2060 && code <= 0x2069) ||
           code == 0x061C || code == 0xFEFF || code == 0xFFFE || code == 0xFFFF;
}

/* ASCII's control codes, and bytes that are not UTF-8. */
static bool needs_hex(uint32_t code)
{
    return code < ' ' || code == 0x7F || code == NOT_UTF8;
}

bool is_printable(uint32_t code)
{
    return !needs_hex(code) && !is_hidden(code);
}

void take_escaped(struct span *span, char escaped[ESCAPED_SIZE])
{
    const char *start = span->text;
    uint32_t code = take_character(span);
    if (code == '\t' || code == '\n')
        snprintf(escaped, ESCAPED_SIZE, "\\%c", code == '\t' ? 't' : 'n');
    else if (needs_hex(code))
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

struct phrase escape(struct span span)
{
    enum { LONGEST = 500 };
    struct phrase words = {""};
    char *end = words.text;
    for (; span.length && end < words.text + LONGEST; end += strlen(end))
        take_escaped(&span, end);
    stpcpy(end, span.length ? "\u2026" : "");
    return words;
}

/*
 * Past ASCII, wcwidth needs a UTF-8 locale. It is set only for this call, since in such a locale
 * macOS's isalpha and tolower take the bytes of a character for letters.
 */
static int columns_of_character(uint32_t code)
{
    if (code < 0x80)
        return 1;
    setlocale(LC_CTYPE, "C.UTF-8");
    const int width = wcwidth((wchar_t)code);
    setlocale(LC_CTYPE, "C");
    return width < 0 ? 1 : width;
}

static int columns_of(struct span text)
{
    int columns = 0;
    while (text.length)
        columns += columns_of_character(take_character(&text));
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

/* This does not measure the text, as that is slow past ASCII. */
void write_escaped(FILE *stream, struct span text)
{
    while (text.length) {
        char escaped[ESCAPED_SIZE];
        take_escaped(&text, escaped);
        fputs(escaped, stream);
    }
}

int width_of(struct span text)
{
    return write_up_to(NULL, text, INT32_MAX);
}

int clipped_width_of(struct span text, int width)
{
    return write_clipped(NULL, text, width);
}

int write_clipped(FILE *stream, struct span text, int width)
{
    if (write_up_to(NULL, text, width + ESCAPED_SIZE) <= width)
        return write_up_to(stream, text, width);
    int written = write_up_to(stream, text, width - 1);
    if (stream)
        fputs("\u2026", stream); /* three dots would pass for part of a pattern */
    return written + 1;
}

static bool is_all_printable(struct span text)
{
    while (text.length) {
        if (!is_printable(take_character(&text)))
            return false;
    }
    return true;
}

/* 'like this', where the only character with a meaning is the quote itself. */
static void write_in_plain_quotes(FILE *stream, const char *text)
{
    fputc('\'', stream);
    for (; *text; text++) {
        if (*text == '\'')
            fputs("'\\''", stream);
        else
            fputc(*text, stream);
    }
    fputc('\'', stream);
}

/* $'like\012this', where a byte may be written in octal. */
static void write_in_dollar_quotes(FILE *stream, const char *text)
{
    fputs("$'", stream);
    for (const unsigned char *c = (const unsigned char *)text; *c; c++) {
        if (*c < ' ' || *c > '~' || *c == '\\' || *c == '\'')
            fprintf(stream, "\\%03o", *c);
        else
            fputc(*c, stream);
    }
    fputc('\'', stream);
}

void write_shell_word(FILE *stream, const char *text)
{
    static const char harmless[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789,._";
    if (*text && span_is_all(span_of(text), harmless))
        fputs(text, stream);
    else if (is_all_printable(span_of(text)))
        write_in_plain_quotes(stream, text);
    else
        write_in_dollar_quotes(stream, text);
}

void print_shell_flag(const char *flag, const char *value)
{
    printf(" %s ", flag);
    write_shell_word(stdout, value);
}
