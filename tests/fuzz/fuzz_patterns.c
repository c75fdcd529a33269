/* Any text is a pattern that is refused, stopped, or graded and explained without a crash. */
#include "tool/explain/coverage.h"
#include "tool/explain/explanation.h"
#include "tool/grade/diagnosis.h"

#include <stdlib.h>

static void use(struct pattern *pattern, uint64_t seed)
{
    static const ttt_shape shape = {2, 3, 2}; /* a diagnosis tries every board many times */
    static ttt_checker *oracle;
    static struct scorecard card;
    if (!oracle)
        ttt_checker_new(&oracle, shape, "bitmask");
    card = (struct scorecard){{shape, oracle, TTT_X}, pattern};

    int cells[6];
    for (uint64_t i = 0; i < 12; i++) {
        sample_board(&seed, shape, i, NOBODY, cells);
        if (!score_board(&card, cells))
            return;
    }
    if (seed % 32 == 0)
        diagnose(&card, best_player(&card), &(struct diagnosis){.count = 0});

    struct complaint complaint;
    struct explanation explanation = {
        .oracle = oracle, .cells = cells, .steps = seed & 2, .trace = seed & 4};
    make_subject(&explanation.subject, shape, pattern_flattening(pattern), cells);
    explain_pattern(&explanation, pattern, TTT_X, &complaint);
    if (seed % 8 == 1)
        explain_coverage(pattern, shape, TTT_ANY, &complaint);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct literal literal;
    const struct flattening flattening = {{'0', '1', '2'}, size % 2 ? '-' : '\0'};
    char *text = strndup((const char *)data, size);
    struct complaint complaint = {.at = NULL};
    struct pattern *pattern = read_literal(text, flattening, &literal, &complaint)
                                  ? pattern_new(&literal, flattening, &complaint)
                                  : NULL;
    if (pattern)
        use(pattern, size);
    else if (complaint.at &&
             (complaint.at < literal.body || complaint.at > literal.body + strlen(literal.body)))
        abort();
    pattern_free(pattern);
    free(text);
    return 0;
}
