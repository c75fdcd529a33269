/* Three bytes give a shape and the rest its cells. All engines agree, and a winning line is one. */
#include "tool/game/line.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void check_line(ttt_shape shape, const ttt_checker *checker, const int *cells, int result)
{
    int line[TTT_MAX_SIDE];
    int straight[TTT_MAX_SIDE];
    if (ttt_winning_line(checker, cells, line) != result ||
        !line_from(shape, line[0], direction_of(shape, line), straight))
        abort();
    for (int i = 0; i < shape.k; i++) {
        if (line[i] != straight[i] || cells[line[i]] != result)
            abort();
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    if (size < 4)
        return 0;
    ttt_shape shape = {1 + data[0] % 64, 1 + data[1] % 64, 1};
    shape.k += data[2] % (shape.rows > shape.columns ? shape.rows : shape.columns);
    int cells[MAX_CELLS];
    for (int i = 0; i < cell_count(shape); i++)
        cells[i] = data[3 + (size_t)i % (size - 3)] % 3; /* repeating them makes long runs */

    int wanted = 0;
    for (int engine = 0; ttt_engine_name(engine); engine++) {
        ttt_checker *checker = NULL;
        if (ttt_checker_new(&checker, shape, ttt_engine_name(engine)) == TTT_ERROR_UNSUPPORTED)
            continue;
        const int result = ttt_check(checker, cells);
        if (!is_verdict(result) || (engine && result != wanted))
            abort();
        if (!engine && result > 0)
            check_line(shape, checker, cells, result);
        wanted = result;
        ttt_checker_free(checker);
    }
    ttt_turn(shape, cells, TTT_ANY);
    return 0;
}
