#include "engines/literal.h"

#include <pthread.h>

enum { NEW, READY };

static int match(struct ttt_literal *literal, struct ttt_subject *subject)
{
    static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
    int error = 0;
    if (literal->state != READY) {
        pthread_mutex_lock(&lock);
        error = literal->state == READY ? 0 : ttt_compile(&literal->regex, literal->text, 0);
        literal->state = error ? NEW : READY;
        pthread_mutex_unlock(&lock);
    }
    return error ? error : ttt_match(&literal->regex, subject, 0);
}

bool ttt_test(struct ttt_literal *literal, struct ttt_subject *subject)
{
    const int found = match(literal, subject);
    if (found < 0)
        subject->error = found;
    return found != 0;
}
