/* An engine is one way to reach a verdict. To add one, write its file and list it in engines.c. */
#ifndef TTT_ENGINE_H
#define TTT_ENGINE_H

#include "board/board.h"

/* Judges one board. A coding of NULL means the ints 0, 1 and 2. */
typedef int ttt_board_check(const ttt_checker *checker, const void *board,
                            const ttt_coding *coding);

/* A checker ties a shape to an engine. */
struct ttt_checker {
    ttt_shape shape;
    const struct ttt_engine *engine;
    ttt_board_check *check; /* from the engine's check_for, or NULL */
    void *state;
    void *regex; /* the regex engine's state, which finds the winning line for every engine */
};

struct ttt_engine {
    const char *name;

    /*
     * Optional: makes what the engine needs for a valid shape, and returns 0 or an error. Whatever
     * it leaves in *state, even after an error, goes to `release`. Threads share that state.
     */
    int (*prepare)(ttt_shape shape, void **state);
    void (*release)(void *state);

    /* Judges `count` valid boards, with at most TTT_MAX_CELLS cells in all. */
    void (*judge)(const void *state, ttt_shape shape, const int *cells, size_t count, int *results);

    /*
     * An engine that reads the caller's own cells, and finds the bad ones itself, has these two in
     * place of `judge`. The first picks a function for the shape, when a checker is made. The
     * second is ttt_check_many_as. Both are given only a coding that is NULL, or valid with small
     * marks.
     */
    ttt_board_check *(*check_for)(ttt_shape shape);
    int (*check_many)(const ttt_checker *checker, const ttt_coding *coding, const void *boards,
                      size_t count, int *results);
};

extern const struct ttt_engine ttt_engine_regex, ttt_engine_tuned, ttt_engine_loop,
    ttt_engine_bitmask, ttt_engine_table, ttt_engine_shift;

/* The engine of that name, or NULL if there is none. A name of NULL gives the default engine. */
const struct ttt_engine *ttt_find_engine(const char *name);

/* ttt_winning_line for a valid board, given the regex engine's state. */
int ttt_regex_line(const void *state, ttt_shape shape, const int *cells, int *line);

#endif
