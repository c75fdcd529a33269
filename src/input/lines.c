#include "input/lines.h"

static bool give(struct lines *lines, struct line *line, bool unfinished)
{
    *line = (struct line){
        {lines->buffer, lines->length}, lines->finished + 1, lines->offset, unfinished};
    /* Files that were joined end to end have a byte-order mark at the start of any line. */
    if (!lines->offset && span_starts(line->text, "\uFEFF"))
        line->text = span_after(line->text, strlen("\uFEFF"));
    if (!unfinished) {
        lines->finished++;
        lines->length = lines->offset = 0;
    }
    return true;
}

bool next_line(struct lines *lines, struct span *text, struct line *line)
{
    while (text->length) {
        char c = *text->text;
        *text = span_after(*text, 1);
        bool ends_crlf = lines->after_cr && c == '\n';
        lines->after_cr = c == '\r';
        if (ends_crlf)
            return false;
        if (c == '\n' || c == '\r')
            return give(lines, line, false);
        lines->buffer[lines->length++] = c;
        if (lines->length > RECORD_LIMIT)
            return give(lines, line, true);
    }
    return false;
}

bool last_line(struct lines *lines, struct line *line)
{
    return (lines->length || lines->offset) && give(lines, line, false);
}

void keep_for_next_piece(struct lines *lines, struct span rest)
{
    lines->offset += count_characters(span_between(lines->buffer, rest.text));
    lines->length = rest.length;
    memmove(lines->buffer, rest.text, rest.length);
}

/* The ASCII character that does this one's job, or 0. */
static char stand_in(uint32_t code)
{
    if (code == 0xA0 || code == 0x2007 || code == 0x2009 || code == 0x202F || code == '\f')
        return ' ';
    if (code == 0x2502 || code == 0x2503 || code == 0x2551)
        return '|';
    return code >= 0x2500 && code <= 0x257F ? '=' : '\0';
}

void simplify_line(struct lines *lines, const struct marks *marks, struct line *line)
{
    char *end = lines->buffer;
    for (struct span rest = strip_end(line->text, "\x1A"); rest.length;) { /* DOS ends files so */
        const char *start = rest.text;
        char simpler = stand_in(take_character(&rest));
        if (simpler && !is_mark(marks, span_between(start, rest.text))) {
            *end++ = simpler;
        } else {
            while (start < rest.text)
                *end++ = *start++;
        }
    }
    line->text = span_between(lines->buffer, end);
}

bool is_binary(struct span text)
{
    for (size_t i = 0; i < text.length; i++) {
        if ((unsigned char)text.text[i] < ' ' && !is_one_of(text.text[i], "\t\v\f\x1A\x1B"))
            return true;
    }
    return span_starts(text, "%PDF-");
}
