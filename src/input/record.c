#include "input/record.h"

struct message describe(const struct record *record)
{
    const struct words *words = &record->fault->words;
    const struct span text = {record->fault->text.text, record->fault->text.length};
    struct message message = {""};
    char *end = message.text;
    if (record->argument) { /* it may be a file's name misspelled */
        end += sprintf(end, "%s is not a file, and not a board",
                       quote(trim(span_of(record->argument))).text);
        if (strcmp(words->format, " is not a board") == 0)
            return message;
        end += sprintf(end, ": ");
    }
    if (*words->format == ' ') {
        struct span rest = text;
        const uint32_t code = text.length ? take_character(&rest) : 0;
        end += sprintf(end, "%s", text.length ? quote(text).text : "an empty field");
        if (code >= 0x80 && code != NOT_UTF8 && count_characters(rest) < 2)
            end += sprintf(end, " (U+%04X)", (unsigned)code); /* a Cyrillic O looks like ours */
    }
    end += sprintf(end, words->format, words->numbers[0], words->numbers[1], words->numbers[2],
                   words->numbers[3]);
    sprintf(end, "%.*s", *words->format == ' ' ? 0 : (int)text.length, text.text);
    return message;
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

void refuse_record(struct record *record, struct fault *fault, const char *words)
{
    fault->words = WORDS("");
    keep_excerpt(&fault->text, span_of(words));
    record->fault = fault;
    record->cells = NULL;
}
