/*
 * ttt: who has won a board of noughts and crosses, by regular expression.
 *
 *     #include <ttt/ttt.h>
 *     int board[3][3] = {{0, 0, 1}, {0, 1, 2}, {2, 1, 0}};
 *     int result = ttt_is_solved(board);   // -1, TTT_UNFINISHED
 *
 * Every function may be called from any number of threads at once. None prints, exits or aborts,
 * and none keeps a pointer that it is given. A call needs up to 56 KiB of stack, most of it for
 * PCRE2, so a thread of 64 KiB is enough and a smaller one is not.
 */
#ifndef TTT_H
#define TTT_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/*
 * The result for a 3x3 board of cells 0 (empty), 1 (X) and 2 (O). It does not ask whether a game
 * could reach the board, and where both players have a line it says that O has won. This is the
 * one function in src/is_solved.c; all the others need the full library.
 *
 * It needs no set-up. The first call compiles the patterns; if that fails, the next tries again.
 * Where PCRE2 can use its JIT compiler, later calls allocate nothing.
 *
 * JIT has one lock for the whole process. The call that compiles takes it, and so may wait, as may
 * ttt_checker_new and ttt_checker_free. No other call waits, not even for the one that compiles.
 */
int ttt_is_solved(const int board[3][3]);

#if defined(__GNUC__) && !defined(__cplusplus)
/* Before C23, gcc's -Wpedantic warns when a plain int[3][3] meets the const one above. */
#define ttt_is_solved(...) (__extension__ ttt_is_solved(__VA_ARGS__))
#endif

/* What a cell holds. TTT_X and TTT_O also name the players, and TTT_ANY either of them. */
enum { TTT_EMPTY = 0, TTT_X = 1, TTT_O = 2, TTT_ANY = 3 };

/* Any function that returns an int may return an error. Every error is below -1. */
enum ttt_result {
    TTT_O_WINS = 2,
    TTT_X_WINS = 1,
    TTT_DRAW = 0,
    TTT_UNFINISHED = -1,

    TTT_ERROR_CELL = -2,        /* a cell is not 0, 1 or 2, or not a mark of its coding */
    TTT_ERROR_NULL = -3,        /* a pointer is NULL */
    TTT_ERROR_MEMORY = -4,      /* an allocation failed */
    TTT_ERROR_PCRE2 = -5,       /* PCRE2 failed in some other way */
    TTT_ERROR_SHAPE = -6,       /* rows, columns or k is out of range */
    TTT_ERROR_ENGINE = -7,      /* no engine has that name */
    TTT_ERROR_UNSUPPORTED = -8, /* the engine cannot do that shape */
    TTT_ERROR_STRING = -9,      /* the string is not a flattened board of that shape */
    TTT_ERROR_PLAYER = -10,     /* the value names no player */
    TTT_ERROR_BUFFER = -11,     /* the text does not fit */
    TTT_ERROR_CODING = -12,     /* a cell's size is not 1, 2, 4 or 8, or two marks are alike */
    TTT_ERROR_PLACE = -13,      /* the row or column is off the board */

    /* From ttt_turn alone: why no game could reach the board. */
    TTT_ILLEGAL_X_STARTED = -32,
    TTT_ILLEGAL_O_STARTED = -33,
    TTT_ILLEGAL_X_WENT_TWICE = -34,
    TTT_ILLEGAL_O_WENT_TWICE = -35,
    TTT_ILLEGAL_BOTH_WON = -36,
    TTT_ILLEGAL_MOVE_AFTER_WIN = -37,
    TTT_ILLEGAL_WON_TWICE = -38
};

/* Any result in words, such as "X has won". The text is static, and never NULL. */
const char *ttt_message(int result);

/* ---- Boards of any size ---- */

enum {
    TTT_MAX_SIDE = 64,
    TTT_FLAT_SIZE = 4160,   /* bytes that hold any flattened board */
    TTT_PATTERN_SIZE = 1280 /* bytes that hold any pattern */
};

/*
 * Rows and columns run from 1 to TTT_MAX_SIDE, and k from 1 to the longer side. A line is k marks
 * in a row, column or diagonal; more than k win too. Connect Four is {6, 7, 4}.
 *
 * Wherever a function takes `cells`, they are rows * columns ints, row by row from the top.
 */
typedef struct ttt_shape {
    int rows, columns, k;
} ttt_shape;

/* Judges boards of one shape. It never changes once made, so threads can share it. */
typedef struct ttt_checker ttt_checker;

