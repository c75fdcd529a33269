/* The call of a learner's function: its name, and the board in the form that it takes. */
#ifndef CALL_H
#define CALL_H

#include "tool/options/options.h"

enum language { JAVASCRIPT, PYTHON, C };

enum { LONGEST_MARK = 20 };

/* What a function finds in a cell. */
struct value {
    enum { A_NUMBER, A_STRING, A_NULL } type;
    double number;
    char string[LONGEST_MARK + 1];
};

struct call {
    ttt_shape shape;
    enum board_form form;
    struct value marks[3]; /* by cell */
    char separator;        /* for ONE_STRING; or 0 for none */
    bool returns_letters;  /* by --codes */

    /* These are set when a file is loaded. */
    enum language language;
    struct phrase function;
    struct phrase c_type;         /* such as "(int[9])", to stand before the board */
    struct phrase more_arguments; /* such as ", 3, 3, 3" */
};

/* Rows of 0, 1 and 2, which is also what a command for --run gets. */
struct call usual_call(ttt_shape shape);

/* As --form, --marks and --separator say. False after reporting bad usage. */
bool choose_call(const struct options *options, struct call *call);

/* The language's own spelling of None or null, True or true, and False or false. Others stay. */
struct span translate(struct span word, enum language language);

/* For C: the size of a cell, which is that of a char or an int. 0 if C cannot hold the marks. */
size_t c_cell_size(const struct call *call);

/*
 * Writes a board for a checker to read, and returns the place after it. For C that is the bytes
 * which the function will find in memory. For any other it is a line of JSON.
 */
enum { ARGUMENT_SIZE = MAX_CELLS * (2 * LONGEST_MARK + 8) };
char *write_argument(const struct call *call, const int *cells, char *end);

/* The call as the learner would write it, such as "is_solved([0,1,2])". It lasts until the next. */
const char *spell_call(const struct call *call, const int *cells);

/* The same for an answer that --codes names: 1, None or "X". */
struct phrase spell_code(const struct call *call, struct span code);

#endif
