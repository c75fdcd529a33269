#include "teach/pattern.h"

#include "text/clock.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef BUDGET_SECONDS /* fuzzing sets a smaller one */
#define BUDGET_SECONDS 4.0
#endif

enum { HEAP_KIB = 16 << 10 };

/* A trace is limited in steps, since it may be waiting for someone to read them. */
static const int TRACE_STEPS = (int)(BUDGET_SECONDS * 5e6);

/* PCRE2's own limit starts again at each offset, so a callout there watches the total. */
static const char WATCH[] = "(?C)";

struct pattern {
    struct span body;
    uint32_t options;
    pcre2_code *watched, *traced;
    pcre2_match_data *match;
    pcre2_match_context *context;
    double spent, deadline;
    int steps_traced;
    struct complaint complaint;
};

static void complain(struct complaint *complaint, const char *at, const char *message)
{
    snprintf(complaint->message, sizeof complaint->message, "%s", message);
    complaint->at = at;
}

static void complain_as_pcre2(struct complaint *complaint, const char *at, int error)
{
    pcre2_get_error_message(error, (PCRE2_UCHAR *)complaint->message, sizeof complaint->message);
    complaint->at = at;
}

/* Takes the body and the flags of a JavaScript literal, or else the whole text as the body. */
static void unwrap(struct pattern *pattern, const char *text)
{
    const char *last = strrchr(text, '/');
    pattern->body = span_of(text);
    pattern->options = PCRE2_NEVER_UTF | PCRE2_NEVER_UCP | PCRE2_NEVER_BACKSLASH_C;
    if (*text != '/' || last == text || !span_is_all(span_of(last + 1), "dgimsuvxy"))
        return;
    pattern->body = span_between(text + 1, last);
    pattern->options |=
        (strchr(last, 'i') ? PCRE2_CASELESS : 0) | (strchr(last, 'm') ? PCRE2_MULTILINE : 0) |
        (strchr(last, 's') ? PCRE2_DOTALL : 0) | (strchr(last, 'x') ? PCRE2_EXTENDED : 0) |
        (strchr(last, 'y') ? PCRE2_ANCHORED : 0);
}

static pcre2_code *compile(const struct pattern *pattern, const char *prefix, uint32_t options,
                           struct complaint *complaint)
{
    char text[sizeof WATCH + PATTERN_LIMIT];
    snprintf(text, sizeof text, "%s%.*s", prefix, (int)pattern->body.length, pattern->body.text);
    int error = 0;
    size_t offset = 0;
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)text, PCRE2_ZERO_TERMINATED,
                                     pattern->options | options, &error, &offset, NULL);
    offset = offset > strlen(prefix) ? offset - strlen(prefix) : 0;
    if (!code)
        complain_as_pcre2(complaint, pattern->body.text + offset, error);
    return code;
}

struct pattern *pattern_new(const char *text, struct complaint *complaint)
{
    complain(complaint, NULL, "out of memory");
    struct pattern *pattern = calloc(1, sizeof *pattern);
    if (!pattern)
        return NULL;
    unwrap(pattern, text);
    if (pattern->body.length > PATTERN_LIMIT)
        complain(complaint, NULL, "it is longer than the limit of 16 KiB");
    else if (span_starts(pattern->body, "(*"))
        complain(complaint, pattern->body.text, "it may not start with a (*...) setting");
    else
        pattern->watched = compile(pattern, WATCH, 0, complaint);

    pattern->match = pcre2_match_data_create(1, NULL);
    pattern->context = pcre2_match_context_create(NULL);
    if (pattern->watched && pattern->match && pattern->context)
        return pattern;
    pattern_free(pattern);
    return NULL;
}

void pattern_free(struct pattern *pattern)
{
    if (!pattern)
        return;
    pcre2_code_free(pattern->watched);
    pcre2_code_free(pattern->traced);
    pcre2_match_data_free(pattern->match);
    pcre2_match_context_free(pattern->context);
    free(pattern);
}

