/*
 * The interface that has been released, declared again. If the header changes a signature or a
 * value this stops compiling, and install.sh holds the library's exports to the names here.
 * Add to this file; never change or remove what it has.
 */
#include <ttt/ttt.h>

// NOLINTBEGIN(readability-redundant-declaration)
int(ttt_is_solved)(const int board[3][3]);
const char *ttt_message(int result);
int ttt_checker_new(ttt_checker **checker, ttt_shape shape, const char *engine);
void ttt_checker_free(ttt_checker *checker);
int ttt_check(const ttt_checker *checker, const int *cells);
int ttt_check_string(const ttt_checker *checker, const char *flat);
int ttt_check_many(const ttt_checker *checker, const int *cells, size_t count, int *results);
int ttt_winning_line(const ttt_checker *checker, const int *cells, int *line);
int ttt_turn(ttt_shape shape, const int *cells, int first);
int ttt_flatten(ttt_shape shape, const int *cells, char *text, size_t size);
int ttt_pattern(ttt_shape shape, int player, char *text, size_t size);
const char *ttt_engine_name(int index);
const char *ttt_version(void);
int ttt_is_solved_as(ttt_coding coding, const void *board);
int ttt_check_as(const ttt_checker *checker, ttt_coding coding, const void *board);
int ttt_check_many_as(const ttt_checker *checker, ttt_coding coding, const void *boards,
                      size_t count, int *results);
int ttt_decode(ttt_shape shape, ttt_coding coding, const void *board, int *cells);
int ttt_wins_at(ttt_shape shape, ttt_coding coding, const void *board, int row, int column);
// NOLINTEND(readability-redundant-declaration)

#define FROZEN(name, value) _Static_assert((name) == (value), #name " has changed")

FROZEN(sizeof(ttt_shape), 3 * sizeof(int));
FROZEN(offsetof(ttt_shape, rows), 0);
FROZEN(offsetof(ttt_shape, columns), sizeof(int));
FROZEN(offsetof(ttt_shape, k), 2 * sizeof(int));
FROZEN(offsetof(ttt_coding, size), 0);
FROZEN(offsetof(ttt_coding, x), sizeof(size_t));
FROZEN(offsetof(ttt_coding, o), sizeof(size_t) + sizeof(int));
FROZEN(offsetof(ttt_coding, empty), sizeof(size_t) + 2 * sizeof(int));

FROZEN(TTT_VERSION_MAJOR, 1);
FROZEN(TTT_VERSION_MINOR >= 1 && TTT_VERSION_PATCH >= 0, 1);
FROZEN(TTT_EMPTY, 0);
FROZEN(TTT_X, 1);
FROZEN(TTT_O, 2);
FROZEN(TTT_ANY, 3);
FROZEN(TTT_O_WINS, 2);
FROZEN(TTT_X_WINS, 1);
FROZEN(TTT_DRAW, 0);
FROZEN(TTT_UNFINISHED, -1);
FROZEN(TTT_ERROR_CELL, -2);
FROZEN(TTT_ERROR_NULL, -3);
FROZEN(TTT_ERROR_MEMORY, -4);
FROZEN(TTT_ERROR_PCRE2, -5);
FROZEN(TTT_ERROR_SHAPE, -6);
FROZEN(TTT_ERROR_ENGINE, -7);
FROZEN(TTT_ERROR_UNSUPPORTED, -8);
FROZEN(TTT_ERROR_STRING, -9);
FROZEN(TTT_ERROR_PLAYER, -10);
FROZEN(TTT_ERROR_BUFFER, -11);
FROZEN(TTT_ERROR_CODING, -12);
FROZEN(TTT_ERROR_PLACE, -13);
FROZEN(TTT_ILLEGAL_X_STARTED, -32);
FROZEN(TTT_ILLEGAL_O_STARTED, -33);
FROZEN(TTT_ILLEGAL_X_WENT_TWICE, -34);
FROZEN(TTT_ILLEGAL_O_WENT_TWICE, -35);
FROZEN(TTT_ILLEGAL_BOTH_WON, -36);
FROZEN(TTT_ILLEGAL_MOVE_AFTER_WIN, -37);
FROZEN(TTT_ILLEGAL_WON_TWICE, -38);
FROZEN(TTT_MAX_SIDE, 64);
FROZEN(TTT_FLAT_SIZE, 4160);
FROZEN(TTT_PATTERN_SIZE, 1280);
