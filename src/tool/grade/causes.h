/* Sorts a checker's wrong answers by their causes, each as narrow as the evidence allows. */
#ifndef CAUSES_H
#define CAUSES_H

#include "tool/game/answers.h"

/* Some wrong answers that are alike. */
struct cause {
    struct phrase text; /* a sentence without its full stop */
    unsigned long long boards;
    struct example example;
    struct phrase answer; /* for the example, and escaped */

    /* What the checker did when it was given the example again, with no other board. */
    enum { SAME_ALONE, DIFFERS_ALONE, NO_ANSWER_ALONE } alone;
    struct phrase answer_alone;
};

/* Their counts add up to the number of wrong answers. */
struct causes {
    int count;
    struct cause list[20];
    bool may_have_own_codes; /* most of its answers are values, but not codes */
};

/* What the answers so far have shown. */
struct evidence *evidence_new(bool is_function);
void evidence_free(struct evidence *evidence);

/* Call it for every answer, with what grade_answer returned. */
void weigh_answer(struct evidence *evidence, const struct answers *answers, const int *cells,
                  struct span answer, enum mistake mistake);

void find_causes(struct evidence *evidence, const struct answers *answers, struct causes *causes);

#endif
