/*
 * One thread claims the literal and compiles it. No other waits for that: in a child that was
 * forked meanwhile, the wait would never end. Each uses a copy of its own for the one call, and
 * without JIT, whose allocator has a lock that could be left held in the same way.
 */
#include "engines/literal.h"

#include <stdatomic.h>

enum { NEW, CLAIMED, READY };

static int match_first_time(struct ttt_literal *literal, struct ttt_subject *subject)
{
    int state = NEW;
    if (atomic_compare_exchange_strong(&literal->state, &state, CLAIMED)) {
        const int error = ttt_compile(&literal->regex, literal->text, 0);
        literal->state = error ? NEW : READY;
        return error ? error : ttt_match(&literal->regex, subject, 0);
    }
    struct ttt_regex own;
    const int error = ttt_compile_without_jit(&own, literal->text, 0);
    const int found = error ? error : ttt_match(&own, subject, 0);
    pcre2_code_free(own.code);
    return found;
}

bool ttt_test(struct ttt_literal *literal, struct ttt_subject *subject)
{
    const int found = literal->state == READY ? ttt_match(&literal->regex, subject, 0)
                                              : match_first_time(literal, subject);
    if (found < 0)
        subject->error = found;
    return found != 0;
}
