#include "tool/input/lines.h"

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

/* Moves the text from `kept` on to the start of the buffer, and reads more after it. */
static void refill(struct lines *lines, const char *kept)
{
    if (kept != lines->text) {
        memmove(lines->text, kept, span_between(kept, span_end(lines->unread)).length);
        lines->unread.text -= kept - lines->text;
    }
    char *end = lines->text + span_between(lines->text, span_end(lines->unread)).length;
    size_t length = 0;
    if (!lines->started)
        length = read_start(lines, end);
    else
        length = lines->is_utf16 ? read_utf16(lines, end) : read_bytes(lines, end, CHUNK);
    lines->unread.length += length;
    end[length] = '\n'; /* so that a search for one always ends */
}

/* How far into the unread text the first line end is, from `offset` on. A NUL is like any text. */
static size_t find_line_end(const struct lines *lines, size_t offset)
{
    const char *text = lines->unread.text;
    while (!text[offset += strcspn(text + offset, "\r\n")])
        offset++;
    return offset;
}

/* Takes the line end that the unread text starts with. The LF of a CRLF may be still to come. */
static void take_line_end(struct lines *lines)
{
    const bool is_crlf = span_starts(lines->unread, "\r\n");
    lines->after_cr = span_starts(lines->unread, "\r") && !is_crlf;
    if (lines->unread.length)
        lines->unread = span_after(lines->unread, is_crlf ? 2 : 1);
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
        length = find_line_end(lines, length);
        if (length < unread->length || length > RECORD_LIMIT || lines->ended)
            break;
        refill(lines, unread->text);
    }
    if (lines->failed || (!unread->length && !lines->line.unfinished))
        return false; /* a line that a failure cuts short is not judged */

    lines->line.unfinished = length > RECORD_LIMIT;
    lines->line.text = (struct span){unread->text, lines->line.unfinished ? RECORD_LIMIT : length};
    *unread = span_after(*unread, lines->line.text.length);
    if (!lines->line.unfinished)
        take_line_end(lines);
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
    line->number += 1 + lines->joined;
    lines->joined = 0;
    line->offset = 0;
    if (span_starts(line->text, "\uFEFF")) /* joined files have one at the start of any line */
        line->text = span_after(line->text, strlen("\uFEFF"));
    line->text = strip_end(line->text, "\x1A"); /* DOS ends a file so */
    return true;
}

struct span lines_arrived(const struct lines *lines)
{
    const bool is_between_lines = !lines->after_cr && !lines->line.unfinished;
    return (struct span){lines->unread.text, is_between_lines ? lines->unread.length : 0};
}

void lines_pass(struct lines *lines, const char *end, size_t count)
{
    lines->unread = span_between(end, span_end(lines->unread));
    lines->line.number += count;
}

bool lines_pause(const struct lines *lines, int milliseconds)
{
    return !lines->unread.length && !lines->ended && lines->source.is_silent &&
           lines->source.is_silent(lines->source.context, milliseconds);
}

bool look_ahead(struct lines *lines, struct ahead *ahead)
{
    const struct span *unread = &lines->unread;
    const size_t taken = span_between(lines->line.text.text, unread->text).length;
    size_t start = ahead->next;
    size_t end = start;
    for (;;) {
        const bool is_rest_of_crlf = start == ahead->next && start < unread->length &&
                                     unread->text[start] == '\n' &&
                                     (unread->text + start)[-1] == '\r';
        if (is_rest_of_crlf)
            end = ++start;
        end = find_line_end(lines, end);
        if (end < unread->length || taken + end > RECORD_LIMIT || lines->ended)
            break;
        refill(lines, lines->line.text.text);
        lines->line.text.text = lines->text;
    }
    if (start == unread->length || taken + end > RECORD_LIMIT || lines->failed)
        return false;
    ahead->text = (struct span){unread->text + start, end - start};
    ahead->next = end < unread->length ? end + 1 : end;
    ahead->count++;
    return true;
}

void join_ahead(struct lines *lines, const struct ahead *ahead)
{
    lines->line.text = span_between(lines->line.text.text, span_end(ahead->text));
    lines->unread = span_between(span_end(ahead->text), span_end(lines->unread));
    lines->joined = ahead->count;
    take_line_end(lines);
}
