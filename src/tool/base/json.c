#include "tool/base/json.h"

#include "tool/base/escape.h"

static char closers[8]; /* for each object or list that is open */
static int depth;
static bool needs_comma;

/* For so few characters, this is faster than fwrite. */
static void write_bytes(struct span bytes)
{
    for (size_t i = 0; i < bytes.length; i++)
        putchar_unlocked(bytes.text[i]);
}

/* How much ASCII the text starts with that needs no escape. That is usually all of it. */
static size_t count_plain(struct span text)
{
    size_t count = 0;
    while (count < text.length && text.text[count] >= ' ' && text.text[count] <= '~' &&
           text.text[count] != '"' && text.text[count] != '\\')
        count++;
    return count;
}

static void write_string(struct span text)
{
    const size_t plain = count_plain(text);
    putchar_unlocked('"');
    write_bytes((struct span){text.text, plain});
    for (text = span_after(text, plain); text.length;) {
        const char *start = text.text;
        const uint32_t code = take_character(&text);
        if (code == '"' || code == '\\')
            printf("\\%c", *start);
        else if (is_printable(code))
            write_bytes(span_between(start, text.text));
        else if (code == NOT_UTF8) /* JSON cannot hold the byte, so it is spelled as text has it */
            printf("\\\\x%02X", (unsigned char)*start);
        else
            printf("\\u%04x", (unsigned)code);
    }
    putchar_unlocked('"');
}

void json_key(struct span key)
{
    if (needs_comma)
        putchar_unlocked(',');
    write_string(key);
    putchar_unlocked(':');
    needs_comma = false;
}

static void begin_value(const char *key)
{
    if (key)
        json_key(span_of(key));
    if (needs_comma)
        putchar_unlocked(',');
    needs_comma = true;
}

static void open_brackets(const char *key, const char *brackets)
{
    begin_value(key);
    putchar_unlocked(brackets[0]);
    closers[depth++] = brackets[1];
    needs_comma = false;
}

void json_object(const char *key)
{
    open_brackets(key, "{}");
}

void json_list(const char *key)
{
    open_brackets(key, "[]");
}

void json_end(void)
{
    putchar_unlocked(closers[--depth]);
    if (depth == 0)
        putchar_unlocked('\n');
    needs_comma = depth > 0;
}

void json_span(const char *key, struct span text)
{
    begin_value(key);
    write_string(text);
}

void json_string(const char *key, const char *text)
{
    json_span(key, span_of(text));
}

void json_integer(const char *key, int value)
{
    begin_value(key);
    printf("%d", value);
}

void json_count(const char *key, unsigned long long value)
{
    begin_value(key);
    printf("%llu", value);
}

void json_decimal(const char *key, double value, int places)
{
    begin_value(key);
    printf("%.*f", places, value);
}

void json_bool(const char *key, bool value)
{
    begin_value(key);
    fputs(value ? "true" : "false", stdout);
}

void json_null(const char *key)
{
    begin_value(key);
    fputs("null", stdout);
}
