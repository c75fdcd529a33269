/* Rule 4: which line is a table's header, and what its names say about the columns. */
#ifndef HEADER_H
#define HEADER_H

#include "tool/input/fields.h"

/* A board is looked for among this many fields more than it needs. Past that, give --columns. */
enum { SPARE_FIELDS = 1000 };

struct header {
    unsigned long long line; /* or 0 if there is no header */
    char separator;
    int fields;
    int answer;       /* the column called "answer", from 1; 0 if none is, and -1 if several are */
    int places;       /* how many times it names all the cells row by row, as c1 to c9 do */
    int start;        /* how many fields stand before the last of those places */
    bool names_cells; /* perhaps in another order */
    bool is_sure;     /* no mere title: it names the cells, or a column "board" or "answer" */
};

/* Its `line` is 0 unless it is sure, or framed, or has two names and one of SEPARATORS. */
struct header read_header(const struct lexer *in, struct span tokens);

/* For `grade`: the header's "answer" column in `line`, or else the one field `after` the board. */
struct label find_answer(const struct lexer *in, const struct header *header, struct span line,
                         struct fields after);

#endif
