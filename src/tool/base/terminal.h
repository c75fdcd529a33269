/* Writing for a person, in 80 columns. Colour only ever repeats the text. */
#ifndef TERMINAL_H
#define TERMINAL_H

#include "tool/base/escape.h"

#include <stdio.h>

enum { SCREEN_WIDTH = 80 };

enum ink { PLAIN, YELLOW, CYAN, BOLD, FAINT, ALARM };

/* Turns on colour and the progress line, where they would go to a terminal that can show them. */
void set_up_terminal(void);

/* Like printf. */
__attribute__((format(printf, 2, 3))) void paint(enum ink ink, const char *format, ...);

/* These write a paragraph, folded between words. */
void write_paragraph(enum ink ink, int indent, const char *text);
__attribute__((format(printf, 1, 2))) void say(const char *format, ...);

/* A few words that a function can return. */
struct phrase {
    char text[320];
};
__attribute__((format(printf, 1, 2))) struct phrase phrase(const char *format, ...);

/* 19683 as "19,683". */
struct phrase number(unsigned long long value);

/* A line on stderr that is rewritten while long work goes on. `total` is 0 if it is not known. */
void show_progress(unsigned long long done, unsigned long long total);
void hide_progress(void);

/* For a child process, whose stderr is no longer the terminal. */
void turn_off_progress(void);

#endif
