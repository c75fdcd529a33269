#include "tool/base/span.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

bool span_equals(struct span a, struct span b)
{
    return a.length == b.length && memcmp(a.text, b.text, a.length) == 0;
}

struct span span_from(struct span span, const char *text)
{
    while (span.length && !span_starts(span, text))
        span = span_after(span, 1);
    return span;
}

bool span_contains(struct span span, const char *text)
{
    return span_from(span, text).length > 0;
}

bool span_has_any(struct span span, const char *set)
{
    while (*set && !span_has(span, *set))
        set++;
    return *set != '\0';
}

bool span_is_all(struct span span, const char *set)
{
    return strip_start(span, set).length == 0;
}

bool span_is_listed(struct span span, const char *list)
{
    while (*list) {
        const struct span item = {list, strcspn(list, " ")};
        if (span_equals(span, item))
            return true;
        list = span_end(item) + strspn(span_end(item), " ");
    }
    return false;
}

bool has_ending(const char *name, const char *list)
{
    const char *ending = strrchr(name, '.');
    char lower[8] = "";
    for (size_t i = 0; ending && ending[i] && i + 1 < sizeof lower; i++)
        lower[i] = (char)tolower((unsigned char)ending[i]);
    return span_is_listed(span_of(lower), list);
}

bool split_list(const char *text, struct span *parts, int count)
{
    for (int i = 0; i < count; i++) {
        const char *end = text + strcspn(text, ",");
        if (*end != (i + 1 < count ? ',' : '\0'))
            return false;
        const struct span part = span_between(text, end);
        parts[i] =
            trim(part).length ? trim(part) : (struct span){text, part.length > 0}; /* "" or " " */
        text = end + 1;
    }
    return true;
}

bool remove_quotes(struct span *text)
{
    if (text->length < 2 || !is_one_of(*text->text, "\"'") || span_end(*text)[-1] != *text->text)
        return false;
    *text = span_between(text->text + 1, span_end(*text) - 1);
    return true;
}

bool read_number(struct span word, double *value)
{
    char text[40] = "";
    char *end = NULL;
    if (word.length >= sizeof text || !word.length || !span_is_all(word, "0123456789+-.eE") ||
        span_is_all(word, "+-."))
        return false;
    *value = strtod(memcpy(text, word.text, word.length), &end);
    return !*end;
}

struct span last_line(struct span text)
{
    while (span_has(text, '\n'))
        text = span_after(span_from(text, "\n"), 1);
    return text;
}

/* UTF-16 writes a large code as two surrogates, a high and then a low. Alone they mean nothing. */
static bool is_high_surrogate(uint32_t code)
{
    return code >= 0xD800 && code < 0xDC00;
}

static bool is_low_surrogate(uint32_t code)
{
    return code >= 0xDC00 && code < 0xE000;
}

static bool is_surrogate(uint32_t code)
{
    return is_high_surrogate(code) || is_low_surrogate(code);
}

/* How many bytes UTF-8 takes for a code. */
static size_t utf8_length(uint32_t code)
{
    return code < 0x80 ? 1 : code < 0x800 ? 2 : code < 0x10000 ? 3 : 4;
}

/*
 * The code of a character that is not ASCII, or NOT_UTF8. Its first byte gives its length:
 * 110xxxxx for 2, 1110xxxx for 3 and 11110xxx for 4. Each of the others is 10xxxxxx.
 */
static uint32_t decode_utf8(struct span span)
{
    const unsigned char *bytes = (const unsigned char *)span.text;
    const size_t length = bytes[0] < 0xE0 ? 2 : bytes[0] < 0xF0 ? 3 : 4;
    if (bytes[0] < 0xC0 || bytes[0] >= 0xF8 || length > span.length)
        return NOT_UTF8;
    uint32_t code = bytes[0] & (0x7FU >> length);
    for (size_t i = 1; i < length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return NOT_UTF8;
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    const bool is_shortest = utf8_length(code) == length;
    return is_shortest && code <= 0x10FFFF && !is_surrogate(code) ? code : NOT_UTF8;
}

uint32_t take_character(struct span *span)
{
    const unsigned char first = (unsigned char)span->text[0];
    const uint32_t code = first < 0x80 ? first : decode_utf8(*span);
    *span = span_after(*span, code == NOT_UTF8 ? 1 : utf8_length(code));
    return code;
}

size_t count_characters(struct span span)
{
    size_t count = 0;
    for (; span.length; count++)
        take_character(&span);
    return count;
}

static bool take_utf16_unit(struct span *span, uint32_t *unit)
{
    char digits[5] = "";
    if (span->length < 6 || !span_starts(*span, "\\u") ||
        !span_is_all((struct span){span->text + 2, 4}, "0123456789abcdefABCDEF"))
        return false;
    *unit = (uint32_t)strtoul(memcpy(digits, span->text + 2, 4), NULL, 16);
    *span = span_after(*span, 6);
    return true;
}

uint32_t take_json_character(struct span *span)
{
    static const char letters[] = "\"\\/bfnrt";
    static const char meanings[] = "\"\\/\b\f\n\r\t";
    if (span->length > 1 && span->text[0] == '\\' && is_one_of(span->text[1], letters)) {
        const char meaning = meanings[strchr(letters, span->text[1]) - letters];
        *span = span_after(*span, 2);
        return (uint32_t)meaning;
    }

    uint32_t first = 0;
    if (!take_utf16_unit(span, &first))
        return take_character(span);
    uint32_t second = 0;
    struct span rest = *span;
    if (is_high_surrogate(first) && take_utf16_unit(&rest, &second) && is_low_surrogate(second)) {
        *span = rest;
        return 0x10000 + ((first & 0x3FF) << 10 | (second & 0x3FF));
    }
    return is_surrogate(first) ? 0xFFFD : first; /* U+FFFD stands for a damaged character */
}

char *put_character(char *end, uint32_t code)
{
    static const uint32_t first_byte[] = {[1] = 0x00, [2] = 0xC0, [3] = 0xE0, [4] = 0xF0};
    const size_t length = utf8_length(code);
    for (size_t i = length - 1; i > 0; i--, code >>= 6)
        end[i] = (char)(0x80 | (code & 0x3F));
    end[0] = (char)(first_byte[length] | code);
    return end + length;
}

struct phrase phrase(const char *format, ...)
{
    struct phrase made;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(made.text, sizeof made.text, format, arguments);
    va_end(arguments);
    return made;
}

struct phrase number(unsigned long long value)
{
    char digits[24];
    int count = snprintf(digits, sizeof digits, "%llu", value);
    struct phrase grouped = {""};
    for (int i = 0, length = 0; i < count; i++) {
        if (i && (count - i) % 3 == 0)
            grouped.text[length++] = ',';
        grouped.text[length++] = digits[i];
    }
    return grouped;
}
