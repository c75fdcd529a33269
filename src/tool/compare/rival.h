/* Someone's own pattern or function: asking it about boards, and checking its answers. */
#ifndef RIVAL_H
#define RIVAL_H

#include "tool/compare/guard.h"
#include "tool/game/answers.h"
#include "tool/pattern/matching.h"

/* A rival at one size. Set `name`, and either `pattern` or `function`. It is in shared memory. */
struct rival {
    const char *name;
    struct pattern *pattern;
    struct function function;

    int player;                 /* whose lines the pattern finds */
    struct complaint complaint; /* why the rival was stopped, if it was */

    struct answers answers;
    bool slipped;     /* it passed its check, and then gave one wrong answer while it was timed */
    bool was_hurried; /* it was too slow to be checked on every board */
    bool sits_out;    /* it is not meant for this size */
    bool has_printed; /* while it was checked */
};

static inline bool was_stopped(const struct rival *rival)
{
    return *rival->complaint.message != '\0';
}

/* ---- Only for a guarded job, which must first load the function ---- */

/* Checks it on the boards of its `answers.game`, and on some of the `count` that will be timed. */
void check_rival(struct rival *rival, const int *boards, size_t count);

/* A runner's `judge`, whose state is the rival. It has no safeguards, so check the rival first. */
int rival_judge(void *state, const int *cells, size_t count, int *results);

/*
 * Checks what rival_judge gave. Only a first wrong answer is noted. Returns 0, or an error if the
 * rival has spoiled the boards, which stops it.
 */
int check_timed_answers(struct rival *rival, const int *cells, size_t count, const int *results);

#endif
