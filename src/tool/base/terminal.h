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

/* A line on stderr that is rewritten while long work goes on. The count is for an unknown total. */
void show_progress(unsigned long long done, unsigned long long total);
void show_progress_count(unsigned long long done, const char *things);
void hide_progress(void);

/* Puts "3 of 20: " before that line from now on. */
void set_progress_stage(int stage, int stages);

/* For a child process, whose stderr is no longer the terminal. */
void turn_off_progress(void);

#endif
