#include "tool/pattern/matching.h"

#include "tool/base/clock.h"
#include "tool/pattern/parts.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef BUDGET_SECONDS /* some tests set a smaller one */
#define BUDGET_SECONDS 4.0
#endif

enum { HEAP_KIB = 16 << 10 };

/* A trace is limited in steps, since it may be waiting for someone to read them. */
static const int TRACE_STEPS = (int)(BUDGET_SECONDS * 5e6);

/*
 * PCRE2's own limit starts again at each offset. This goes in front of the pattern, and makes
 * PCRE2 call `watch` at each offset, so that the total time can be limited too.
 */
static const char WATCH[] = "(?C)";

struct pattern {
    const struct literal *literal;
    struct flattening flattening;
    struct span body;
    uint32_t options;
    pcre2_code *watched, *traced, *raced; /* for pattern_match, pattern_trace and pattern_race */
    unsigned offsets_tried;
    pcre2_match_data *match;
    pcre2_match_context *context;
    struct budget {
        double spent, deadline; /* by the ordinary clock, which is quick to read */
        double cpu_deadline;
    } own_budget, *budget;
    int steps_traced;
    struct complaint complaint;
};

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
    complain(complaint, "out of memory");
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
    if (span_starts(pattern->body, "(*")) {
        complain(complaint, "it may not start with a (*...) setting");
        complaint->at = pattern->body.text;
    } else {
        pattern->watched = compile(pattern, WATCH, 0, complaint);
    }

    pattern->budget = &pattern->own_budget;
    pattern_renew_budget(pattern);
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

struct span pattern_body(const struct pattern *pattern)
{
    return pattern->body;
}

const struct complaint *pattern_complaint(const struct pattern *pattern)
{
    return &pattern->complaint;
}

static enum outcome match_within_limits(struct pattern *pattern, const pcre2_code *code,
                                        const struct subject *subject)
{
    /* One step can scan the whole string and run the whole pattern, so long ones get fewer. */
    size_t size = 0;
    pcre2_pattern_info(code, PCRE2_INFO_SIZE, &size);
    pcre2_set_match_limit(pattern->context,
                          200000000U / (uint32_t)(size + (size_t)subject->length));
    pcre2_set_heap_limit(pattern->context, HEAP_KIB);
    int result = pcre2_match(code, (PCRE2_SPTR)subject->text, (size_t)subject->length, 0, 0,
                             pattern->match, pattern->context);
    if (result >= 0)
        return MATCH;
    if (result == PCRE2_ERROR_NOMATCH)
        return NO_MATCH;

    const bool ran_away = result == PCRE2_ERROR_CALLOUT || result == PCRE2_ERROR_MATCHLIMIT ||
                          result == PCRE2_ERROR_DEPTHLIMIT || result == PCRE2_ERROR_HEAPLIMIT;
    if (ran_away)
        complain(&pattern->complaint,
                 "it ran away, and was stopped at the limit of its matching budget; look for "
                 "repeats within repeats");
    else
        complain_as_pcre2(&pattern->complaint, NULL, result);
    return STOPPED;
}

/* What a function that PCRE2 calls back may answer. */
enum { GO_ON = 0, FAIL_HERE = 1, STOP_MATCHING = PCRE2_ERROR_CALLOUT };

/* The budget is CPU time. That clock is slow to read, so the ordinary one must run out first. */
static int watch(pcre2_callout_block *block, void *context)
{
    (void)block;
    struct pattern *pattern = context;
    const bool reads_clock = pattern->offsets_tried++ % 8 == 0; /* reading it takes time too */
    const struct budget *budget = pattern->budget;
    if (reads_clock && seconds_now() > budget->deadline && cpu_seconds() > budget->cpu_deadline)
        return STOP_MATCHING;
    return GO_ON;
}

enum outcome pattern_match(struct pattern *pattern, const struct subject *subject)
{
    const double start = seconds_now();
    pattern->budget->deadline = start + BUDGET_SECONDS - pattern->budget->spent;
    pcre2_set_callout(pattern->context, watch, pattern);
    const enum outcome outcome = match_within_limits(pattern, pattern->watched, subject);
    pattern->budget->spent += seconds_now() - start;
    return outcome;
}

enum outcome match_board(struct pattern *pattern, ttt_shape shape, const int *cells)
{
    struct subject subject;
    make_subject(&subject, shape, pattern->flattening, cells);
    return pattern_match(pattern, &subject);
}

struct extent pattern_extent(const struct pattern *pattern)
{
    const size_t *ends = pcre2_get_ovector_pointer(pattern->match);
    if (ends[0] > ends[1]) /* \K can put a match's start after its end */
        return (struct extent){(int)ends[1], (int)ends[0]};
    return (struct extent){(int)ends[0], (int)ends[1]};
}

void pattern_renew_budget(struct pattern *pattern)
{
    *pattern->budget = (struct budget){.cpu_deadline = cpu_seconds() + BUDGET_SECONDS};
}

void pattern_share_budget(struct pattern *pattern, struct pattern *owner)
{
    pattern->budget = owner->budget;
}

