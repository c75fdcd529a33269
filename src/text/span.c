#include "text/span.h"

#include <stdlib.h>

bool span_equals(struct span a, struct span b)
{
    return a.length == b.length && memcmp(a.text, b.text, a.length) == 0;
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

bool split_list(const char *text, struct span *parts, int count)
{
    for (int i = 0; i < count; i++) {
        const char *end = text + strcspn(text, ",");
        if (*end != (i + 1 < count ? ',' : '\0'))
            return false;
        parts[i] = trim(span_between(text, end));
        text = end + 1;
    }
    return true;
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
    uint32_t high = 0;
    uint32_t low = 0;
    if (span->length > 1 && *span->text == '\\' && is_one_of(span->text[1], letters)) {
        *span = span_after(*span, 2);
        return (uint32_t) "\"\\/\b\f\n\r\t"[strchr(letters, span->text[-1]) - letters];
    }
    if (!take_utf16_unit(span, &high))
        return take_character(span);
    struct span rest = *span;
    if (high >> 10 != 0xD800 >> 10 || !take_utf16_unit(&rest, &low) || low >> 10 != 0xDC00 >> 10)
        return high >> 11 == 0xD800 >> 11 ? 0xFFFD : high;
    *span = rest;
    return 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF));
}

char *put_character(char *end, uint32_t code)
{
    static const uint32_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *end++ = (char)(leads[more] | code >> 6 * more);
    while (more--)
        *end++ = (char)(0x80 | (code >> 6 * more & 0x3F));
    return end;
}
