/* A checker hands boards to its engine, and finds the bad cells for one that cannot. */
#include "engines/engine.h"
#include "engines/table.h"

#include <stdlib.h>

int ttt_checker_new(ttt_checker **checker, ttt_shape shape, const char *engine)
{
    if (!checker)
        return TTT_ERROR_NULL;
    *checker = NULL;
    if (!ttt_shape_is_valid(shape))
        return TTT_ERROR_SHAPE;
    const struct ttt_engine *chosen = ttt_find_engine(engine);
    if (!chosen)
        return TTT_ERROR_ENGINE;

    ttt_checker *made = malloc(sizeof *made);
    if (!made)
        return TTT_ERROR_MEMORY;
    *made = (ttt_checker){.shape = shape, .engine = chosen};
    if (chosen->check_for)
        made->check = chosen->check_for(shape);
    int error = ttt_engine_regex.prepare(shape, &made->regex);
    if (chosen == &ttt_engine_regex)
        made->state = made->regex;
    else if (!error && chosen->prepare)
        error = chosen->prepare(shape, &made->state);

    if (error)
        ttt_checker_free(made);
    else
        *checker = made;
    return error;
}

void ttt_checker_free(ttt_checker *checker)
{
    if (!checker)
        return;
    if (checker->state && checker->state != checker->regex)
        checker->engine->release(checker->state);
    if (checker->regex)
        ttt_engine_regex.release(checker->regex);
    free(checker);
}

TTT_APART int validate_and_judge(const ttt_checker *checker, const int *cells)
{
    int result = TTT_ERROR_CELL;
    if (ttt_cells_are_valid(cells, ttt_cell_count(checker->shape)))
        checker->engine->judge(checker->state, checker->shape, cells, 1, &result);
    return result;
}

int ttt_check(const ttt_checker *checker, const int *cells)
{
    if (!checker || !cells)
        return TTT_ERROR_NULL;
    /*
     * `table` is so quick that a call to it, or even a jump, would be much of its time. So it runs
     * right here, and __builtin_expect has the compiler put it first. The others hardly notice.
     */
    if (__builtin_expect(checker->engine == &ttt_engine_table, true))
        return ttt_look_up(checker->state, NULL, cells, 0);
    if (!checker->check)
        return validate_and_judge(checker, cells);
    return checker->check(checker, cells, NULL);
}

int ttt_check_string(const ttt_checker *checker, const char *flat)
{
    if (!checker || !flat)
        return TTT_ERROR_NULL;
    int cells[TTT_MAX_CELLS];
    int error = ttt_read_flat(checker->shape, flat, cells);
    return error ? error : ttt_check(checker, cells);
}

int ttt_check_many(const ttt_checker *checker, const int *cells, size_t count, int *results)
{
    if (!checker || !cells || !results)
        return TTT_ERROR_NULL;
    if (checker->engine->check_many)
        return checker->engine->check_many(checker, NULL, cells, count, results);

    /* A batch is small enough to stay in the cache between being validated and being judged. */
    size_t size = ttt_cell_count(checker->shape);
    size_t batch = TTT_MAX_CELLS / size;
    for (size_t first = 0; first < count; first += batch) {
        size_t boards = count - first < batch ? count - first : batch;
        const int *start = cells + first * size;
        if (ttt_cells_are_valid(start, boards * size)) {
            checker->engine->judge(checker->state, checker->shape, start, boards, results + first);
        } else {
            for (size_t i = 0; i < boards; i++)
                results[first + i] = ttt_check(checker, start + i * size);
        }
    }

    for (size_t i = 0; i < count; i++) {
        if (results[i] < TTT_UNFINISHED)
            return results[i];
    }
    return 0;
}

int ttt_winning_line(const ttt_checker *checker, const int *cells, int *line)
{
    int result = line ? ttt_check(checker, cells) : TTT_ERROR_NULL;
    return result > 0 ? ttt_regex_line(checker->regex, checker->shape, cells, line) : result;
}
