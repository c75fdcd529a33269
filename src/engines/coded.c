/* The checks again, for boards in a program's own coding: decode, then call what exists. */
#include "board/coding.h"
#include "engines/checker.h"

int ttt_is_solved_as(ttt_coding coding, const void *board)
{
    int cells[3][3];
    const int error = ttt_decode(TTT_CLASSIC, coding, board, (int *)cells);
    return error ? error : ttt_is_solved(cells);
}

int ttt_check_as(const ttt_checker *checker, ttt_coding coding, const void *board)
{
    const int error = checker ? ttt_validate_coded(checker->shape, coding, board) : TTT_ERROR_NULL;
    if (error)
        return error;
    int cells[TTT_MAX_CELLS];
    ttt_decode_cells(coding, board, ttt_cell_count(checker->shape), cells);
    return ttt_check(checker, cells);
}

int ttt_check_many_as(const ttt_checker *checker, ttt_coding coding, const void *boards,
                      size_t count, int *results)
{
    int error =
        checker && results ? ttt_validate_coded(checker->shape, coding, boards) : TTT_ERROR_NULL;
    if (error)
        return error;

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
