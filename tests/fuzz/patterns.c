/* Any text is a pattern that is refused, stopped, or graded and explained without a fault. */
#include "sample/sample.h"
#include "teach/explain.h"
#include "teach/faults.h"

#include <stdlib.h>

static void use(struct pattern *pattern, uint64_t seed)
{
    static const ttt_shape shape = {3, 3, 3};
    static ttt_checker *oracle;
    static struct grade grade;
    if (!oracle)
        ttt_checker_new(&oracle, shape, "bitmask");
    grade = (struct grade){shape, oracle, pattern, REFERENCE_FLATTENING, TTT_X};
    grade.flattening.separator = seed % 2 ? '-' : '\0';

    int cells[9];
    for (int i = 0; i < 12; i++) {
        random_trap(&seed, shape, cells);
        if (grade_board(&grade, cells) > MATCH)
            return;
    }
    print_faults(&grade, best_player(&grade));

    struct complaint complaint;
    struct explanation explanation = {
        .checker = oracle, .cells = cells, .steps = seed & 2, .trace = seed & 4};
    make_subject(&explanation.subject, shape, grade.flattening, cells);
    explain_pattern(&explanation, pattern, &complaint);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    char *text = strndup((const char *)data, size);
    struct complaint complaint;
    struct pattern *pattern = pattern_new(text, &complaint);
    if (pattern)
        use(pattern, size);
    else if (complaint.at && (complaint.at < text || complaint.at > text + strlen(text)))
        abort();
    pattern_free(pattern);
    free(text);
    return 0;
}
