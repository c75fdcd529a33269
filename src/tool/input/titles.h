/* The lines that were skipped before the first board. Files that were joined repeat them. */
#ifndef TITLES_H
#define TITLES_H

#include "tool/base/span.h"

enum { TITLES_KNOWN = 16 };

/* Starts as all zeros. */
struct titles {
    unsigned long long count;
    uint64_t hashes[TITLES_KNOWN]; /* of the latest ones */
};

void titles_add(struct titles *titles, struct span tokens);
bool titles_include(const struct titles *titles, struct span tokens);

#endif
