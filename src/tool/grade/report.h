/*
 * What the report on a pattern and the report on a checker share. Each is written once, and goes to
 * a person as text, into the list "reasons" of a JSON line, or into a gradebook's column "reason".
 */
#ifndef REPORT_H
#define REPORT_H

#include "tool/base/terminal.h"
#include "tool/options/options.h"

struct report {
    enum format format;
    bool is_for_learner; /* and so has no advice about flags */
    int indent;          /* for text */
    bool has_reason;     /* so far */
};

/* Gives one reason why a pattern or checker has not passed. It is a whole sentence, or two. */
__attribute__((format(printf, 2, 3))) void give_reason(struct report *report, const char *format,
                                                       ...);

/* The same for the reason that sums up the others, which a terminal shows in colour. */
__attribute__((format(printf, 2, 3))) void give_finding(struct report *report, const char *format,
                                                        ...);

/* The same for advice about flags, which is for the teacher. */
void give_advice(struct report *report, const char *advice);

/* A reason that holds code, and so must stay on one line. It is not for a gradebook. */
void give_call(struct report *report, const char *call, struct phrase outcome);

/* Only text has these: an empty line, and a drawing. */
void start_paragraph(const struct report *report);
void show_board(const struct report *report, ttt_shape shape, const int *cells);

/* Whether a board may be wrong only because its discs float. */
bool may_lack_gravity(const struct game *game);

/* If the example may be wrong only because its discs float, names --gravity. */
void suggest_gravity(struct report *report, const struct game *game, const struct example *example);

/* ---- Only for text ---- */

/* "all 19,683 boards", or "a sample of 16,853 boards" and what the sample holds. */
struct phrase describe_boards_tried(const struct game *game, unsigned long long count);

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

/* ---- Only for a gradebook ---- */

/* A count that is NO_COUNT gets an empty field. */
enum { NO_COUNT = -1 };
struct grades {
    bool passed;
    long long boards, right, wrong, missing;
};

/* Writes a row as far as its reason. Then give the reasons, and end the row. */
struct report begin_csv_row(const char *name, struct grades grades);
void end_csv_row(void);

#endif
