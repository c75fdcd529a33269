#include "input/reading.h"

#include <stdarg.h>
#include <stdio.h>

void enter_line(struct reading *in, const struct line *line)
{
    in->line = *line;
    in->counted = (struct span){line->text.text, 0};
    in->counted_characters = 0;
}

/* A line can hold any number of records, so the count goes on from where it last stopped. */
struct place place_of(struct reading *in, const char *character)
{
    if (character < span_end(in->counted))
        enter_line(in, &in->line);
    in->counted_characters += count_characters(span_between(span_end(in->counted), character));
    in->counted = span_between(in->counted.text, character);
    return (struct place){in->source, in->line.number,
                          in->line.offset + in->counted_characters + 1};
}

void deliver(struct reading *in, const struct record *record)
{
    if (!in->has_records && in->titles.count && in->sink->note) {
        char note[MESSAGE_SIZE];
        describe_titles(&in->titles, note, sizeof note);
        in->sink->note(in->sink->context, in->source, note);
    }
    in->has_records = true;
    in->last_was_grid = false;
    in->sink->record(in->sink->context, record);
}

void deliver_error(struct reading *in, struct place at, const char *format, ...)
{
    char message[MESSAGE_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    deliver(in, &(struct record){.error = message, .at = at});
}
