#include "input/lines.h"

#include <errno.h>

void lines_begin(struct lines *lines, struct source source)
{
    memset(lines, 0, offsetof(struct lines, bytes));
    lines->source = source;
    lines->unread = (struct span){lines->text, 0};
    lines->text[0] = '\n';
}

void lines_end(struct lines *lines)
{
    if (lines->is_utf16)
        iconv_close(lines->decoder);
    lines->is_utf16 = false;
}

static size_t read_bytes(struct lines *lines, char *bytes, size_t size)
{
    const ssize_t length = lines->source.read(lines->source.context, bytes, size);
    lines->ended = length <= 0;
    lines->failed = length < 0;
    return lines->ended ? 0 : (size_t)length;
}

/* Half a character is left for next time. What is not UTF-16 becomes U+FFFD. */
static size_t read_utf16(struct lines *lines, char *text)
{
    char *in = lines->bytes;
    char *out = text;
    size_t left = lines->undecoded;
    size_t room = CHUNK;
    left += read_bytes(lines, in + left, sizeof lines->bytes - left);
    while (iconv(lines->decoder, &in, &left, &out, &room) == (size_t)-1 &&
           (errno == EILSEQ || lines->ended)) {
        out = stpcpy(out, "\uFFFD");
        in += left < 2 ? left : 2;
        left -= left < 2 ? left : 2;
    }
    memmove(lines->bytes, in, left);
    lines->undecoded = left;
    return (size_t)(out - text);
}

/* The first two bytes may be the byte-order mark of UTF-16. */
static size_t read_start(struct lines *lines, char *text)
{
    size_t length = read_bytes(lines, text, 1);
    lines->started = true;
    if (length && is_one_of(*text, "\xFE\xFF"))
        length += read_bytes(lines, text + 1, 1);
    if (length < 2 || !is_one_of(text[1], "\xFE\xFF") || text[0] == text[1])
        return length;
    lines->decoder = iconv_open("UTF-8", *text == '\xFE' ? "UTF-16BE" : "UTF-16LE");
    lines->is_utf16 = (intptr_t)lines->decoder != -1;
    return lines->is_utf16 ? 0 : length;
}

static void refill(struct lines *lines)
{
    if (lines->unread.text != lines->text)
        lines->unread.text = memmove(lines->text, lines->unread.text, lines->unread.length);
    char *end = lines->text + lines->unread.length;
    if (!lines->started)
        lines->unread.length += read_start(lines, end);
    else
        lines->unread.length +=
            lines->is_utf16 ? read_utf16(lines, end) : read_bytes(lines, end, CHUNK);
    lines->text[lines->unread.length] = '\n'; /* so that a search for one always ends */
}

/* Takes the text up to a line end, or as much as a record may have. */
static bool take_piece(struct lines *lines)
{
    struct span *unread = &lines->unread;
    size_t length = 0;
    for (;;) {
        if (lines->after_cr && unread->length) {
            *unread = span_after(*unread, *unread->text == '\n');
            lines->after_cr = false;
        }
        while (!unread->text[length += strcspn(unread->text + length, "\r\n")])
            length++; /* a NUL is text like any other */
        if (length < unread->length || length > RECORD_LIMIT || lines->ended)
            break;
        refill(lines);
    }
    if (lines->failed || (!unread->length && !lines->line.unfinished))
        return false; /* a line that a failure cuts short is not judged */

    lines->line.unfinished = length > RECORD_LIMIT;
    lines->line.text = (struct span){unread->text, lines->line.unfinished ? RECORD_LIMIT : length};
    *unread = span_after(*unread, lines->line.text.length);
    if (!lines->line.unfinished && unread->length) {
        const bool is_crlf = unread->length > 1 && memcmp(unread->text, "\r\n", 2) == 0;
        lines->after_cr = !is_crlf && *unread->text == '\r';
        *unread = span_after(*unread, is_crlf ? 2 : 1);
    }
    return true;
}

bool next_piece(struct lines *lines, const char *from)
{
    lines->line.offset += count_characters(span_between(lines->line.text.text, from));
    lines->unread = span_between(from, span_end(lines->unread));
    return take_piece(lines);
}

bool next_line(struct lines *lines)
{
    struct line *line = &lines->line;
    while (line->unfinished && take_piece(lines))
        continue;
    if (!take_piece(lines))
        return false;
    line->number++;
    line->offset = 0;
    if (span_starts(line->text, "\uFEFF")) /* joined files have one at the start of any line */
        line->text = span_after(line->text, strlen("\uFEFF"));
    line->text = strip_end(line->text, "\x1A"); /* DOS ends a file so */
    return true;
}
