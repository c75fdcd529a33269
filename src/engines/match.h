/* The care that PCRE2 needs, kept apart so that the engines show only their ideas. */
#ifndef TTT_MATCH_H
#define TTT_MATCH_H

#include "board/board.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>
#include <stdalign.h>

/* A compiled pattern. Threads can share it. */
struct ttt_regex {
    pcre2_code *code;
    bool jit;
};

/* Compiles with JIT where the system allows it. Returns 0 or an error. */
int ttt_compile(struct ttt_regex *regex, const char *pattern, uint32_t options);

enum { TTT_PADDING = 64 };

/* What one call needs in order to match. It lives on that call's stack. */
struct ttt_subject {
    /* JIT code reads whole vectors, so the string is aligned and has zeros after its end. */
    alignas(32) char flat[TTT_FLAT_SIZE + TTT_PADDING];
    alignas(max_align_t) char arena[512]; /* where `match` is allocated */
    size_t length, arena_used;
    pcre2_match_data *match;
};

void ttt_subject_open(struct ttt_subject *subject, size_t length);
void ttt_subject_close(struct ttt_subject *subject);

/* 1 if a match starts at `from` or later, 0 if none does, or an error. */
static inline int ttt_match(const struct ttt_regex *regex, struct ttt_subject *subject, size_t from)
{
    int code = (regex->jit ? pcre2_jit_match : pcre2_match)(
        regex->code, (PCRE2_SPTR)subject->flat, subject->length, from, 0, subject->match, NULL);
    if (code == PCRE2_ERROR_NOMATCH)
        return 0;
    if (code < 0)
        return code == PCRE2_ERROR_NOMEMORY ? TTT_ERROR_MEMORY : TTT_ERROR_PCRE2;
    return 1;
}

#endif
