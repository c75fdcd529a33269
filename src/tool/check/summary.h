/* `check --summary`: counts by verdict, in all and for each label. */
#ifndef SUMMARY_H
#define SUMMARY_H

#include "tool/base/span.h"
#include "tool/game/cells.h"

/* The columns. */
enum tally { BOARDS, FIRST_VERDICT, ILLEGAL = FIRST_VERDICT + VERDICTS, ERRORS, TALLIES };

/* Labels past either limit are counted together. */
enum { MOST_LABELS = 100, LABEL_BYTES = 4 << 20 };

/* Starts as all zeros. */
struct summary {
    struct group {
        struct span label;
        unsigned long long counts[TALLIES];
    } all, labelled[MOST_LABELS], others;
    int labels;
    size_t bytes_used;
    char bytes[LABEL_BYTES];
};

enum tally tally_of(int verdict);
void add_to_summary(struct summary *summary, enum tally tally, struct span label);
void print_summary(const struct summary *summary, bool with_illegal);
void print_summary_json(const struct summary *summary);

#endif
