/* Passes what a library prints on to stderr, escaped. It may print for millions of boards, so only
 * the first lines are shown. */
#ifndef RELAY_H
#define RELAY_H

#include "tool/base/span.h"

/* Starts as all zeros. */
struct relay {
    unsigned long long lines;
    size_t length;
    char line[8192]; /* a longer line is cut into several */
};

void relay_add(struct relay *relay, struct span text);
void relay_end(struct relay *relay);

#endif
