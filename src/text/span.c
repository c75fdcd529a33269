#include "text/span.h"

bool span_equals(struct span a, struct span b)
{
    return a.length == b.length && memcmp(a.text, b.text, a.length) == 0;
}

bool span_starts(struct span span, const char *prefix)
{
    size_t i = 0;
    while (prefix[i] && i < span.length && span.text[i] == prefix[i])
        i++;
    return !prefix[i];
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

struct span strip_start(struct span span, const char *set)
{
    while (span.length && is_one_of(span.text[0], set))
        span = span_after(span, 1);
    return span;
}

struct span strip_end(struct span span, const char *set)
{
    while (span.length && is_one_of(span.text[span.length - 1], set))
        span.length--;
    return span;
}

struct span trim(struct span span)
{
    return strip_end(strip_start(span, " \t"), " \t");
}

uint32_t take_character(struct span *span)
{
    static const uint32_t least[] = {0, 0, 0x80, 0x800, 0x10000};
    const unsigned char *bytes = (const unsigned char *)span->text;
    uint32_t code = bytes[0];
    size_t length = 1;
    if (code >= 0x80) {
        length = 2 + (size_t)(code >= 0xE0) + (size_t)(code >= 0xF0);
        bool valid = code >= 0xC0 && code < 0xF8 && length <= span->length;
        code &= 0x7FU >> length;
        for (size_t i = 1; valid && i < length; i++) {
            valid = (bytes[i] & 0xC0) == 0x80;
            code = code << 6 | (bytes[i] & 0x3FU);
        }
        if (!valid || code < least[length] || code > 0x10FFFF || (code & ~0x7FFU) == 0xD800) {
            code = NOT_UTF8;
            length = 1;
        }
    }
    *span = span_after(*span, length);
    return code;
}

size_t count_characters(struct span span)
{
    size_t count = 0;
    for (; span.length; count++)
        take_character(&span);
    return count;
}