struct span pattern_body(const struct pattern *pattern)
{
    return pattern->body;
}

const struct complaint *pattern_complaint(const struct pattern *pattern)
{
    return &pattern->complaint;
}

static enum outcome run(struct pattern *pattern, const pcre2_code *code,
                        const struct subject *subject)
{
    /* One step can scan the whole string, so a longer string is allowed fewer of them. */
    pcre2_set_match_limit(pattern->context, 200000000U / (100U + (uint32_t)subject->length));
    pcre2_set_heap_limit(pattern->context, HEAP_KIB);
    int result = pcre2_match(code, (PCRE2_SPTR)subject->text, (size_t)subject->length, 0, 0,
                             pattern->match, pattern->context);
    if (result >= 0 || result == PCRE2_ERROR_NOMATCH)
        return result >= 0 ? MATCH : NO_MATCH;
    if (result != PCRE2_ERROR_CALLOUT && result != PCRE2_ERROR_MATCHLIMIT &&
        result != PCRE2_ERROR_DEPTHLIMIT && result != PCRE2_ERROR_HEAPLIMIT) {
        complain_as_pcre2(&pattern->complaint, NULL, result);
        return BROKE_DOWN;
    }
    complain(&pattern->complaint, NULL,
             "it ran away, and was stopped at the limit of its matching budget; look for repeats "
             "within repeats");
    return RAN_AWAY;
}

static int watch(pcre2_callout_block *block, void *context)
{
    (void)block;
    const struct pattern *pattern = context;
    return seconds_now() > pattern->deadline ? PCRE2_ERROR_CALLOUT : 0;
}

enum outcome pattern_match(struct pattern *pattern, const struct subject *subject, int extent[2])
{
    const double start = seconds_now();
    pattern->deadline = start + BUDGET_SECONDS - pattern->spent;
    pcre2_set_callout(pattern->context, watch, pattern);
    const enum outcome outcome = run(pattern, pattern->watched, subject);
    pattern->spent += seconds_now() - start;

    if (outcome == MATCH) {
        const size_t *ends = pcre2_get_ovector_pointer(pattern->match);
        const bool reversed = ends[0] > ends[1]; /* as \K can leave them */
        extent[0] = (int)ends[reversed];
        extent[1] = (int)ends[!reversed];
    }
    return outcome;
}

struct tracer {
    struct span body;
    bool (*on_step)(void *context, const struct step *step);
    void *context;
    int *steps;
};

static int report(pcre2_callout_block *block, void *context)
{
    struct tracer *tracer = context;
    if (++*tracer->steps > TRACE_STEPS)
        return PCRE2_ERROR_CALLOUT;
    struct span item = span_after(tracer->body, block->pattern_position);
    if (item.length > block->next_item_length)
        item.length = block->next_item_length;
    const struct step step = {(int)block->start_match, (int)block->current_position, item,
                              block->callout_flags & PCRE2_CALLOUT_BACKTRACK};
    return !tracer->on_step(tracer->context, &step);
}

enum outcome pattern_trace(struct pattern *pattern, const struct subject *subject,
                           bool (*on_step)(void *context, const struct step *step), void *context)
{
    const uint32_t every_step = PCRE2_AUTO_CALLOUT | PCRE2_NO_START_OPTIMIZE |
                                PCRE2_NO_AUTO_POSSESS | PCRE2_NO_DOTSTAR_ANCHOR;
    if (!pattern->traced)
        pattern->traced = compile(pattern, "", every_step, &pattern->complaint);
    if (!pattern->traced) {
        complain(&pattern->complaint, NULL, "it is too large for PCRE2 to trace");
        return BROKE_DOWN;
    }
    struct tracer tracer = {pattern->body, on_step, context, &pattern->steps_traced};
    pcre2_set_callout(pattern->context, report, &tracer);
    return run(pattern, pattern->traced, subject);
}