/*
 * Makes a checker and returns 0, or sets *checker to NULL and returns an error. `engine` is a name
 * from ttt_engine_name, or NULL for the default, "regex". All engines give the same results.
 */
int ttt_checker_new(ttt_checker **checker, ttt_shape shape, const char *engine);

/* Frees a checker that no thread is using. NULL is allowed. */
void ttt_checker_free(ttt_checker *checker);

/* The result for one board, as ttt_is_solved gives it. */
int ttt_check(const ttt_checker *checker, const int *cells);

/* The same for a flattened board, such as "001-012-210". No other spelling is accepted. */
int ttt_check_string(const ttt_checker *checker, const char *flat);

/*
 * Judges `count` boards that lie end to end. results[i] receives board i's verdict or its own
 * error. Returns 0, or the first of those errors. For speed, make the checker with "table" for
 * 3x3, and with "shift" for any other shape.
 */
int ttt_check_many(const ttt_checker *checker, const int *cells, size_t count, int *results);

/*
 * Like ttt_check, but after a win it also fills in `line`, which must have room for k ints. They
 * are the winning cells, as indexes into `cells`, from the lowest. If there are several lines, it
 * gives the one that the winner's pattern finds first, whatever the engine.
 */
int ttt_winning_line(const ttt_checker *checker, const int *cells, int *line);

/*
 * Whose turn it is in a game that `first` (TTT_X, TTT_O or TTT_ANY) started: TTT_X, TTT_O, TTT_ANY
 * if it could be either's, or 0 if the game is over. A board that no such game reaches gives one
 * of the TTT_ILLEGAL results. It does not check that Connect Four pieces rest on one another.
 *
 * Pass the result to ttt_message only if it is below 0. TTT_X would come out as "X has won".
 */
int ttt_turn(ttt_shape shape, const int *cells, int first);

/* Writes the board as "001-012-210", with a NUL, into `size` bytes. Returns its length. */
int ttt_flatten(ttt_shape shape, const int *cells, char *text, size_t size);

/* Writes the pattern that finds a line of TTT_X or TTT_O into `text`. Returns its length. */
int ttt_pattern(ttt_shape shape, int player, char *text, size_t size);

/* ---- Boards as your program keeps them ---- */

/*
 * How a board spells its cells: `size` is 1, 2, 4 or 8 bytes a cell, and the three marks differ.
 * The marks are cut to that size, so in cells of one byte -1 and 255 are the same.
 *
 *     char board[3][3] = {{' ', ' ', 'X'}, {' ', 'X', 'O'}, {'O', 'X', ' '}};
 *     static const ttt_coding chars = {sizeof(char), 'X', 'O', ' '};
 *     int result = ttt_is_solved_as(chars, board);
 *
 * A `board` is rows * columns such cells, row by row with no gaps, as in int board[6][7].
 */
typedef struct ttt_coding {
    size_t size;
    int x, o, empty;
} ttt_coding;

/*
 * These are like the functions without "_as". The cells are first converted to ints, which takes
 * time but allocates nothing. Only "table" and "shift" skip that: for cells of one byte, and for
 * wider ones whose three marks lie between -127 and 126.
 */
int ttt_is_solved_as(ttt_coding coding, const void *board);
int ttt_check_as(const ttt_checker *checker, ttt_coding coding, const void *board);
int ttt_check_many_as(const ttt_checker *checker, ttt_coding coding, const void *boards,
                      size_t count, int *results);

/* Converts a board to cells of 0, 1 and 2, for the other functions. Returns 0 or an error. */
int ttt_decode(ttt_shape shape, ttt_coding coding, const void *board, int *cells);

/*
 * For a game loop: TTT_X or TTT_O if the mark at this row and column, counted from 0, lies in a
 * line. Otherwise 0, which here does not mean a draw. It reads outwards from that cell only until
 * it meets a different one, so a bad cell that lies further away is not reported.
 */
int ttt_wins_at(ttt_shape shape, ttt_coding coding, const void *board, int row, int column);

/* ---- About the library ---- */

#define TTT_VERSION_MAJOR 1
#define TTT_VERSION_MINOR 4
#define TTT_VERSION_PATCH 0

/* The name of engine 0, 1, 2 and so on, and NULL past the last. The text is static. */
const char *ttt_engine_name(int index);

/* The version of the library that is running, such as "1.4.0". The text is static. */
const char *ttt_version(void);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
