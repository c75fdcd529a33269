/* What the report on a pattern and the report on a checker both print. */
#ifndef REPORT_H
#define REPORT_H

#include "game/example.h"
#include "game/task.h"

/* "all 19,683 boards", or "a sample of 18,128 boards" and what the sample holds. */
struct boards_tried {
    char text[200];
};
struct boards_tried describe_boards_tried(const struct task *task, unsigned long long count);

/* Prints "HEADING is 001-012-210:", and draws that board. */
void show_board(ttt_shape shape, const char *heading, const int *cells);

/* The same, under a heading that says how the wrong board was chosen. */
void show_example(const struct task *task, const struct example *example);

/* A `ttt explain` command to paste. More flags may be printed between the two calls. */
void begin_explain_command(ttt_shape shape);
void end_explain_command(ttt_shape shape, const int *cells);

/* The JSON keys "wrong" and "example", after a comma. `compare` prints them for a rival too. */
void print_json_wrong(ttt_shape shape, unsigned long long wrong, const struct example *example);

#endif
