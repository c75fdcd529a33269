#include "input/bytes.h"

enum { REPLACEMENT = 0xFFFD };

static char *put_utf8(char *end, uint32_t code)
{
    static const uint32_t leads[] = {0x00, 0xC0, 0xE0, 0xF0};
    int more = (code >= 0x80) + (code >= 0x800) + (code >= 0x10000);
    *end++ = (char)(leads[more] | code >> 6 * more);
    while (more--)
        *end++ = (char)(0x80 | (code >> 6 * more & 0x3F));
    return end;
}

static char *put_unit(struct decoder *decoder, char *end, uint32_t unit)
{
    uint32_t high = decoder->surrogate;
    bool is_high = (unit & 0xFC00) == 0xD800;
    bool is_low = (unit & 0xFC00) == 0xDC00;
    decoder->surrogate = is_high ? unit : 0;
    if (high && is_low)
        return put_utf8(end, 0x10000 + ((high & 0x3FF) << 10 | (unit & 0x3FF)));
    if (high)
        end = put_utf8(end, REPLACEMENT);
    return is_high ? end : put_utf8(end, is_low ? REPLACEMENT : unit);
}

static char *put_pair(struct decoder *decoder, char *end, uint32_t first, uint32_t second)
{
    uint32_t unit = decoder->encoding == UTF16_LITTLE ? second << 8 | first : first << 8 | second;
    if (decoder->encoding != UNDECIDED)
        return put_unit(decoder, end, unit);
    if (unit == 0xFEFF || unit == 0xFFFE) {
        decoder->encoding = unit == 0xFEFF ? UTF16_BIG : UTF16_LITTLE;
        return end;
    }
    decoder->encoding = UTF8;
    *end++ = (char)first;
    *end++ = (char)second;
    return end;
}

struct span decode(struct decoder *decoder, struct span *bytes)
{
    if (decoder->encoding == UNDECIDED && !decoder->has_byte &&
        !is_one_of(*bytes->text, "\xFE\xFF"))
        decoder->encoding = UTF8;
    if (decoder->encoding == UTF8) {
        struct span all = *bytes;
        *bytes = span_after(all, all.length);
        return all;
    }

    char *end = decoder->text;
    const char *full = decoder->text + sizeof decoder->text - 8;
    for (; bytes->length && end < full && decoder->encoding != UTF8;
         *bytes = span_after(*bytes, 1)) {
        unsigned char byte = (unsigned char)*bytes->text;
        if (decoder->has_byte)
            end = put_pair(decoder, end, decoder->byte, byte);
        decoder->byte = byte;
        decoder->has_byte = !decoder->has_byte;
    }
    return span_between(decoder->text, end);
}

struct span decode_end(const struct decoder *decoder)
{
    return span_of(decoder->has_byte || decoder->surrogate ? "\uFFFD" : "");
}
