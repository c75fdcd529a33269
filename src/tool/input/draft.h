/* Rule 2: a board, or one row of it, while its cells are being read. It keeps its first fault. */
#ifndef DRAFT_H
#define DRAFT_H

#include "tool/input/tokens.h"

/* How the cells were written. */
enum style {
    SPACES_AS_CELLS = 1, /* a row of exactly the board's width, with spaces in it */
    PADDED = 2,          /* any row that is wider, because of spaces or separators */
    BARRED = 4,
    FRAMED = 8,
    UNDERLINED = 16, /* _X_|_O_|_X_ */
    DASHES_MAY_BE_CELLS = 32
};

/*
 * A draft keeps each cell as a symbol: its one token, or ' ' if it is blank. A number n of several
 * digits is NUMBER + n, and any other word is a symbol below 0.
 */
enum { NUMBER = 256 };
int symbol_of_many(struct span tokens);

static inline int symbol_of(struct span tokens)
{
    return tokens.length == 1 ? (unsigned char)*tokens.text : symbol_of_many(tokens);
}

/* The number that a symbol stands for, or -1. */
static inline int number_in(int symbol)
{
    return symbol >= '0' && symbol <= '9' ? symbol - '0' : symbol >= NUMBER ? symbol - NUMBER : -1;
}

static inline struct mark mark_of(const struct lexer *in, int symbol)
{
    return symbol >= 0 && symbol < NUMBER ? in->marks[symbol] : (struct mark){0, 0};
}

struct draft {
    struct place start, odd_row;
    int count, marks, blanks, played; /* cells; marks among them; blank ones; X and O */
    int rows, odd_rows, odd_width;    /* an odd row is not the board's width */
    int last_width;
    unsigned alphabets; /* that all its marks share; 0 for a finished board of only X and O */
    unsigned style;
    char separator;       /* between its rows if it has several, or else between its cells; or 0 */
    bool is_ragged;       /* its rows differ in width */
    bool has_shape_fault; /* and not just a bad cell */

    /* For a line of a grid. */
    bool is_good_row;  /* it has a mark or a cell's number for each column */
    bool is_strokes;   /* it could be a divider or a blank row */
    bool may_be_title; /* though it is more like a row, as "O v X" is */
    bool has_crossing; /* like ---+---+--- */

    struct fault fault;
    short symbols[MAX_CELLS];
};

static inline void draft_begin(struct draft *draft, struct place start)
{
    memset(draft, 0, offsetof(struct draft, fault));
    draft->start = start;
    draft->alphabets = DIGITS | LETTERS;
    draft->fault.kind = NO_FAULT;
}

/* Copies no more of it than is in use. */
void draft_copy(struct draft *to, const struct draft *from);

static inline bool is_blank(const struct draft *draft)
{
    return draft->blanks == draft->count;
}

/* Call draft_add_cell, which comes here for a cell that shares no alphabet with the others. */
void draft_fail_cell(struct draft *draft, const struct lexer *in, struct span tokens);

static inline void draft_add_cell(struct draft *draft, const struct lexer *in, struct span tokens)
{
    const int symbol = symbol_of(tokens);
    const struct mark mark = mark_of(in, symbol);
    if (!(draft->alphabets & mark.alphabets) && !draft->fault.kind)
        draft_fail_cell(draft, in, tokens);
    draft->alphabets &= mark.alphabets;
    draft->marks += mark.alphabets != 0;
    draft->blanks += symbol == ' ';
    draft->played += mark.cell != TTT_EMPTY;
    if (draft->count < MAX_CELLS)
        draft->symbols[draft->count] = (short)symbol;
    draft->count++;
}

/* Says that the last `width` cells, which began `at`, were a row. */
void draft_end_row(struct draft *draft, const struct lexer *in, int width, struct place at);

/* Adds the cells of another draft as one row. */
void draft_add_row(struct draft *draft, const struct lexer *in, const struct draft *row);

/* For faults of shape, which replace that of a bad cell. Only the first is kept. */
void draft_fail(struct draft *draft, enum fault_kind kind, struct place at);

/* Empties it, and gives it the fault that these tokens are no board. */
void draft_reject(struct draft *draft, const struct lexer *in, struct span tokens);

/* Call it after the last cell. True for a board, and otherwise it leaves a fault. */
bool draft_finish(struct draft *draft, const struct lexer *in);

/* Rule 8: whether `marks` are two thirds of a board's cells, and most of the draft's. */
bool has_marks_of_board(const struct draft *draft, int marks, ttt_shape shape);

/* How many cells are marks, or could be the numbers of empty cells. */
int count_plausible(const struct draft *draft, const struct lexer *in);

/* How many different symbols it has, up to 4: one more than a board can have. */
int count_symbols(const struct draft *draft);

/* Whether some cell is neither one token nor a number. */
bool has_word_for_cell(const struct draft *draft);

#endif
