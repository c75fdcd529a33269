#include "tool/input/fields.h"

#include <ctype.h>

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

/* Whether the line of text has `label` at `start`, and not just as part of longer words. */
static bool stands_at(struct span line, const char *start, struct span label)
{
    const struct span rest = span_between(start, span_end(line));
    return rest.length >= label.length && memcmp(start, label.text, label.length) == 0 &&
           (start == line.text || !isalnum((unsigned char)start[-1])) &&
           (rest.length == label.length || !isalnum((unsigned char)start[label.length]));
}

/* Where spaces part the fields, a label is one word. This finds the rest of a known label. */
static struct span widen_to_known_label(const struct lexer *in, struct span word)
{
    const struct span line = in->line.text;
    struct span widest = word;
    for (int i = 0; i < VERDICTS; i++) {
        const struct span label = in->dialect->known_labels[i];
        const size_t room = (size_t)(word.text - line.text);
        for (size_t before = 0; before + word.length <= label.length && before <= room; before++) {
            if (label.length > widest.length && stands_at(line, word.text - before, label))
                widest = (struct span){word.text - before, label.length};
        }
    }
    return widest;
}

struct span label_of(struct lexer *in, const struct field *field, bool is_json)
{
    if (!field->value.length)
        return NO_LABEL;
    if (field->quoted)
        return unquote(in, field->value, is_json);
    const struct span text = text_of(in, field->value);
    return in->dialect->known_labels[0].text ? widen_to_known_label(in, text) : text;
}
