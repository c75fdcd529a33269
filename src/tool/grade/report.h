/*
 * What the report on a pattern and the report on a checker share. Each is written once, and goes
 * either to a person as text, or into the list "reasons" of a JSON line.
 */
#ifndef REPORT_H
#define REPORT_H

#include "tool/base/terminal.h"
#include "tool/game/example.h"

struct report {
    bool is_json;
    int indent; /* for text */
};

/* Gives one reason why a pattern or checker has not passed. It is a whole sentence, or two. */
__attribute__((format(printf, 2, 3))) void give_reason(struct report *report, const char *format,
                                                       ...);

/* The same for the reason that sums up the others, which a terminal shows in colour. */
__attribute__((format(printf, 2, 3))) void give_finding(struct report *report, const char *format,
                                                        ...);

/* In text, an empty line. */
void start_paragraph(const struct report *report);

/* Gives "HEADING is 001-012-210.", and in text draws that board. */
void show_board(struct report *report, ttt_shape shape, const char *heading, const int *cells);

/* The same, under a heading that says how the wrong board was chosen. */
void show_example(struct report *report, const struct game *game, const struct example *example);

/* If the example may be wrong only because its discs float, names --gravity. */
void suggest_gravity(struct report *report, const struct game *game, const struct example *example);

/* ---- Only for text ---- */

/* "all 19,683 boards", or "a sample of 18,128 boards" and what the sample holds. */
struct phrase describe_boards_tried(const struct game *game, unsigned long long count);

/* The start of a `ttt explain` command to paste. Other flags and the board go after it. */
void begin_explain_command(ttt_shape shape);

/* A class is a table, with a row for each piece of work. Some columns are for only one kind. */
struct table {
    int width; /* of the column of names */
    bool has_patterns, has_checkers;
};

void print_name_column(const struct table *table, const char *name);

/* The columns between the name and the result. */
void print_cells(const struct table *table, const char *player, const char *boards,
                 const char *wrong, const char *missing);

/* ---- Only for JSON ---- */

/* Writes the key "passed", and opens the list "reasons". */
struct report begin_json_reasons(bool passed);

#endif
