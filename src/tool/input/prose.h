/* Rules 2 and 8: how comments, titles and other text differ from boards. */
#ifndef PROSE_H
#define PROSE_H

#include "tool/input/draft.h"

/* The line up to its comment. A sign that starts it, as in "#1,x,x,o", is left to the caller. */
struct span before_comment(const struct lexer *in);

/* Whether the tokens start with #, % or @, as a comment does and so may a row of a table. */
bool starts_with_sign(const struct lexer *in, struct span tokens);

/* Whether the tokens end inside a field in double quotes. */
bool ends_in_quotes(struct span tokens);

/* Whether the tokens are all strokes, as in a divider or a blank row. */
bool is_strokes(struct span tokens);

/* Whether it is the code round an array, such as "b = np.array(" or ");". */
bool is_source_code(struct span trimmed);

bool has_date(struct span tokens); /* or a time of day */

/* Whether the tokens have a word or a date, and no spreadsheet's error or damaged array. */
bool may_be_title(const struct lexer *in, struct span tokens);

/* True of "Game 1" and "Game 12", and of two texts that are the same. */
bool differ_only_by_number(struct span a, struct span b);

/* How near some damaged cells, cut from `tokens`, come to a board. 0 if they are just text. */
int likeness_to_board(const struct lexer *in, const struct draft *cells, struct span tokens);

#endif
