/* Runs a checker once: gives it boards, one a line, and grades its answers as they come. */
#ifndef EXAM_H
#define EXAM_H

#include "tool/grade/work.h"

/* What one run showed, beside what it leaves in the work. */
struct run_notes {
    struct quoted first_answer; /* empty if it gave none */
    bool has_hung;              /* it was stopped while a board awaited its answer */
    bool was_killed;            /* by a signal */
};

/* Runs the command that `work` names, and fills it in. False, with errno set, if it cannot. */
bool run_once(struct work *work, struct supply boards, double timeout, struct run_notes *notes);

#endif
