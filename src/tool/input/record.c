#include "tool/input/record.h"

struct phrase describe(const struct record *record)
{
    return describe_fault(record->fault, record->argument);
}

struct phrase line_and_column(struct place place)
{
    return place.line ? phrase(":%llu:%llu", place.line, place.column) : (struct phrase){""};
}

void print_place(FILE *stream, const struct record *record)
{
    write_escaped(stream, span_of(record->source));
    fputs(line_and_column(record->at).text, stream);
}
