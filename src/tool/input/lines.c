#include "tool/input/lines.h"

#define BYTE_ORDER_MARK "\uFEFF"

/* At its fullest: kept lines, a CRLF, a byte-order mark, a record, one more read and a line end. */
static char buffer[(RECORD_LIMIT - 1) + 2 + 3 + RECORD_LIMIT + CHUNK + 1];

void lines_begin(struct lines *lines, struct source source, bool keeps_start)
{
    *lines = (struct lines){.source = source, .keeps_start = keeps_start};
    lines->line.text = lines->unread = (struct span){buffer, 0};
    buffer[0] = '\n';
}

bool lines_may_wait(const struct lines *lines)
{
    return lines->line.number <= LINES_HELD && span_end(lines->line.text) - buffer < RECORD_LIMIT;
}

void lines_rewind(struct lines *lines)
{
    lines->unread = span_between(buffer, span_end(lines->unread));
    lines->line = (struct line){0};
    lines->joined = 0;
    lines->keeps_start = lines->after_cr = false;
}

/* Reads more after the unread text, which may first move to the start of the buffer. */
static void refill(struct lines *lines)
{
    struct span *unread = &lines->unread;
    if (!lines->keeps_start && unread->text != buffer)
        unread->text = memmove(buffer, unread->text, unread->length);
    char *end = buffer + (span_end(*unread) - buffer);
    const ssize_t length = lines->source.read(lines->source.context, end, CHUNK);
    lines->ended = length <= 0;
    lines->failed = length < 0;
    const size_t added = lines->ended ? 0 : (size_t)length;
    unread->length += added;
    end[added] = '\n'; /* so that a search for one always ends */
}

/* How far into the unread text the first line end is, from `offset` on. A NUL is like any text. */
static size_t find_line_end(const struct lines *lines, size_t offset)
{
    const char *text = lines->unread.text;
    while (!text[offset += strcspn(text + offset, "\r\n")])
        offset++;
    return offset;
}

/* Takes so much of the unread text, and the line end after it. A CRLF's LF may be still to come. */
static void take_line(struct lines *lines, size_t length)
{
    lines->line.text = (struct span){lines->unread.text, length};
    lines->unread = span_after(lines->unread, length);
    if (lines->line.unfinished || !lines->unread.length)
        return;
    const bool is_crlf = span_starts(lines->unread, "\r\n");
    lines->after_cr = *lines->unread.text == '\r' && !is_crlf;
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
        refill(lines);
    }
    if (length == unread->length && (lines->failed || (!length && !lines->line.unfinished)))
        return false; /* a line that a failure cuts short is not judged */

    lines->line.unfinished = length > RECORD_LIMIT;
    take_line(lines, lines->line.unfinished ? RECORD_LIMIT : length);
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
    if (span_starts(line->text, BYTE_ORDER_MARK)) /* joined files have one on any line */
        line->text = span_after(line->text, strlen(BYTE_ORDER_MARK));
    return true;
}

/* Where a byte of a record stands. A quote just after a closing one is a doubled quote. */
enum quoting { INSIDE_QUOTES, JUST_CLOSED, OUTSIDE_QUOTES, MALFORMED };

static enum quoting quoting_after(enum quoting before, char byte)
{
    if (before == INSIDE_QUOTES)
        return byte == '"' ? JUST_CLOSED : INSIDE_QUOTES;
    if (byte == '"')
        return INSIDE_QUOTES;
    return before == OUTSIDE_QUOTES || is_one_of(byte, " \t,;|") ? OUTSIDE_QUOTES : MALFORMED;
}

/*
 * Where the unread text has its first line end outside quotes, given that `offset` is inside.
 * 0 if the quotes are malformed or never closed.
 */
static size_t find_record_end(struct lines *lines, size_t offset)
{
    for (enum quoting quoting = INSIDE_QUOTES; quoting != MALFORMED && offset <= RECORD_LIMIT;
         offset++) {
        if (offset == lines->unread.length && !lines->ended)
            refill(lines);
        const char byte = lines->unread.text[offset]; /* refill leaves a line end after the text */
        if (quoting != INSIDE_QUOTES && is_one_of(byte, "\r\n"))
            return offset;
        if (offset == lines->unread.length)
            break;
        quoting = quoting_after(quoting, byte);
    }
    return 0;
}

void join_quoted_lines(struct lines *lines)
{
    const size_t first_length = lines->line.text.length;
    lines->unread = span_between(lines->line.text.text, span_end(lines->unread));
    lines->after_cr = false;
    const size_t length = find_record_end(lines, first_length);
    take_line(lines, length ? length : first_length);

    const char *text = lines->line.text.text;
    for (size_t i = first_length; i < length; i++)
        lines->joined += text[i] == '\r' || (text[i] == '\n' && text[i - 1] != '\r');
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
