/* A checker ties a shape to an engine, and lets only valid boards through to it. */
#ifndef TTT_CHECKER_H
#define TTT_CHECKER_H

#include "engines/engine.h"

struct ttt_checker {
    ttt_shape shape;
    const struct ttt_engine *engine;
    ttt_board_check *check; /* from the engine's check_for, or NULL */
    void *state;
    void *regex; /* the regex engine's state, which finds the winning line for every engine */
};

#endif
