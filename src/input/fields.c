#include "input/fields.h"

struct fields split(struct span text, char separator)
{
    return (struct fields){separator == ' ' ? trim(text) : text, separator, false};
}

const char *after_quotes(struct span text)
{
    if (!text.length || !is_one_of(*text.text, "\"'"))
        return NULL;
    for (size_t i = 1; i < text.length; i++) {
        if (text.text[i] != *text.text)
            continue;
        if (++i == text.length || text.text[i] != *text.text) /* a doubled quote is text */
            return text.text + i;
    }
    return NULL;
}

bool next_field(struct fields *fields, struct field *field)
{
    if (fields->done)
        return false;
    const char *padding = fields->separator == '\t' ? " " : " \t";
    struct span rest = fields->rest;
    struct span value = strip_start(rest, padding);

    /* Quotes count only if they enclose the whole field. */
    const char *closed = after_quotes(value);
    const char *from = closed ? closed : rest.text;
    const char *end = memchr(from, fields->separator, (size_t)(span_end(rest) - from));
    field->quoted =
        closed && span_is_all(span_between(closed, end ? end : span_end(rest)), padding);
    if (closed && !field->quoted)
        end = memchr(rest.text, fields->separator, rest.length);

    field->raw = end ? span_between(rest.text, end) : rest;
    field->value = field->quoted ? span_between(value.text + 1, closed - 1) : trim(field->raw);
    fields->done = !end;
    if (end)
        fields->rest = strip_start(span_after(rest, field->raw.length + 1), *end == ' ' ? " " : "");
    return true;
}

int count_fields(struct fields fields)
{
    int count = 0;
    for (struct field field; next_field(&fields, &field);)
        count++;
    return count;
}

char main_separator(struct span text)
{
    char best = ' ';
    int most = 1;
    for (const char *separator = "\t;,|"; *separator; separator++) {
        int count = count_fields(split(text, *separator));
        if (count > most) {
            most = count;
            best = *separator;
        }
    }
    return best;
}

bool remove_frame(struct span *text)
{
    struct span framed = trim(*text);
    if (framed.length < 2 || *framed.text != '|' || span_end(framed)[-1] != '|')
        return false;
    *text = span_between(framed.text + 1, span_end(framed) - 1);
    return true;
}
