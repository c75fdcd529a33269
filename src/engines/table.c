/* Fills the tables that table.h describes. */
#include "engines/table.h"

#include "engines/engine.h"

#include <stdlib.h>

enum { CELLS = 9 };

/* Asks the regex about a board on which X has these marks. Returns their tally, or an error. */
static int tally_of(int marks)
{
    int board[3][3];
    for (int i = 0; i < CELLS; i++)
        board[i / 3][i % 3] = marks >> i & 1 ? TTT_X : TTT_EMPTY;
    const int result = ttt_is_solved(board);
    if (result < TTT_UNFINISHED)
        return result;
    return result == TTT_X_WINS ? TTT_HAS_LINE : __builtin_popcount((unsigned)marks);
}

static int verdict_of(int x_tally, int o_tally)
{
    if (o_tally == TTT_HAS_LINE)
        return TTT_O_WINS;
    if (x_tally == TTT_HAS_LINE)
        return TTT_X_WINS;
    return x_tally + o_tally == CELLS ? TTT_DRAW : TTT_UNFINISHED;
}

static int prepare(ttt_shape shape, void **state)
{
    if (!ttt_is_classic(shape))
        return TTT_ERROR_UNSUPPORTED;
    struct ttt_table *table = *state = malloc(sizeof *table);
    if (!table)
        return TTT_ERROR_MEMORY;

    for (int marks = 0; marks < 1 << CELLS; marks++) {
        const int tally = tally_of(marks);
        if (tally < 0)
            return tally;
        table->tallies[marks] = (uint8_t)tally;
    }
    for (int x = 0; x <= TTT_HAS_LINE; x++) {
        for (int o = 0; o <= TTT_HAS_LINE; o++)
            table->verdicts[x][o] = (int8_t)verdict_of(x, o);
    }
    return 0;
}

static int check(const ttt_checker *checker, const void *board, const ttt_coding *coding)
{
    return ttt_look_up(checker->state, coding, board, 0);
}

static ttt_board_check *check_for(ttt_shape shape)
{
    (void)shape;
    return check;
}

/* `restrict` promises that writing a result cannot change the coding, so that is read only once. */
static int check_many(const ttt_checker *checker, const ttt_coding *coding, const void *boards,
                      size_t count, int *restrict results)
{
    int error = 0;
    for (size_t i = 0; i < count; i++) {
        results[i] = ttt_look_up(checker->state, coding, boards, i * CELLS);
        if (results[i] == TTT_ERROR_CELL)
            error = TTT_ERROR_CELL;
    }
    return error;
}

const struct ttt_engine ttt_engine_table = {.name = "table",
                                            .prepare = prepare,
                                            .release = free,
                                            .check_for = check_for,
                                            .check_many = check_many};
