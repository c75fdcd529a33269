/* Tests of whether text that is no board was meant for one. If not, it may be a title. */
#ifndef DAMAGE_H
#define DAMAGE_H

#include "tool/input/draft.h"

/* Whether there are `wanted` cells, and most are marks or they repeat two or three symbols. */
bool are_plausible_cells(const struct draft *draft, int wanted);

/* Whether the words of some text are nearly all marks, or one of them has most of a board's. */
bool is_mostly_marks(const struct lexer *in, struct span tokens);

/* How many words of the tokens start with two letters that are not both marks. */
int count_words(const struct lexer *in, struct span tokens);

/* Whether it is like "X vs O": two marks and a word, with only spaces between those `cells`. */
bool is_phrase(const struct lexer *in, struct span tokens, const struct draft *cells);

#endif
