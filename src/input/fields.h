/* Splitting a line at a separator, with quotes as spreadsheets write them. */
#ifndef FIELDS_H
#define FIELDS_H

#include "text/span.h"

struct field {
    struct span raw;   /* all that lies between two separators */
    struct span value; /* without its padding and quotes */
    bool quoted;
};

/* A position among a line's fields. Copy it to come back there. */
struct fields {
    struct span rest;
    char separator;
    bool done;
};

/* A space stands for any run of spaces. With any other separator, fields can be empty. */
struct fields split(struct span text, char separator);
bool next_field(struct fields *fields, struct field *field);
int count_fields(struct fields fields);

/* The separator that a line has most of, or a space if it has none. */
char main_separator(struct span text);

/* If the text stands between two bars, takes them away. */
bool remove_frame(struct span *text);

/* If the text begins with a quote, the place after its closing quote. Otherwise NULL. */
const char *after_quotes(struct span text);

#endif
