/* Sorts a checker's wrong answers by their causes, each as narrow as the evidence allows. */
#ifndef CAUSES_H
#define CAUSES_H

#include "tool/game/answers.h"

enum { MOST_LINES = MAX_CELLS * DIRECTIONS };

/* What the answers so far have shown. It starts as all zeros. */
struct evidence {
    /* By player, and then by the line's number. */
    struct line_evidence {
        bool was_found;  /* on a board with no other line */
        bool was_missed; /* on a board that is not full */

        /* Missed wins with this as their first line, on boards that are not full and that are. */
        unsigned long long boards[2];
    } lines[TTT_O + 1][MOST_LINES];

    bool has_found_win[2];        /* on a board that is not full, and on one that is */
    bool may_be_named[TTT_O + 1]; /* as the winner, if only by an answer that is no code */
    unsigned long long wins_given_away[TTT_O + 1]; /* to the other player */
    struct phrase first_non_code;
};

/* Call it for every answer, with what grade_answer returned. */
void weigh_answer(struct evidence *evidence, const struct answers *answers, const int *cells,
                  struct span answer, enum mistake mistake);

/* Their counts add up to the number of wrong answers. */
struct causes {
    int count;
    struct cause {
        struct phrase text; /* a sentence without its full stop */
        unsigned long long boards;
    } list[16];
};

void find_causes(const struct evidence *evidence, const struct answers *answers,
                 struct causes *causes);

#endif
