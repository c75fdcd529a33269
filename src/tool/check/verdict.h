/* What `check` says about one board: in words, as JSON, or as a code. */
#ifndef VERDICT_H
#define VERDICT_H

#include "tool/input/record.h"

struct judgement {
    ttt_shape shape;
    const int *cells;
    struct span label;
    int verdict;            /* or an error from the library, in which case it must not be printed */
    int line[TTT_MAX_SIDE]; /* after a win, the winning cells */
    const char *illegal;    /* why no game reaches the board, or NULL */
    int next_player;        /* NOBODY if the game is over, or if --legal was not given */
};

void begin_judgement(struct judgement *judgement, ttt_shape shape, const int *cells,
                     struct span label, int verdict);

/* Fills in `illegal` and `next_player`, for a game that `first` started. */
void judge_legality(struct judgement *judgement, int first);

/* Fills in `line`, if the verdict is a win. The two printers below need that. */
void find_winning_line(struct judgement *judgement, const ttt_checker *checker);

/* `checker` is asked whether X has a line too, where O has won. */
void print_judgement(const struct judgement *judgement, const ttt_checker *checker);
void print_judgement_json(const struct judgement *judgement);

/* What stands in a judgement's place, for a record that cannot be read. */
void print_unreadable(const struct record *record);
void print_unreadable_json(const struct record *record);

/* `--format code`: a word such as "error", and up to MAX_CELLS verdicts. Each gets its own line. */
void print_code_word(const char *word);
void print_codes(const int *verdicts, size_t count);

#endif
