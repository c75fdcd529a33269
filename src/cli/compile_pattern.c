#include "cli/compile_pattern.h"

static bool choose_flattening(const struct options *options, struct flattening *flattening)
{
    const struct span *marks = options->dialect.marks;
    *flattening = REFERENCE_FLATTENING;
    flattening->separator = options->separator;
    for (int cell = 0; has_flag(options, FLAG_MARKS) && cell < 3; cell++) {
        if (marks[cell].length > 1) {
            bad_usage(options, "for a pattern, each of --marks must be one ASCII character");
            return false;
        }
        if (marks[cell].length == 0) /* as the empty cell is in --marks 'X,O, ' */
            flattening->marks[cell] = ' ';
        else
            flattening->marks[cell] = marks[cell].text[0];
    }
    return true;
}

/* Shows the part of a pattern that lies round `at`, with a caret under that place. */
static void point_into_pattern(const char *body, const char *at)
{
    enum { EACH_SIDE = 36 };
    const char *from = at - body > EACH_SIDE ? at - EACH_SIDE : body;
    fputs(from > body ? " \u2026" : "  ", stderr);
    const int column = write_escaped(stderr, span_between(from, at));
    write_clipped(stderr, span_of(at), EACH_SIDE);
    fprintf(stderr, "\n  %*s^\n", column, "");
}

struct pattern *compile_or_report(const struct options *options, const char *text,
                                  struct literal *literal)
{
    struct complaint complaint;
    struct flattening flattening;
    if (!choose_flattening(options, &flattening))
        return NULL;
    const char *refusal = read_literal(text, flattening, literal);
    if (refusal) {
        trouble("cannot take the pattern: %s", refusal);
        return NULL;
    }
    struct pattern *pattern = pattern_new(literal, flattening, &complaint);
    if (pattern)
        return pattern;

    trouble("the pattern does not compile: %s", complaint.message);
    if (complaint.at)
        point_into_pattern(literal->body, complaint.at);
    return NULL;
}
