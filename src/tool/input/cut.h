/* Cuts tokens into fields and cells. Damaged text is cut too, so that its fault has a column. */
#ifndef CUT_H
#define CUT_H

#include "tool/input/draft.h"

/* What may stand round text in a row of a table. */
#define PADDING " \t,;|"

/* What a rule is drawn with. */
#define STROKES "-_=+|:* \t"

struct field {
    struct span raw;   /* all that lies between two separators */
    struct span value; /* without its padding and quotes */
    bool quoted;
};

/* A position among a line's fields. Copy it to come back there. */
struct fields {
    struct span rest;
    char separator; /* a space stands for any run of spaces, and 0 for none: all is one field */
    bool done;
};

struct fields split(struct span tokens, char separator);

int count_fields(struct fields fields);

/* Call next_field, which comes here for a field of more than one token. */
bool next_long_field(struct fields *fields, struct field *field);

static inline bool next_field(struct fields *fields, struct field *field)
{
    const char *start = fields->rest.text;
    const char *end = span_end(fields->rest);
    const char separator = fields->separator;
    const char *next = start;
    if (fields->done)
        return false;
    while (next < end && *next == ' ')
        next++;
    const struct span value = {next, next<end && * next != separator && * next> '\''};
    for (next += value.length; next < end && *next == ' ' && separator != ' ';)
        next++;
    if (next < end && *next != separator)
        return next_long_field(fields, field);
    *field = (struct field){span_between(start, next), value, false};
    fields->done = next == end;
    fields->rest = span_between(next + (next < end), end);
    return true;
}

/* A field's text as a label, without its quotes. It lasts until the next call. */
struct span label_of(struct lexer *in, const struct field *field, bool is_json);

/* The first of `separators` that the tokens have, or 0. */
char first_separator(struct span tokens, const char *separators);

/* For text that starts inside quotes: the place after the closing one, or NULL. */
const char *after_closing_quote(struct span text, char quote_sign);

/* If the tokens begin with a quote, the place after its closing quote. Otherwise NULL. */
const char *after_quotes(struct span tokens);

/* If the tokens stand between two bars, takes those away. */
bool remove_frame(struct span *tokens);

/* Adds the cells of one row, however many, and ends the row. */
void cut_row(const struct lexer *in, struct span tokens, struct draft *draft);

/* Adds what a field holds: a cell, a row or a whole board. */
void cut_field(const struct lexer *in, const struct field *field, struct draft *draft);

#endif
