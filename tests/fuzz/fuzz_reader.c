/*
 * Any input gives the same records whole, and in chunks with the fast path on. This build has small
 * limits (see fault.h), so that short inputs reach the end of every buffer.
 */
#include "tool/input/transcribe.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const ttt_shape shapes[] = {{3, 3, 3}, {3, 3, 3}, {3, 3, 3}, {1, 1, 1},
                                       {1, 3, 2}, {3, 1, 2}, {2, 2, 2}, {4, 4, 4}};
    static const char *const marks[] = {NULL,     NULL,    NULL,     NULL,
                                        "1,-1,0", "#,@, ", "xx,x,-", "❌,⭕,┼"};
    if (size == 0)
        return 0;

    /* The first byte picks the options. A line end picks the usual ones, as seeds rely on. */
    struct dialect dialect = {.shape = shapes[data[0] % 8]};
    if (marks[data[0] / 8 % 8])
        parse_marks(marks[data[0] / 8 % 8], dialect.marks);
    const int widths[] = {0, 1, dialect.shape.rows, cell_count(dialect.shape)};
    dialect.from = data[0] / 64 ? 2 : 0;
    dialect.to = dialect.from ? 1 + widths[data[0] / 64] : 0;

    dialect.input = size % 7 == 0 ? LINES_ONLY : size % 7 == 1 ? GRIDS_ONLY : ANY_FORM;

    const struct span input = {(const char *)data + 1, size - 1};
    struct transcript whole = transcribe(&dialect, input, WHOLE);
    const uint64_t ways[] = {LAST_READ_FULL, size};
    for (int i = 0; i < 2; i++) {
        struct transcript other = transcribe(&dialect, input, ways[i]);
        if (strcmp(whole.records, other.records) != 0 || strcmp(whole.errors, other.errors) != 0)
            abort();
        free_transcript(other);
    }
    free_transcript(whole);
    return 0;
}
