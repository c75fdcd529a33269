/* A board, or one row of it, while it is being read. It keeps its first fault. */
#ifndef DRAFT_H
#define DRAFT_H

#include "tool/input/tokens.h"

/* How the cells were written. */
enum style {
    SPACES_AS_CELLS = 1, /* a row of exactly the board's width, with spaces in it */
    SPACED_OUT = 2,      /* any row that is wider, because of padding or separators */
    SEPARATED = 4,
    BARRED = 8,
    FRAMED = 16,
    UNDERLINED = 32, /* _X_|_O_|_X_ */
    NO_EDGE = 64,    /* nothing stands before the --columns */

    DASHED = 128
};

/* A cell's symbol is its token, or ' ' if it has none. Longer cells are NUMBER + n, or below 0. */
enum { NUMBER = 256 };
int symbol_of_many(struct span tokens);

static inline int symbol_of(struct span tokens)
{
    return tokens.length == 1 ? (unsigned char)*tokens.text : symbol_of_many(tokens);
}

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
    unsigned alphabets, style;
    bool is_numbered;    /* its numbers are empty cells */
    bool is_all_numbers; /* as in 123456789, which has a fault unless other boards are numbered */
    bool is_broken;      /* its fault is worse than a bad cell, and will not give way to another */
    struct fault fault;
    short symbols[MAX_CELLS];
};

void draft_begin(struct draft *draft, struct place start);

/* Copies no more of the symbols than are in use. */
void draft_copy(struct draft *to, const struct draft *from);

static inline bool is_blank(const struct draft *draft)
{
    return draft->blanks == draft->count;
}

/* A board's marks must share an alphabet. The first that does not is its fault. */
void draft_fail_cell(struct draft *draft, unsigned alphabets, struct place at, struct span text);

static inline void draft_add_symbol(struct draft *draft, int symbol, struct mark mark)
{
    draft->alphabets &= mark.alphabets;
    draft->marks += mark.alphabets != 0;
    draft->blanks += symbol == ' ';
    draft->played += mark.cell != TTT_EMPTY;
    if (draft->count < MAX_CELLS)
        draft->symbols[draft->count] = (short)symbol;
    draft->count++;
}

static inline void draft_add_cell(struct draft *draft, const struct lexer *in, struct span tokens)
{
    const int symbol = symbol_of(tokens);
    const struct mark mark = mark_of(in, symbol);
    if (!(draft->alphabets & mark.alphabets))
        draft_fail_cell(draft, mark.alphabets, place_of(in, tokens.text), text_of(in, tokens));
    draft_add_symbol(draft, symbol, mark);
}

void draft_end_row(struct draft *draft, const struct lexer *in, int width, struct place at);

/* Adds the cells of another draft as one row. */
void draft_add_row(struct draft *draft, const struct lexer *in, const struct draft *row);

/* Gives it a fault that is worse than a bad cell, unless it has such a fault already. */
void draft_fail(struct draft *draft, struct fault fault);

/* Gives it a fault in place of any that it had. */
void draft_overrule(struct draft *draft, struct fault fault);

/* Says only that some tokens are no board, whatever fault it had. */
void draft_reject(struct draft *draft, const struct lexer *in, struct span tokens);

/* Call when it is complete. Says whether it is a board, and leaves a fault if not. */
bool draft_settle(struct draft *draft, const struct lexer *in);

/* Takes away its fault, once other boards have shown that it is the empty board. */
void draft_accept(struct draft *draft);

/* Whether it is a number too short to be a board, as a spreadsheet makes of 001012210. */
bool is_short_number(const struct draft *draft, ttt_shape shape);

#endif
