/*
 * Makes every engine but the first call one board a draw, so that `compare` sees them disagree.
 * With WRONG_WINNER set, any engine gives that board to O. With SHOW_BATCHES set, it says when it
 * is given several boards at once.
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <ttt/ttt.h>

// NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names
__typeof__(ttt_check_many) __real_ttt_check_many;

int __wrap_ttt_check_many(const ttt_checker *checker, const int *cells, size_t count, int *results)
{
    static const int board[9] = {1, 1, 1, 2, 2, 0, 0, 0, 0};
    static const ttt_checker *first;
    first = first ? first : checker;
    const int error = __real_ttt_check_many(checker, cells, count, results);
    if (checker != first && memcmp(cells, board, sizeof board) == 0)
        *results = TTT_DRAW;
    if (getenv("WRONG_WINNER") && memcmp(cells, board, sizeof board) == 0)
        *results = TTT_O_WINS;
    if (getenv("SHOW_BATCHES") && count > 1)
        fputs("a batch\n", stderr);
    return error;
}
// NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp)
