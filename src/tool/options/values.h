/* Reads the values that flags take. */
#ifndef VALUES_H
#define VALUES_H

#include "tool/options/options.h"

/* Stores a flag's value and returns NULL, or returns words for what it should have been. */
const char *set_value(struct options *options, enum flag flag, const char *text);

/* "regex, tuned, ..." */
const char *engine_names(void);

#endif
