/*
 * The checks again, for boards in a program's own coding. An engine that can read such cells gets
 * them as they are. For any other they are first decoded to ints.
 */
#include "board/coding.h"
#include "engines/engine.h"

int ttt_is_solved_as(ttt_coding coding, const void *board)
{
    int cells[3][3];
    const int error = ttt_decode(TTT_CLASSIC, coding, board, (int *)cells);
    return error ? error : ttt_is_solved(cells);
}

static bool engine_reads(const ttt_checker *checker, ttt_coding coding)
{
    return checker->check && ttt_has_small_marks(coding);
}

TTT_APART int decode_and_check(const ttt_checker *checker, const ttt_coding *coding,
                               const void *board)
{
    int cells[TTT_MAX_CELLS];
    ttt_decode_cells(*coding, board, ttt_cell_count(checker->shape), cells);
    return ttt_check(checker, cells);
}

/* The checker's shape is known to be valid, and to test it again would slow a small board down. */
int ttt_check_as(const ttt_checker *checker, ttt_coding coding, const void *board)
{
    if (!checker || !board)
        return TTT_ERROR_NULL;
    if (!ttt_coding_is_valid(coding))
        return TTT_ERROR_CODING;
    if (engine_reads(checker, coding))
        return checker->check(checker, board, &coding);
    return decode_and_check(checker, &coding, board);
}

int ttt_check_many_as(const ttt_checker *checker, ttt_coding coding, const void *boards,
                      size_t count, int *results)
{
    if (!checker || !boards || !results)
        return TTT_ERROR_NULL;
    if (!ttt_coding_is_valid(coding))
        return TTT_ERROR_CODING;
    if (engine_reads(checker, coding))
        return checker->engine->check_many(checker, &coding, boards, count, results);

    int error = 0;
    int cells[TTT_MAX_CELLS];
    const size_t size = ttt_cell_count(checker->shape);
    const size_t batch = TTT_MAX_CELLS / size;
    for (size_t first = 0; first < count; first += batch) {
        const size_t some = count - first < batch ? count - first : batch;
        ttt_decode_cells(coding, (const char *)boards + first * size * coding.size, some * size,
                         cells);
        const int first_error = ttt_check_many(checker, cells, some, results + first);
        error = error ? error : first_error;
    }
    return error;
}
