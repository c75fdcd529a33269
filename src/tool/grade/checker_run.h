/* `grade --run`: examines a checker, and then makes sure of what the report will say about it. */
#ifndef CHECKER_RUN_H
#define CHECKER_RUN_H

#include "tool/grade/work.h"

/* Runs the command that `work` names, and fills it in. False, with errno set, if it cannot. */
bool run_checker(struct work *work, double timeout);

#endif
