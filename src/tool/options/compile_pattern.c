#include "tool/options/compile_pattern.h"

bool choose_flattening(const struct options *options, struct flattening *flattening)
{
    const struct span *marks = options->dialect.marks;
    *flattening = REFERENCE_FLATTENING;
    flattening->separator = options->separator;
    for (int cell = 0; has_flag(options, FLAG_MARKS) && cell < 3; cell++) {
        if (marks[cell].length > 1) {
            bad_usage(options, "in a board's string, each of --marks must be one ASCII character");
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
    const int column = width_of(span_between(from, at));
    write_escaped(stderr, span_between(from, at));
    write_clipped(stderr, span_of(at), EACH_SIDE);
    fprintf(stderr, "\n  %*s^\n", column, "");
}

struct pattern *compile_pattern(const char *text, struct flattening flattening,
                                struct literal *literal, struct complaint *error)
{
    struct complaint cause;
    if (!read_literal(text, flattening, literal, &cause)) {
        complain(error, "cannot take the pattern: %s", cause.message);
        return NULL;
    }
    struct pattern *pattern = pattern_new(literal, flattening, &cause);
    if (!pattern) {
        complain(error, "the pattern does not compile: %s", cause.message);
        error->at = cause.at;
    }
    return pattern;
}

void report_bad_pattern(const struct literal *literal, const struct complaint *error)
{
    trouble("%s", error->message);
    if (error->at)
        point_into_pattern(literal->body, error->at);
}

struct pattern *compile_or_report(const struct options *options, const char *text,
                                  struct literal *literal)
{
    struct complaint error;
    struct flattening flattening;
    if (!choose_flattening(options, &flattening))
        return NULL;
    struct pattern *pattern = compile_pattern(text, flattening, literal, &error);
    if (!pattern)
        report_bad_pattern(literal, &error);
    return pattern;
}
