/* Text that came from outside stays text, on a terminal and in a shell's command. */
#ifndef ESCAPE_H
#define ESCAPE_H

#include "tool/base/span.h"

#include <stdio.h>

/* Whether a character from take_character may be shown as itself. */
bool is_printable(uint32_t code);

/* Takes a character and writes it safely for a terminal, as itself or like \x1B or \u202E. */
enum { ESCAPED_SIZE = 8 };
void take_escaped(struct span *span, char escaped[ESCAPED_SIZE]);

/* The start of a span, escaped and in quotes, for use in a message. */
struct quoted {
    char text[200];
};
struct quoted quote(struct span span);

/* The first 500 bytes or so, escaped, with no quotes. */
struct phrase escape(struct span span);

/* Writes text that came from outside, escaped. */
void write_escaped(FILE *stream, struct span text);

/* The same in at most `width` columns, with an ellipsis if cut. Returns how many it took. */
int write_clipped(FILE *stream, struct span text, int width);

/* How many columns those two would take. */
int width_of(struct span text);
int clipped_width_of(struct span text, int width);

/* Writes text on one line, quoted for a shell if it needs to be. */
void write_shell_word(FILE *stream, const char *text);

/* Writes " FLAG VALUE" to standard output, with the value as such a word. */
void print_shell_flag(const char *flag, const char *value);

#endif
