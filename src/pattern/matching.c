#include "pattern/matching.h"

#include "text/clock.h"
#include "text/escape.h"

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
    const struct literal *literal;
    struct flattening flattening;
    struct span body;
    uint32_t options;
    pcre2_code *watched, *traced, *raced;
    unsigned offsets_tried;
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

struct pattern *pattern_new(const struct literal *literal, struct flattening flattening,
                            struct complaint *complaint)
{
    complain(complaint, NULL, "out of memory");
    struct pattern *pattern = calloc(1, sizeof *pattern);
    if (!pattern)
        return NULL;
    pattern->literal = literal;
    pattern->flattening = flattening;
    pattern->body = span_of(literal->body);
    pattern->options =
        literal->options | PCRE2_NEVER_UTF | PCRE2_NEVER_UCP | PCRE2_NEVER_BACKSLASH_C;

    /* With no line end in the string this changes no match, and .{64} becomes one jump. */
    if (!is_one_of(flattening.separator, "\r\n") &&
        !span_has_any((struct span){flattening.marks, 3}, "\r\n"))
        pattern->options |= PCRE2_DOTALL;
    if (span_starts(pattern->body, "(*"))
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
    pcre2_code_free(pattern->raced);
    pcre2_match_data_free(pattern->match);
    pcre2_match_context_free(pattern->context);
    free(pattern);
}

const struct literal *pattern_literal(const struct pattern *pattern)
{
    return pattern->literal;
}

struct flattening pattern_flattening(const struct pattern *pattern)
{
    return pattern->flattening;
}

void print_taken(const struct pattern *pattern)
{
    const uint32_t options = pattern->literal->options;
    if (!pattern->literal->was_wrapped)
        return;
    printf("The pattern is taken to be  ");
    write_escaped(stdout, pattern->body);
    putchar('\n');
    if (options & PCRE2_ANCHORED)
        printf("As it is used there, it must match %s.\n",
               options & PCRE2_ENDANCHORED ? "the whole string" : "at the start of the string");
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
    struct pattern *pattern = context;
    return pattern->offsets_tried++ % 8 == 0 && seconds_now() > pattern->deadline
               ? PCRE2_ERROR_CALLOUT
               : 0;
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

void pattern_renew_budget(struct pattern *pattern)
{
    pattern->spent = 0;
}

enum outcome pattern_race(struct pattern *pattern, const struct subject *subject)
{
    if (!pattern->raced) {
        pattern->raced = compile(pattern, "", 0, &pattern->complaint);
        pcre2_jit_compile(pattern->raced, PCRE2_JIT_COMPLETE);
    }
    const int result = !pattern->raced
                           ? PCRE2_ERROR_NULL
                           : pcre2_jit_match(pattern->raced, (PCRE2_SPTR)subject->text,
                                             (size_t)subject->length, 0, 0, pattern->match, NULL);
    if (result >= PCRE2_ERROR_NOMATCH)
        return result >= 0 ? MATCH : NO_MATCH;
    pattern_renew_budget(pattern); /* JIT is missing, or short of stack */
    int extent[2];
    return pattern_match(pattern, subject, extent);
}

/* ---- Steps ---- */

/* The number of the group that an item like \1 or \g{1} refers to, or 0. */
static size_t group_of(struct span item)
{
    const struct span digits = strip_start(span_after(item, item.length > 0), "g{");
    return span_starts(item, "\\") && digits.length && is_one_of(*digits.text, "123456789")
               ? strtoul(digits.text, NULL, 10)
               : 0;
}

int pattern_reach(struct pattern *pattern, const struct subject *subject, const struct step *step)
{
    const struct span item = strip_end(step->item, "?+ ");
    const struct span count = strip_end(item, "0123456789,}");
    const bool has_count =
        count.length > 1 && span_end(count)[-1] == '{' && span_end(count)[-2] != 'g';
    const long least = has_count ? strtol(span_end(count), NULL, 10) : 1;
    const char *text = subject->text + step->position;
    long length = 0;
    if (step->held.length) {
        while (length / (long)step->held.length < least &&
               text[length] == step->held.text[(size_t)length % step->held.length])
            length++;
    } else if (least > 1 && !is_one_of(*item.text, "()") && !group_of(item)) {
        /* The repeated atom by itself, as often as it will match there. */
        struct pattern atom = *pattern;
        atom.body = (struct span){item.text, count.length - 1};
        pcre2_code *code = compile(&atom, "", PCRE2_ANCHORED, &atom.complaint);
        pcre2_match_data *match = pcre2_match_data_create(1, NULL);
        while (code && match && length < least && text[length] &&
               pcre2_match(code, (PCRE2_SPTR)text + length, 1, 0, 0, match, NULL) >= 0)
            length++;
        pcre2_match_data_free(match);
        pcre2_code_free(code);
    }
    return step->position + (int)length;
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
    struct step step = {(int)block->start_match,
                        (int)block->current_position,
                        item,
                        block->callout_flags & PCRE2_CALLOUT_BACKTRACK,
                        {NULL, 0}};
    const size_t group = group_of(item);
    const size_t *ends = block->offset_vector + (group < block->capture_top ? 2 * group : 0);
    if (group && group < block->capture_top && ends[0] != PCRE2_UNSET)
        step.held = (struct span){(const char *)block->subject + ends[0], ends[1] - ends[0]};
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
