/* Stretches of UTF-8 that may hold anything: NULs, control codes, bytes of other encodings. */
#ifndef SPAN_H
#define SPAN_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct span {
    const char *text;
    size_t length;
};

static inline struct span span_of(const char *string)
{
    return (struct span){string, strlen(string)};
}

static inline struct span span_between(const char *start, const char *end)
{
    return (struct span){start, (size_t)(end - start)};
}

static inline const char *span_end(struct span span)
{
    return span.text + span.length;
}

static inline struct span span_after(struct span span, size_t skipped)
{
    return (struct span){span.text + skipped, span.length - skipped};
}

static inline bool span_has(struct span span, char c)
{
    return memchr(span.text, c, span.length) != NULL;
}

static inline bool is_one_of(char c, const char *set)
{
    while (*set && *set != c)
        set++;
    return *set != '\0';
}

bool span_equals(struct span a, struct span b);
bool span_contains(struct span span, const char *text);
bool span_has_any(struct span span, const char *set);
bool span_is_all(struct span span, const char *set);

/* Whether the span is one of the items of a list like "tl ul nw", separated by spaces. */
bool span_is_listed(struct span span, const char *list);

/* Whether a file's name ends, in either case, in an item of a list like ".js .mjs". */
bool has_ending(const char *name, const char *list);

/* The span from where `text` first stands in it, or its empty end. */
struct span span_from(struct span span, const char *text);

static inline bool span_starts(struct span span, const char *prefix)
{
    size_t i = 0;
    while (prefix[i] && i < span.length && span.text[i] == prefix[i])
        i++;
    return !prefix[i];
}

/* Without leading characters of `set`, without trailing ones, and without spaces and tabs. */
static inline struct span strip_start(struct span span, const char *set)
{
    while (span.length && is_one_of(span.text[0], set))
        span = span_after(span, 1);
    return span;
}

static inline struct span strip_end(struct span span, const char *set)
{
    while (span.length && is_one_of(span.text[span.length - 1], set))
        span.length--;
    return span;
}

static inline struct span trim(struct span span)
{
    return strip_end(strip_start(span, " \t"), " \t");
}

/* Cuts "a, b, " at its commas into "a", "b" and " ". False unless there are just `count` parts. */
bool split_list(const char *text, struct span *parts, int count);

/* False if the text is not between a pair of single or double quotes. */
bool remove_quotes(struct span *text);

/* False unless the whole word is a decimal number, such as -1, 1.0 or 1e3. */
bool read_number(struct span word, double *value);

/* What follows the last line end. */
struct span last_line(struct span text);

/* Stands for a byte that is not UTF-8, in a code point's place. */
enum { NOT_UTF8 = 0x110000 };

/* Removes the first character of a span that is not empty, and returns its code point. */
uint32_t take_character(struct span *span);
size_t count_characters(struct span span);

/* Like take_character, but it also reads the escapes of JSON, such as \n or \u274c. */
uint32_t take_json_character(struct span *span);

/* Writes a character in UTF-8, and returns the place after it. */
char *put_character(char *end, uint32_t code);

/* Some words that a function can return. */
struct phrase {
    char text[640];
};
__attribute__((format(printf, 1, 2))) struct phrase phrase(const char *format, ...);

/* 19683 as "19,683". */
struct phrase number(unsigned long long value);

/* The ending for a noun after this count: "" for 1, and otherwise "s". */
static inline const char *plural(unsigned long long count)
{
    return count == 1 ? "" : "s";
}

#endif
