#include "tool/input/titles.h"

/* FNV-1a */
static uint64_t hash(struct span tokens)
{
    uint64_t sum = 0xCBF29CE484222325;
    for (size_t i = 0; i < tokens.length; i++)
        sum = (sum ^ (unsigned char)tokens.text[i]) * 0x100000001B3;
    return sum;
}

void titles_add(struct titles *titles, struct span tokens)
{
    titles->hashes[titles->count % TITLES_KNOWN] = hash(trim(tokens));
    titles->count++;
}

bool titles_include(const struct titles *titles, struct span tokens)
{
    if (!titles->count)
        return false;
    const uint64_t wanted = hash(trim(tokens));
    for (size_t i = 0; i < titles->count && i < TITLES_KNOWN; i++) {
        if (titles->hashes[i] == wanted)
            return true;
    }
    return false;
}
