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

    /* Whether the checker answered otherwise when it was given the example alone, and how. */
    bool differs_alone;
    struct phrase answer_alone;
};

enum { MOST_CAUSES = 32 };

/* The commonest comes first. Their counts add up to the number of wrong answers. */
struct causes {
    int count;
    struct cause list[MOST_CAUSES];
    bool may_have_own_codes; /* most of its answers are values, but not codes */
};

/* What the answers so far have shown. */
struct evidence *evidence_new(bool is_function);
void evidence_free(struct evidence *evidence);

/* Call it for every answer, with what grade_answer returned. */
void weigh_answer(struct evidence *evidence, const struct answers *answers, const int *cells,
                  struct span answer, enum mistake mistake);

/* A run that was cut short saw only the first boards, which cannot show "always" or "never". */
void find_causes(struct evidence *evidence, const struct answers *answers, bool is_cut_short,
                 struct causes *causes);

#endif
