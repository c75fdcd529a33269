/* The last stage: a draft becomes a record, and goes to the sink. */
#ifndef OUTLET_H
#define OUTLET_H

#include "tool/input/draft.h"

struct outlet {
    const struct sink *sink;
    int cells[MAX_CELLS];

    /* With --input line, a record is kept until its line ends, in case a second one follows. */
    bool is_keeping;
    struct record kept;
    struct fault kept_fault;
    char kept_label[RECORD_LIMIT];
};

void outlet_begin(struct outlet *outlet, const struct sink *sink);

void outlet_give(struct outlet *outlet, const struct lexer *in, const struct draft *draft,
                 struct span label);

/* For --input line: gives the one record of the line of text that has ended. */
void outlet_end_line(struct outlet *outlet);

#endif
