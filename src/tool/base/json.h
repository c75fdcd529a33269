/*
 * Writes JSON to standard output, one object a line. This prints {"k":3,"names":["a"]}:
 *
 *     json_object(NULL);
 *     json_integer("k", 3);
 *     json_list("names");
 *     json_string(NULL, "a");
 *     json_end();
 *     json_end();
 *
 * The key is NULL for a value that has none: a whole line, or an item of a list.
 */
#ifndef JSON_H
#define JSON_H

#include "tool/base/span.h"

void json_object(const char *key);
void json_list(const char *key);

/* Closes the object or list that was opened last. */
void json_end(void);

/* Any bytes are safe. */
void json_span(const char *key, struct span text);
void json_string(const char *key, const char *text);

void json_integer(const char *key, int value);
void json_count(const char *key, unsigned long long value);
void json_decimal(const char *key, double value, int places);
void json_bool(const char *key, bool value);
void json_null(const char *key);

/* For a key that came from outside. Give its value next, with NULL for the key. */
void json_key(struct span key);

#endif
