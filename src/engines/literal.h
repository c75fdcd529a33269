/* What /.../.test(s) is in JavaScript: a pattern that compiles itself when it is first used. */
#ifndef TTT_LITERAL_H
#define TTT_LITERAL_H

#include "engines/match.h"

/* Lives as long as the process. Set `text`, and leave the rest zero. */
struct ttt_literal {
    const char *text;
    _Atomic int state;
    struct ttt_regex regex;
};

/* Whether it matches. A failure counts as a match, which ends the search, and is left in `error`.
 */
bool ttt_test(struct ttt_literal *literal, struct ttt_subject *subject);

#endif
