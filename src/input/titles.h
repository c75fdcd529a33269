/* The lines that were skipped before a file's first board: to quote them, and know them again. */
#ifndef TITLES_H
#define TITLES_H

#include "text/escape.h"

enum { TITLES_QUOTED = 3, TITLES_KNOWN = 64 };

/* Starts as all zeros. */
struct titles {
    unsigned long long count;
    struct quoted first[TITLES_QUOTED];
    uint64_t hashes[TITLES_KNOWN]; /* of the latest, which end with the header */
};

void add_title(struct titles *titles, struct span text);
bool is_known_title(const struct titles *titles, struct span text);

/* "skipped 'Endgames', 'TL,TM,TR' and 2 more lines" */
void describe_titles(const struct titles *titles, char *text, size_t size);

#endif
