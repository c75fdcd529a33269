#include "input/titles.h"

#include <stdio.h>

/* FNV-1a */
static uint64_t hash(struct span text)
{
    uint64_t sum = 0xCBF29CE484222325;
    for (size_t i = 0; i < text.length; i++)
        sum = (sum ^ (unsigned char)text.text[i]) * 0x100000001B3;
    return sum;
}

void add_title(struct titles *titles, struct span text)
{
    if (titles->count < TITLES_QUOTED)
        titles->first[titles->count] = quote(trim(text));
    titles->hashes[titles->count++ % TITLES_KNOWN] = hash(trim(text));
}

bool is_known_title(const struct titles *titles, struct span text)
{
    uint64_t wanted = titles->count ? hash(trim(text)) : 0;
    for (size_t i = 0; i < titles->count && i < TITLES_KNOWN; i++) {
        if (titles->hashes[i] == wanted)
            return true;
    }
    return false;
}

void describe_titles(const struct titles *titles, char *text, size_t size)
{
    size_t length = 0;
    for (size_t i = 0; i < titles->count && i < TITLES_QUOTED; i++) {
        length += (size_t)snprintf(text + length, size - length, "%s%s", i ? ", " : "skipped ",
                                   titles->first[i].text);
    }
    if (titles->count > TITLES_QUOTED) {
        unsigned long long more = titles->count - TITLES_QUOTED;
        snprintf(text + length, size - length, " and %llu more line%s", more, plural(more));
    }
}
