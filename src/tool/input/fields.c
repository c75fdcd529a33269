#include "tool/input/fields.h"

/* If the tokens begin with a quote, the place after its closing quote. Otherwise NULL. */
static const char *after_quotes(struct span tokens)
{
    if (!tokens.length || (*tokens.text != '"' && *tokens.text != '\''))
        return NULL;
    for (size_t i = 1; i < tokens.length; i++) {
        if (tokens.text[i] != *tokens.text)
            continue;
        if (++i == tokens.length || tokens.text[i] != *tokens.text) /* a doubled quote is text */
            return tokens.text + i;
    }
    return NULL;
}

static const char *after_padding(const char *token, const char *end, char separator)
{
    while (token < end && (*token == ' ' || *token == '\t') && *token != separator)
        token++;
    return token;
}

bool next_long_field(struct fields *fields, struct field *field)
{
    if (fields->done)
        return false;
    const char separator = fields->separator;
    const struct span rest = separator == ' ' ? strip_start(fields->rest, " ") : fields->rest;
    const char *line_end = span_end(rest);
    const char *start = after_padding(rest.text, line_end, separator);

    /* Quotes count only if they enclose the whole field. */
    const char *closed = after_quotes(span_between(start, line_end));
    const char *end = closed ? after_padding(closed, line_end, separator) : start;
    field->quoted = closed && (end == line_end || *end == separator);
    if (!field->quoted) {
        for (end = start; end < line_end && *end != separator;)
            end++;
    }

    field->raw = span_between(rest.text, end);
    field->value = field->quoted ? span_between(start + 1, closed - 1)
                                 : strip_end(span_between(start, end), " \t");
    fields->done = end == line_end;
    fields->rest = span_between(fields->done ? end : end + 1, line_end);
    return true;
}

int count_fields(struct fields fields)
{
    int count = 0;
    for (struct field field; next_field(&fields, &field);)
        count++;
    return count;
}

char first_separator(struct span tokens, const char *separators)
{
    while (*separators && !span_has(tokens, *separators))
        separators++;
    return *separators;
}

bool remove_frame(struct span *tokens)
{
    const struct span framed = trim(*tokens);
    if (framed.length < 2 || *framed.text != '|' || span_end(framed)[-1] != '|')
        return false;
    *tokens = span_between(framed.text + 1, span_end(framed) - 1);
    return true;
}

struct span label_of(const struct lexer *in, const struct field *field, bool is_json)
{
    if (!field->value.length)
        return NO_LABEL;
    return field->quoted ? unquote(in, field->value, is_json) : text_of(in, field->value);
}
