/* Stage 1: bytes become UTF-8. A byte-order mark selects UTF-16; all else passes as it is. */
#ifndef BYTES_H
#define BYTES_H

#include "text/span.h"

/* Starts as all zeros. */
struct decoder {
    enum { UNDECIDED, UTF8, UTF16_LITTLE, UTF16_BIG } encoding;
    bool has_byte; /* half of a UTF-16 unit, or of what may be a byte-order mark */
    unsigned char byte;
    uint32_t surrogate; /* the first half of a pair, or 0 */
    char text[4096];
};

/* Takes some of `bytes` and returns their text, which lasts until the next call. */
struct span decode(struct decoder *decoder, struct span *bytes);

/* The text for what is left over at the end of the input. */
struct span decode_end(const struct decoder *decoder);

#endif
