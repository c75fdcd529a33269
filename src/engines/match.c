/* Compiling patterns, and giving PCRE2 its working memory without a call to malloc. */
#include "engines/match.h"

#include <stdlib.h>
#include <string.h>

int ttt_compile(struct ttt_regex *regex, const char *pattern, uint32_t options)
{
    int error = 0;
    size_t offset = 0;
    /* With DOTALL a dot need not check for a newline, which is faster. A board has none. */
    regex->code = pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED, options | PCRE2_DOTALL,
                                &error, &offset, NULL);
    if (!regex->code)
        return error == PCRE2_ERROR_HEAP_FAILED ? TTT_ERROR_MEMORY : TTT_ERROR_PCRE2;

    /* JIT may be missing from PCRE2 or refused by the system. The interpreter then does the job. */
    size_t jit_size = 0;
    pcre2_jit_compile(regex->code, PCRE2_JIT_COMPLETE);
    pcre2_pattern_info(regex->code, PCRE2_INFO_JITSIZE, &jit_size);
    regex->jit = jit_size > 0;
    return 0;
}

/* Match data takes under 200 bytes. Only the interpreter asks for more than the arena holds. */
static void *arena_allocate(size_t size, void *context)
{
    struct ttt_subject *subject = context;
    if (size > sizeof subject->arena - subject->arena_used)
        return malloc(size);
    void *block = subject->arena + subject->arena_used;
    subject->arena_used += (size + alignof(max_align_t) - 1) & ~(alignof(max_align_t) - 1);
    return block;
}

static void arena_free(void *block, void *context)
{
    const struct ttt_subject *subject = context;
    const uintptr_t start = (uintptr_t)subject->arena;
    if ((uintptr_t)block < start || (uintptr_t)block >= start + sizeof subject->arena)
        free(block);
}

void ttt_subject_open(struct ttt_subject *subject, size_t length)
{
    subject->length = length;
    memset(subject->flat + subject->length, 0, TTT_PADDING);

    /* Both allocations fit the arena, so neither can fail. */
    subject->arena_used = 0;
    pcre2_general_context *context =
        pcre2_general_context_create(arena_allocate, arena_free, subject);
    subject->match = pcre2_match_data_create(1, context);
}

void ttt_subject_close(struct ttt_subject *subject)
{
    pcre2_match_data_free(subject->match);
}
