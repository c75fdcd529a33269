/* In a file of answers, which text is a board's answer: a header's column, or the next field. */
#ifndef ANSWER_H
#define ANSWER_H

#include "tool/input/fields.h"

struct answer_column {
    char separator;
    int fields;
    int number; /* counted from 1; 0 if the header has no such column */
};

/* Changes `found` only if the title is a header with a column called "answer". */
void find_answer_column(struct span title, struct answer_column *found);

/* `line` is all the tokens, and `after` the fields that follow the board. */
struct label find_answer(struct lexer *in, struct answer_column column, struct span line,
                         struct fields after);

/* The fields in the tokens that follow an array, as in ", -1" or " => -1". */
struct fields fields_after_array(struct span tokens);

#endif
