#include "cli/learner.h"

static bool choose_flattening(const struct options *options, struct flattening *flattening)
{
    const struct span *marks = options->dialect.marks;
    *flattening = REFERENCE_FLATTENING;
    flattening->separator = options->separator;
    for (int cell = 0; marks->text && cell < 3; cell++) {
        if (marks[cell].length > 1) {
            bad_usage(options, "for a pattern, each of --marks must be one ASCII character");
            return false;
        }
        flattening->marks[cell] = *(marks[cell].length ? marks[cell].text : " ");
    }
    return true;
}

struct pattern *compile_or_report(const struct options *options, const char *text,
                                  struct literal *literal)
{
    enum { CONTEXT = 36 };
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
    if (complaint.at) {
        const char *from =
            complaint.at - literal->body > CONTEXT ? complaint.at - CONTEXT : literal->body;
        fputs(from > literal->body ? " \u2026" : "  ", stderr);
        const int column = write_escaped(stderr, span_between(from, complaint.at));
        write_clipped(stderr, span_of(complaint.at), CONTEXT);
        fprintf(stderr, "\n  %*s^\n", column, "");
    }
    return NULL;
}

struct task task_from(const struct options *options, const ttt_checker *oracle)
{
    return (struct task){options->dialect.shape, oracle,        options->first,
                         options->given & LEGAL, options->seed, options->player};
}
