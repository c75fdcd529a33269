/*
 * The port: join the rows with dashes, try O's pattern and then X's, and look for an empty cell.
 *
 *     0 0 1
 *     0 1 2    001-012-102
 *     1 0 2      1..1..1
 */
#include "engines/literal.h"

#include <string.h>

/*                                           row column    diagonal    anti-diagonal */
static struct ttt_literal o_line = {.text = "222|2...2...2|2....2....2|2..2..2"};
static struct ttt_literal x_line = {.text = "111|1...1...1|1....1....1|1..1..1"};

static int solve(const int *cells, struct ttt_subject *board)
{
    ttt_write_flat(TTT_CLASSIC, cells, board->flat);
    if (ttt_test(&o_line, board))
        return TTT_O_WINS;
    if (ttt_test(&x_line, board))
        return TTT_X_WINS;
    return strchr(board->flat, '0') ? TTT_UNFINISHED : TTT_DRAW;
}

/* The rest is what C adds: a bad cell or a failure in PCRE2 must never pass for a verdict. */
int(ttt_is_solved)(const int board[3][3])
{
    const int *cells = (const int *)board;
    if (!cells)
        return TTT_ERROR_NULL;
    if (!ttt_cells_are_valid(cells, 9))
        return TTT_ERROR_CELL;

    struct ttt_subject subject;
    ttt_subject_open(&subject, ttt_flat_length(TTT_CLASSIC));
    const int result = solve(cells, &subject);
    ttt_subject_close(&subject);
    return subject.error ? subject.error : result;
}
