/* Cuts a line's tokens into fields. Quotes follow RFC 4180, and may also be single. */
#ifndef FIELDS_H
#define FIELDS_H

#include "tool/input/tokens.h"

/* What may part the fields of a table, besides a space, in the order in which they are tried. */
#define SEPARATORS "\t;,|"

#define OPENERS "[{("
#define CLOSERS "]})"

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

static inline struct fields split(struct span tokens, char separator)
{
    return (struct fields){separator == ' ' ? trim(tokens) : tokens, separator, false};
}

/* Call next_field, which comes here for all but the commonest case. */
bool next_long_field(struct fields *fields, struct field *field);

/* False if there are no more. */
static inline bool next_field(struct fields *fields, struct field *field)
{
    const struct span rest = fields->rest;
    const bool is_one_token = rest.length > 1 && rest.text[1] == fields->separator &&
                              *rest.text != fields->separator && *rest.text > '\'';
    if (!is_one_token)
        return next_long_field(fields, field);
    *field = (struct field){{rest.text, 1}, {rest.text, 1}, false};
    fields->rest = span_after(rest, 2);
    return true;
}

int count_fields(struct fields fields);

/* The first of `separators` that the tokens have, or 0. */
char first_separator(struct span tokens, const char *separators);

/* If the tokens stand between two bars, takes those away. */
bool remove_frame(struct span *tokens);

/* A field's text as a label, without its quotes. It lasts until the next call. */
struct span label_of(const struct lexer *in, const struct field *field, bool is_json);

#endif
