/* Runs the reader and writes down what it gives, for the tests and the fuzz target. */
#ifndef TRANSCRIBE_H
#define TRANSCRIBE_H

#include "input/reader.h"
#include "sample/sample.h"

#include <stdio.h>
#include <stdlib.h>

/* `records` is like "001-012-210 112-212-021=label error". */
struct transcript {
    char *records, *errors;
};

struct scribe {
    ttt_shape shape;
    FILE *records, *errors;
};

static void write_record(void *context, const struct record *record)
{
    const struct scribe *scribe = context;
    char flat[TTT_FLAT_SIZE] = "error";
    if (record->error)
        fprintf(scribe->errors, "%llu:%llu: %s\n", record->at.line, record->at.column,
                record->error);
    else if (ttt_flatten(scribe->shape, record->cells, flat, sizeof flat) < 0)
        abort();
    fprintf(scribe->records, "%s%s", ftell(scribe->records) ? " " : "", flat);
    if (record->label.length && !record->error)
        fprintf(scribe->records, "=%.*s", (int)record->label.length, record->label.text);
}

static void write_boards(void *context, const int *cells, size_t count)
{
    for (; count; count--, cells += cell_count(((struct scribe *)context)->shape))
        write_record(context, &(struct record){.cells = cells});
}

/* With a seed, the input comes in chunks of random sizes, and the fast path is on. */
static struct transcript transcribe(const struct dialect *dialect, struct span input, uint64_t seed)
{
    struct transcript transcript;
    size_t lengths[2];
    struct scribe scribe = {dialect->shape, open_memstream(&transcript.records, &lengths[0]),
                            open_memstream(&transcript.errors, &lengths[1])};
    const struct sink sink = {
        .context = &scribe, .record = write_record, .plain_boards = seed ? write_boards : NULL};
    struct reader *reader = reader_new(dialect, &sink, "test", false);
    const bool chunked = seed != 0;
    while (input.length) {
        const size_t most = random_below(&seed, 2) ? 4 : 200;
        size_t size = chunked ? 1 + random_below(&seed, most) : input.length;
        size = size < input.length ? size : input.length;
        reader_feed(reader, (struct span){input.text, size});
        input = span_after(input, size);
    }
    reader_finish(reader);
    reader_free(reader);
    fclose(scribe.records);
    fclose(scribe.errors);
    return transcript;
}

static void free_transcript(struct transcript transcript)
{
    free(transcript.records);
    free(transcript.errors);
}

#endif
