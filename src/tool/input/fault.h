/* Why some text is not a board. Most faults are only counted, so their words are made on demand. */
#ifndef FAULT_H
#define FAULT_H

#include "tool/base/span.h"

/* The bytes of a record, and lines that may wait for later ones. The fuzzer must reach both. */
#ifdef FUZZING
enum { RECORD_LIMIT = 256, LINES_HELD = 24 };
#else
enum { RECORD_LIMIT = 1 << 20, LINES_HELD = 1000 };
#endif
enum { DEPTH_LIMIT = 8 }; /* of brackets within brackets */

/* fault.c has the words for each, which show what its excerpt and numbers are. */
enum fault_kind {
    NO_FAULT,

    /* One cell is wrong. */
    NOT_A_MARK,
    NOT_A_NAMED_MARK,
    OTHER_ALPHABET,

    /* The cells do not make a board. */
    WRONG_ROW_LENGTH,
    WRONG_SIZE,
    WRONG_ROWS,
    WRONG_LENGTH,
    NOT_A_CELL,
    ONLY_NUMBERS,
    LOST_ZEROS,
    SPACES_BOTH_WAYS,
    NOT_A_BOARD,

    /* A line is refused, or could mean two things. */
    NO_BOARD_IN_ROW,
    WRONG_FIELD_COUNT,
    SEVERAL_PLACES,
    CELLS_OUT_OF_ORDER,
    SIDE_BY_SIDE,
    SPACES_OR_DASHES,
    BOARD_OR_ROW,
    BOARD_OR_DIVIDER,
    BOARD_OR_BLANK_ROW,
    BOARD_OR_TITLE,
    NOT_A_GRID,

    /* In a grid. */
    ROWS_LEFT_OVER,
    MISSING_DIVIDER,
    ROW_OR_DIVIDER,
    GRIDS_TOUCH,
    GRID_OR_BLANK_ROWS,
    TALL_OR_MOVES,
    TALL_OR_BOARDS,

    /* In an array. */
    BRACKET_NOT_CLOSED,
    COMMENT_NOT_CLOSED,
    NESTED_TOO_DEEP,
    BOARDS_BESIDE_PARTS,
    OUTSIDE_A_ROW,
    AN_OBJECT,
    SEVERAL_ON_A_LINE,

    /* Of a record or a source as a whole. */
    TOO_LONG,
    NO_BOARD,
    NOT_TEXT,
    CANNOT_READ,

    /* Found by a command, in a board that was read. */
    NO_ANSWER,
    SEVERAL_ANSWERS,
    UNLIKE_HEADER,
    ENGINE_FAILED
};

struct place {
    unsigned long long line, column; /* from 1, in characters; 0 for the source as a whole */
};

/* The start of some text, kept for a message after its line has gone. */
struct excerpt {
    size_t length;
    char text[200];
};

struct fault {
    enum fault_kind kind;
    struct place at;
    int numbers[4];
    struct excerpt excerpt;
};

void keep_excerpt(struct excerpt *excerpt, struct span text);

static inline struct span excerpt_text(const struct excerpt *excerpt)
{
    return (struct span){excerpt->text, excerpt->length};
}

/*
 * The words are safe for a terminal. `argument` is the text of the source, if that was an argument
 * and no file. Otherwise NULL.
 */
struct phrase describe_fault(const struct fault *fault, const char *argument);

#endif
