/* A quote or a bracket may be open at the end of a line of text. These look ahead for its end. */
#ifndef UNCLOSED_H
#define UNCLOSED_H

#include "tool/input/table_row.h"

/*
 * If the line ends inside a quoted field of a table, and a later line closes that field as RFC 4180
 * says, makes them one line and lexes it. It overwrites `scratch`.
 */
void join_quoted_lines(struct lines *lines, struct lexer *in, const struct table *table,
                       struct draft *scratch);

/* Whether the next bracket after this line is one that closes. */
bool is_closer_ahead(struct lines *lines, struct lexer *in);

#endif
