/* Runs the reader and writes down what it gives, for the tests and the fuzz target. */
#ifndef TRANSCRIBE_H
#define TRANSCRIBE_H

#include "tool/game/draw.h"
#include "tool/game/random.h"
#include "tool/input/reader.h"
#include "tool/input/tokens.h"

#include <stdio.h>
#include <stdlib.h>

/* `records` is like "001-012-210 112-212-021=label error". */
struct transcript {
    char *records, *errors;
};

/* How the input arrives. Any other number is a seed for chunks of random sizes. */
enum { WHOLE, BYTE_BY_BYTE, LAST_READ_FULL };

struct chunks {
    struct span unread;
    uint64_t seed;
};

struct scribe {
    ttt_shape shape;
    FILE *records, *errors;
};

static ssize_t read_chunk(void *context, char *bytes, size_t size)
{
    struct chunks *chunks = context;
    if (chunks->seed == BYTE_BY_BYTE) {
        size = 1;
    } else if (chunks->seed == LAST_READ_FULL) {
        size = 1 + (chunks->unread.length + size - 1) % size;
    } else if (chunks->seed != WHOLE) {
        const size_t most = random_below(&chunks->seed, 2) ? 4 : 200;
        size = 1 + random_below(&chunks->seed, most < size ? most : size);
    }
    size = size < chunks->unread.length ? size : chunks->unread.length;
    memcpy(bytes, chunks->unread.text, size);
    chunks->unread = span_after(chunks->unread, size);
    return (ssize_t)size;
}

static void write_note(void *context, const char *note)
{
    fprintf(((struct scribe *)context)->errors, "note: %s\n", note);
}

static void write_word(FILE *out, ttt_shape shape, const struct record *record, size_t index)
{
    char flat[TTT_FLAT_SIZE] = "error";
    if (!record->fault && ttt_flatten(shape, record->cells + index * (size_t)cell_count(shape),
                                      flat, sizeof flat) < 0)
        abort();
    fprintf(out, "%s%s", ftell(out) ? " " : "", flat);
    if (record->label.text.length && !record->fault)
        fprintf(out, "=%.*s", (int)record->label.text.length, record->label.text.text);
}

static void write_record(void *context, const struct record *record)
{
    const struct scribe *scribe = context;
    if (record->fault)
        fprintf(scribe->errors, "%llu:%llu: %s\n", record->at.line, record->at.column,
                describe_fault(record->fault, NULL).text);
    for (size_t i = 0; i < record->count; i++)
        write_word(scribe->records, scribe->shape, record, i);
}

/* The fast path is off if the input comes WHOLE, and otherwise on. */
static struct transcript transcribe(const struct dialect *dialect, struct span input, uint64_t seed)
{
    struct transcript transcript;
    size_t lengths[2];
    struct scribe scribe = {dialect->shape, open_memstream(&transcript.records, &lengths[0]),
                            open_memstream(&transcript.errors, &lengths[1])};
    struct chunks chunks = {input, seed};
    read_source(dialect, (struct source){.read = read_chunk, .context = &chunks},
                &(struct sink){write_record, write_note, &scribe, seed != WHOLE});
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
