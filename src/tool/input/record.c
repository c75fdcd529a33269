#include "tool/input/record.h"

struct message describe(const struct record *record)
{
    return describe_fault(record->fault, record->argument);
}

void print_line_and_column(FILE *stream, struct place place)
{
    if (place.line)
        fprintf(stream, ":%llu:%llu", place.line, place.column);
}

void print_place(FILE *stream, const struct record *record)
{
    write_escaped(stream, span_of(record->source));
    print_line_and_column(stream, record->at);
}
