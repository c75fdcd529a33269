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

/* Whether the tokens are only such as a rule or a blank row has. */
bool is_strokes(struct span tokens);

/* Whether it is a code fence, or the code round an array, such as "b = np.array(" or ");". */
bool is_source_code(struct span trimmed);

/* Whether the tokens have a word or a date, and are no spreadsheet's error or damaged array. */
bool may_be_title(const struct lexer *in, struct span tokens);

/*
 * For cells that are no board, and the tokens that they came from. 0 if they do not have a board's
 * shape, and otherwise more the nearer they come to one.
 */
int likeness_to_board(const struct lexer *in, const struct draft *cells, struct span tokens);

#endif