enum outcome pattern_race(struct pattern *pattern, const struct subject *subject)
{
    if (!pattern->raced) {
        pattern->raced = compile(pattern, "", 0, &pattern->complaint);
        pcre2_jit_compile(pattern->raced, PCRE2_JIT_COMPLETE);
    }
    if (pattern->raced) {
        const int result = pcre2_jit_match(pattern->raced, (PCRE2_SPTR)subject->text,
                                           (size_t)subject->length, 0, 0, pattern->match, NULL);
        if (result >= 0)
            return MATCH;
        if (result == PCRE2_ERROR_NOMATCH)
            return NO_MATCH;
    }

    /* JIT is missing, or short of stack, so the interpreter does the job. */
    pcre2_set_callout(pattern->context, NULL, NULL);
    return match_within_limits(pattern, pattern->raced ? pattern->raced : pattern->watched,
                               subject);
}

/* ---- Steps ---- */

/* PCRE2's item "[12]{3,4}" is the atom "[12]" at least 3 times. With no count it is once. */
struct repeat {
    struct span atom;
    long least;
};

static struct repeat read_repeat(struct span item)
{
    for (struct span rest = item; rest.length;) {
        const struct part part = take_part(&rest);
        if (part.kind == REPEAT_COUNT)
            return (struct repeat){span_between(item.text, part.text.text), part.number};
    }
    return (struct repeat){item, 1};
}

/* The number of the group that an item like \1 or \g{1} refers to, or 0. */
static size_t group_of(struct span item)
{
    if (!item.length)
        return 0;
    const struct part first = take_part(&item);
    return first.kind == BACK_REFERENCE ? (size_t)first.number : 0;
}

/* How many characters of `text` agree with `held`, when that is written `times` over. */
static int count_agreeing(const char *text, struct span held, long times)
{
    int length = 0;
    while (length / (long)held.length < times &&
           text[length] == held.text[(size_t)length % held.length])
        length++;
    return length;
}

/*
 * How many characters of `text` the atom matches, one at a time, up to its count. That is 0 for an
 * atom that does not compile alone, such as the end of a group.
 */
static int count_matching(const struct pattern *pattern, const char *text, struct repeat repeat)
{
    struct pattern alone = *pattern;
    alone.body = repeat.atom;
    pcre2_code *code = compile(&alone, "", PCRE2_ANCHORED, &alone.complaint);
    pcre2_match_data *match = pcre2_match_data_create(1, NULL);
    int length = 0;
    while (code && match && length < repeat.least && text[length] &&
           pcre2_match(code, (PCRE2_SPTR)text + length, 1, 0, 0, match, NULL) >= 0)
        length++;
    pcre2_match_data_free(match);
    pcre2_code_free(code);
    return length;
}

int pattern_reach(struct pattern *pattern, const struct subject *subject,
                  const struct match_step *step)
{
    const struct repeat repeat = read_repeat(step->item);
    const char *text = subject->text + step->position;
    if (step->held.length)
        return step->position + count_agreeing(text, step->held, repeat.least);
    if (repeat.least > 1)
        return step->position + count_matching(pattern, text, repeat);
    return step->position;
}

struct tracer {
    struct span body;
    bool (*on_step)(void *context, const struct match_step *step);
    void *context;
    int *steps;
};

/* The text that a group has captured so far, or a span with no text if it has captured none. */
static struct span text_of_group(const pcre2_callout_block *block, size_t group)
{
    if (group == 0 || group >= block->capture_top || block->offset_vector[2 * group] == PCRE2_UNSET)
        return (struct span){NULL, 0};
    const size_t *ends = &block->offset_vector[2 * group];
    return (struct span){(const char *)block->subject + ends[0], ends[1] - ends[0]};
}

static int report_step(pcre2_callout_block *block, void *context)
{
    struct tracer *tracer = context;
    if (++*tracer->steps > TRACE_STEPS)
        return STOP_MATCHING;
    struct span item = span_after(tracer->body, block->pattern_position);
    if (item.length > block->next_item_length)
        item.length = block->next_item_length;
    const struct match_step step = {.start = (int)block->start_match,
                                    .position = (int)block->current_position,
                                    .item = item,
                                    .backtracked = block->callout_flags & PCRE2_CALLOUT_BACKTRACK,
                                    .held = text_of_group(block, group_of(item))};
    return tracer->on_step(tracer->context, &step) ? GO_ON : FAIL_HERE;
}

enum outcome pattern_trace(struct pattern *pattern, const struct subject *subject,
                           bool (*on_step)(void *context, const struct match_step *step),
                           void *context)
{
    const uint32_t every_step = PCRE2_AUTO_CALLOUT | PCRE2_NO_START_OPTIMIZE |
                                PCRE2_NO_AUTO_POSSESS | PCRE2_NO_DOTSTAR_ANCHOR;
    if (!pattern->traced)
        pattern->traced = compile(pattern, "", every_step, &pattern->complaint);
    if (!pattern->traced) {
        complain(&pattern->complaint, "it is too large for PCRE2 to trace");
        return STOPPED;
    }
    struct tracer tracer = {pattern->body, on_step, context, &pattern->steps_traced};
    pcre2_set_callout(pattern->context, report_step, &tracer);
    return match_within_limits(pattern, pattern->traced, subject);
}
