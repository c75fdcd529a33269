/* Checks the answers of a checker in `grade` or a rival in `compare`, and sorts the wrong ones. */
#ifndef ANSWERS_H
#define ANSWERS_H

#include "tool/base/escape.h"
#include "tool/game/example.h"
#include "tool/game/line.h"

enum mistake {
    MISSED_ROW, /* these four are in the order of the directions */
    MISSED_COLUMN,
    MISSED_DIAGONAL,
    MISSED_ANTI_DIAGONAL,
    WIN_AS_DRAW,
    WRONG_WINNER,
    FALSE_WIN,
    DRAW_AS_UNFINISHED,
    UNFINISHED_AS_DRAW,
    NO_CODE,
    MISTAKES,
    NO_MISTAKE
};

/* How a checker spells each verdict, by verdict_index. Two may be spelled alike. */
struct codes {
    struct span of[VERDICTS];
};
#define USUAL_CODES ((struct codes){{{"1", 1}, {"2", 1}, {"0", 1}, {"-1", 2}}})

/* Reads "X,O,DRAW,UNFINISHED", which must outlive `codes`. */
bool parse_codes(const char *text, struct codes *codes);

/* Set the first group of members, and leave the rest zero. */
struct answers {
    struct game game;
    struct codes codes;

    unsigned long long boards, wrong;
    unsigned long long mistakes[MISTAKES];
    struct example example;
    struct quoted given; /* the answer for the example */
};

/* Whether an answer is the code for this verdict, and for any. */
bool says(const struct codes *codes, struct span answer, int verdict);
bool is_code(const struct codes *codes, struct span answer);

/* The first verdict for which the answer is the code. */
enum { NOT_A_VERDICT = TTT_O_WINS + 1 };
int verdict_for(const struct codes *codes, struct span answer);

/* False for a code such as 1 or None, for which the string "1" or "None" will not do. */
bool may_be_string(struct span code);

/* Where both players have a line, either winner is right. */
bool is_right_answer(const struct answers *answers, const int *cells, struct span answer);

enum mistake grade_answer(struct answers *answers, const int *cells, struct span answer);

/* Words that follow "It", such as "misses a row". */
const char *describe_mistake(enum mistake mistake);

/* What the answer for a board should be, such as "'1' (X has won)". */
struct phrase describe_right_answer(const struct answers *answers, const int *cells);

#endif
