#include "input/reader.h"

#include "input/bytes.h"
#include "input/plain.h"
#include "input/records.h"

#include <stdlib.h>

/* Megabytes of this are room for the longest record, and are not touched until one comes. */
struct reader {
    bool refused;
    struct decoder decoder;
    struct lines lines;
    struct records records;
};

struct reader *reader_new(const struct dialect *dialect, const struct sink *sink,
                          const char *source, bool is_argument)
{
    struct reader *reader = calloc(1, sizeof *reader);
    if (reader) {
        const struct reading in = {
            .dialect = dialect, .sink = sink, .source = source, .is_argument = is_argument};
        records_begin(&reader->records, in);
    }
    return reader;
}

static void read_line(struct reader *reader, struct line *line)
{
    struct reading *in = &reader->records.in;
    if (titles_allowed(in) && is_binary(line->text)) {
        in->titles.count = 0;
        deliver_error(in, (struct place){in->source, line->number, 1},
                      "this is a binary file; unpack it, or save it as CSV or text in UTF-8");
        reader->refused = true;
    } else if (line->unfinished) {
        keep_for_next_piece(&reader->lines, records_read(&reader->records, line));
    } else {
        simplify_line(&reader->lines, &in->dialect->marks, line);
        records_read(&reader->records, line);
    }
}

static void read_text(struct reader *reader, struct span text)
{
    const struct reading *in = &reader->records.in;
    while (text.length && !reader->refused) {
        if (at_line_start(&reader->lines) && records_are_settled(&reader->records))
            reader->lines.finished += read_plain_lines(in->dialect, in->sink, &text);
        struct line line;
        if (next_line(&reader->lines, &text, &line))
            read_line(reader, &line);
    }
}

bool reader_feed(struct reader *reader, struct span bytes)
{
    while (bytes.length && !reader->refused)
        read_text(reader, decode(&reader->decoder, &bytes));
    return !reader->refused;
}

void reader_finish(struct reader *reader)
{
    read_text(reader, decode_end(&reader->decoder));
    struct line line;
    if (!reader->refused && last_line(&reader->lines, &line))
        read_line(reader, &line);
    if (!reader->refused)
        records_end(&reader->records);
}

void reader_free(struct reader *reader)
{
    free(reader);
}
