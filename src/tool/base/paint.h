/* Writing to standard output for a person, in 80 columns. Colour only ever repeats the text. */
#ifndef PAINT_H
#define PAINT_H

#include "tool/base/escape.h"

#include <stdio.h>
#include <ttt/ttt.h>

enum { SCREEN_WIDTH = 80 };

enum ink { PLAIN, X_INK, O_INK, BOLD, FAINT, ALARM };

/* The ink of a cell, or of a verdict. */
static inline enum ink ink_of(int player)
{
    return player == TTT_X ? X_INK : player == TTT_O ? O_INK : PLAIN;
}

/* Whether a file descriptor is a terminal, and not a dumb one. */
bool takes_escape_codes(int file);

/* Turns colour on, if standard output takes it and NO_COLOR is not set. */
void choose_colour(void);

__attribute__((format(printf, 2, 3))) void paint(enum ink ink, const char *format, ...);

/* These write a paragraph, folded between words. */
void write_paragraph(enum ink ink, int indent, const char *text);
__attribute__((format(printf, 1, 2))) void say(const char *format, ...);

/* 19683 as "19,683". */
struct number {
    char text[32];
};
struct number number(unsigned long long value);

#endif
