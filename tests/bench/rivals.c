#include "rivals.h"

#include "engines/match.h"

#include <stdlib.h>
#include <string.h>

static int call_for_each(const void *state, const int *cells, size_t count, int *results)
{
    const struct function *function = state;
    for (size_t i = 0; i < count; i++) {
        int board[3][3]; /* a copy, since someone's function may write to it */
        memcpy(board, cells + 9 * i, sizeof board);
        results[i] = function->is_solved(board);
    }
    return 0;
}

struct runner by_calls(const char *name, struct function *function)
{
    return (struct runner){.name = name, .judge = call_for_each, .state = function};
}

static int match_for_each(const void *regex, const int *cells, size_t count, int *results)
{
    const ttt_shape shape = {3, 3, 3};
    if (!ttt_cells_are_valid(cells, 9 * count))
        return TTT_ERROR_CELL;
    struct ttt_subject subject;
    ttt_subject_open(&subject, ttt_flat_length(shape));
    const size_t *match = pcre2_get_ovector_pointer(subject.match);
    int found = 0;
    for (size_t i = 0; i < count && found >= 0; i++) {
        ttt_write_flat(shape, cells + 9 * i, subject.flat);
        found = ttt_match(regex, &subject, 0);
        if (found > 0)
            results[i] = subject.flat[match[0]] - '0';
        else
            results[i] = strchr(subject.flat, '0') ? TTT_UNFINISHED : TTT_DRAW;
    }
    ttt_subject_close(&subject);
    return found < 0 ? found : 0;
}

struct runner by_back_reference(void)
{
    static struct ttt_regex regex;
    if (ttt_compile(&regex, "([12])(\\1|...\\1...|....\\1....|..\\1..)\\1", 0) != 0)
        abort();
    return (struct runner){.name = "back-reference", .judge = match_for_each, .state = &regex};
}
